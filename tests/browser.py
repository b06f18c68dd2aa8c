"""The browser chat in headless Chromium, driven as a person would."""

import re
import shutil
from contextlib import asynccontextmanager
from random import Random

from playwright.async_api import async_playwright, expect

from bot.cli.chat.browser import page_of
from bot.cli.chat.room import open_room
from tests.racks import rack_in, tiles_in

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=20_000)


class Browser:
    def __init__(self, page):
        self.page = page
        self.log = page.get_by_role("log")

    async def shows(self, text):
        await expect(self.log).to_contain_text(text)
        await self.settles()

    async def settles(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def becomes(self, name):
        await self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)
        await self.settles()

    async def says(self, text, answer):
        await self.settles()
        await self.page.get_by_role("textbox", name="Message", exact=True).fill(text)
        await self.page.get_by_role("button", name="Send", exact=True).click()
        await self.shows(answer)

    async def presses(self, label):
        await self.settles()
        await self.log.get_by_role("button", name=label, exact=True).last.click()

    async def sees_rack(self):
        """Press Play, and return the common words of the rack that appears."""
        await self.presses("Play")
        await expect(self.log.get_by_role("button", name="Enter word")).to_be_visible()
        return [entry.word for entry in rack_in(await self.log.inner_text()).common_words()]

    async def enters(self, word, answer):
        await self.presses("Enter word")
        form = self.page.get_by_role("dialog")
        await form.get_by_role("textbox").fill(word)
        await self.settles()
        await form.get_by_role("button", name="Submit").click()
        await self.shows(answer)

    async def plays(self, choice):
        word = (await self.sees_rack())[choice]
        await self.enters(word, f"{word} is locked in")
        return word

    async def plays_a_hand(self):
        """Stay in a hand of Hold'em against bots, and show the best common word."""
        while "Last call" not in (before := await self.log.inner_text()):
            await self.page.wait_for_timeout(1100)  # A quicker bet would be a double tap.
            staying_in = re.compile(r"^(Check$|Call \d)")
            await self.log.get_by_role("button", name=staying_in, disabled=False).last.click()
            await expect(self.log).not_to_have_text(before, use_inner_text=True)
        await self.presses("My tiles")
        await self.shows("Your tiles")
        panel = (await self.log.inner_text()).partition("Your tiles")
        word = tiles_in("".join(panel[1:])).common_words()[0].word
        await self.enters(word, "Chips:")


@asynccontextmanager
async def open_browser(seed, width=800, height=900, scale=1):
    async with open_room(Random(seed)) as room, page_of(room) as chat, async_playwright() as driver:
        chromium = await driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            size = {"width": width, "height": height}
            page = await chromium.new_page(viewport=size, device_scale_factor=scale)
            await page.goto(chat.url)
            yield Browser(page)
        finally:
            await chromium.close()
