"""The browser chat in headless Chromium, driven as a person would."""

import re
import shutil
from contextlib import asynccontextmanager
from random import Random

from playwright.async_api import async_playwright, expect

from bot.cli.chat.browser import page_of
from bot.cli.chat.room import open_room
from tests.racks import ENGLISH, rack_in, tiles_in

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=20_000)


class Browser:
    def __init__(self, page, address, room):
        self.page, self.address, self.room = page, address, room
        self.log = page.get_by_role("log")

    async def shows(self, text):
        await expect(self.log).to_contain_text(text)
        await self.settles()

    async def settles(self):
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def becomes(self, name):
        await self.page.get_by_role("combobox", name="Viewing as").select_option(label=name)
        await self.settles()

    async def another_tab(self, name):
        tab = await _opened(self.page.context, self.address, self.room)
        await tab.becomes(name)
        return tab

    @property
    def panel(self):
        """Hold'em's private panel."""
        return self.log.get_by_role("article").filter(has_text="Your tiles:").last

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
        await expect(self.log.get_by_role("button", name="Enter word")).to_be_in_viewport()
        return [entry.word for entry in rack_in(await self.log.inner_text()).common_words()]

    async def wild_rack(self):
        text = await self.log.inner_text()
        return ENGLISH.rack(rack_in(text).tiles, "wild", wild=re.findall(r"(\w) is wild", text)[-1])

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

    async def stays_in(self):
        """Check or call from the panel."""
        await self.room.wait(1)  # A quicker bet would be a double tap.
        staying_in = self.panel.get_by_role(
            "button", name=re.compile(r"^(Check$|Call \d)"), disabled=False
        )
        await expect(staying_in).to_be_visible()
        before = await self._panel_without_clock()
        await self.settles()
        await staying_in.click()
        while await self._panel_without_clock() == before:
            await self.settles()

    async def _panel_without_clock(self):
        return (await self.panel.inner_text(timeout=20_000)).partition("Time is up")[0]

    async def enters_best(self, answer):
        await expect(self.panel).to_contain_text("Last call")
        await self.enters(tiles_in(await self.panel.inner_text()).common_words()[0].word, answer)


async def _opened(context, address, room):
    page = await context.new_page()
    await page.goto(address)
    browser = Browser(page, address, room)
    await browser.settles()
    return browser


@asynccontextmanager
async def open_browser(seed, width=800, height=900, scale=1, **room_options):
    async with (
        open_room(Random(seed), **room_options) as room,
        page_of(room) as chat,
        async_playwright() as driver,
    ):
        chromium = await driver.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        try:
            size = {"width": width, "height": height}
            context = await chromium.new_context(viewport=size, device_scale_factor=scale)
            yield await _opened(context, chat.url, room)
        finally:
            await chromium.close()
