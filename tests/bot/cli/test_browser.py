import pytest
from playwright.async_api import expect

from tests.browser import CHROMIUM, open_browser


@pytest.mark.exhaustive
@pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")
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
