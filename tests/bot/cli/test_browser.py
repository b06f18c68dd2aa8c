import re

import pytest
from playwright.async_api import expect

from bot.cli.chat.messages import text_of
from tests.browser import CHROMIUM, open_browser

pytestmark = [
    pytest.mark.exhaustive,
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed"),
]


async def test_two_people_duel_rematch_and_find_themselves_on_the_board():
    async with open_browser(seed=1) as browser:
        await browser.says("!poker woooo ggegg", "GGEGG wins: four Gs beat four Os.")
        await browser.says("!poker duel @bob", "alice challenges @bob")
        best = await browser.plays(0)
        await browser.becomes("bob")
        await expect(browser.log).not_to_contain_text(best)
        await browser.plays(-1)
        await browser.shows(f"{best} wins")
        picture = browser.log.get_by_alt_text("The words as letter tiles")
        await expect(picture).to_have_js_property("naturalWidth", 720)
        await browser.presses("Rematch")
        await browser.shows("Running score: bob 0–1 alice.")
        await browser.says("!poker top", "You are 2nd")


@pytest.fixture
async def tabs():
    """Alice and Bob, each in a tab as wide as a phone, at the first hand of Hold'em."""
    async with open_browser(seed=1, width=375, height=812) as alice:
        bob = await alice.another_tab("bob")
        await alice.says("!poker holdem 2", "opens a table")
        await bob.shows("opens a table")
        await bob.presses("Join")
        await alice.shows("alice, bob")
        await alice.presses("Start")
        for tab in (alice, bob):
            await expect(tab.log.get_by_role("button", name="Fold")).to_be_in_viewport()
        yield alice, bob


async def test_two_tabs_play_holdem_from_their_panels(tabs):
    alice, bob = tabs
    for tab in tabs:
        await tab.presses("My tiles")
        await expect(tab.panel.get_by_role("button", name="Enter word")).to_be_in_viewport()
    clock = alice.panel.locator("time.discord-timestamp")
    await expect(clock).to_have_text(re.compile(r"in [34]\d seconds"))
    await expect(clock).not_to_have_text(await clock.inner_text())
    for tab in (alice, bob, bob, alice, bob, alice):
        await tab.stays_in()
    await alice.enters_best("is in")
    await bob.enters_best("Chips:")
    await alice.room.wait(9)
    await expect(bob.panel).to_contain_text("Hand 2 of 2")
    await bob.panel.get_by_role("button", name="Fold").click()
    await expect(alice.panel).to_contain_text("Everybody else folded, so alice takes 50.")
    await alice.room.wait(9)
    await alice.says("!poker top holdem", "You are")
    await bob.shows("You finished")


async def test_a_press_on_a_page_that_is_behind_never_becomes_another_buttons(tabs):
    alice, bob = tabs
    await alice.presses("Call 25")
    await bob.shows("It's bob's turn")
    await bob.page.route("**/api/state*", lambda route: None)  # His page hears nothing more.
    room = bob.room
    async with room.lock:  # On his phone, he checks. Now he is first to act on a new tile.
        await room.players["bob"].click(room.channel.last_message, label="Check")
    await room.wait(1)
    async with bob.page.expect_response("**/api/action") as answer:
        await bob.log.get_by_role("button", name="All in").click()
    assert (await (await answer.value).json())["rejected"]
    assert "all in" not in text_of(room.channel.last_message)
