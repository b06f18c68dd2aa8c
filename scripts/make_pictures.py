"""Remake docs/pictures by playing the real bot in Chromium.

After `scripts/test`, from the project's folder: `.venv/bin/python -m scripts.make_pictures`.
"""

import asyncio
from pathlib import Path

from playwright.async_api import expect

from bot.features.run.rules.jokers import JOKERS
from bot.features.run.store import RunStore
from bot.hosting.keyed_hash import KeyedHash
from bot.play.json_fields import JsonFields
from bot.standings.erased_tries import ErasedTries
from scoring import lexicon
from tests.browser import Browser, open_browser
from tests.racks import tiles_in

FOLDER = Path(__file__).resolve().parent.parent / "docs/pictures"


async def duel(browser: Browser) -> None:
    await browser.says("!poker duel @bob", "challenges")
    await browser.plays(1)
    await browser.becomes("bob")
    await browser.plays(4)
    await browser.shows("Best common word")


async def table(browser: Browser) -> None:
    await browser.says("!poker table", "opens a table")
    await browser.becomes("bob")
    await browser.plays(0)
    await browser.becomes("alice")
    await browser.plays(2)
    await browser.presses("Reveal")
    await browser.shows("Best common word")
    await browser.says("!poker top", "You are")


async def daily(browser: Browser) -> None:
    await browser.says("!poker daily", "Daily rack")
    words = await browser.sees_rack()
    await browser.enters(words[9], "2 tries left")
    await browser.enters(words[0], "the best there is")
    await browser.presses("Share")
    await browser.shows("played WordPoker")


async def solo(browser: Browser) -> None:
    await browser.says("!poker solo", "plays me")
    await browser.plays(5)
    await browser.shows("Best common word")


async def holdem(browser: Browser) -> None:
    await browser.says("!poker holdem 1 hard bot", "opens a table")
    await browser.presses("Start")
    await browser.shows("Hand 1 of 6")
    await browser.presses("My tiles")
    await browser.stays_in()
    word = tiles_in(await browser.panel.inner_text()).common_words()[0].word
    await browser.enters(word, "Your best so far")


async def hunt(browser: Browser) -> None:
    await browser.says("!poker hunt wild", "is wild")
    rack = await browser.wild_rack()
    ten = list(dict.fromkeys(rack.common_words()))
    for name, rows in (("bob", (3, 8)), ("alice", (0, 5))):
        await browser.becomes(name)
        for row in rows:
            await browser.says(ten[row].word.lower(), ten[row].word)
    await browser.says("!poker hunt", "moved further down")


async def run(browser: Browser) -> None:
    """Play the best words, take the first joker of each offer, and share the result."""
    await browser.says("!poker run", "rising targets")
    await browser.presses("Play")
    await browser.shows("rack 1 of 6")
    room, screen = browser.room, browser.log.get_by_role("article").last
    runs = RunStore(JsonFields(lexicon), ErasedTries("run", KeyedHash()))
    while (game := (await room.simulated.database.read(runs.where))[0]).is_open:
        before, leg = await screen.inner_text(), game.current
        if game.choosing:
            label = "Keep mine" if game.hands_are_full else JOKERS[game.offer[0]].name
            await screen.get_by_role("button", name=label).click()
        else:
            unplayed = (each.word for each in leg.rack.rack.words() if each.word not in before)
            await browser.enters(next(unplayed) if leg.words else leg.rack.best.word, "")
        await expect(screen).not_to_have_text(before, use_inner_text=True)
        await room.wait(1)
    await browser.presses("Share")
    await browser.shows("Play today's run")


async def first(browser: Browser) -> None:
    await browser.says("!poker", "WordPoker reads")


async def cards(browser: Browser) -> None:
    await browser.says("!poker deal holdem", "practice")


async def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for scene, seed in {
        first: 1,
        hunt: 2,
        run: 2,
        duel: 3,
        table: 4,
        daily: 3,
        solo: 6,
        holdem: 1,
        cards: 3,
    }.items():
        async with open_browser(seed, width=375, height=940, scale=1.5) as browser:
            await scene(browser)
            await browser.page.mouse.move(0, 0)
            await browser.page.evaluate("document.activeElement.blur()")
            await browser.page.wait_for_timeout(1500)  # For the pictures to load.
            await browser.log.evaluate("log => log.scrollTo(0, log.scrollHeight)")
            await browser.log.screenshot(path=FOLDER / f"{scene.__name__}.png")


if __name__ == "__main__":
    asyncio.run(main())
