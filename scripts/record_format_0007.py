"""Make tests/released/0007.db and 0007.json by playing release 1.1.0 against its own stub.

The script runs that release's code, not today's. From the project's folder:

    git worktree add ../released 2c978fd && ../released/scripts/test
    PYTHONPATH=../released ../released/.venv/bin/python scripts/record_format_0007.py
"""

import asyncio
import json
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import pytest

from bot.database import backups
from bot.hosting.settings import Settings
from bot.messaging.reply import Outcome
from tests.racks import KNOWN, always_deal, rack_in, tiles_in
from tests.stub import payloads
from tests.stub.live import Live, live_bot
from tests.stub.rest import Post
from tests.stub.server import CHANNEL as HOME
from tests.stub.server import SERVER, StubDiscord

FOLDER = Path(__file__).resolve().parent.parent / "tests/released"
TOKEN = "made-up." * 9
"""As long as a real token. The database's keyed hashes were made with it."""
FRENCH = payloads.channel_id(payloads.server_id(1))
ROLE = SERVER + 100
BOARDS = ("", "week", "last week", "month", "last month", "champions", "words", "daily", "holdem")
QUESTIONS = (
    *(f"top {board}".strip() for board in BOARDS),
    *("stats", "stats <@2>", "stats <@3>", "settings"),
)


class Recording:
    """Plays every game, and notes the messages and buttons of those that are left open."""

    def __init__(self, stub: StubDiscord, live: Live) -> None:
        self.stub, self.live = stub, live
        self.games: dict[str, dict[str, Any]] = {}

    async def say(self, player: int, text: str, channel: int = HOME) -> Post:
        reply = await self.stub.say(player, f"!poker {text}", channel)
        await self.live.settle()
        return reply

    async def press(self, player: int, label: str, post: Post) -> Post:
        reply = await self.stub.press(player, post.buttons[label], post.channel_id, post)
        await self.live.settle()
        return reply

    async def open_form(self, player: int, panel: Post) -> str:
        return (await self.press(player, "Enter word", panel)).body["custom_id"]

    async def enter(self, player: int, word: str, panel: Post) -> Post:
        form = await self.open_form(player, panel)
        reply = await self.stub.submit(player, form, word, panel.channel_id)
        await self.live.settle()
        return reply

    async def play(self, offer: Post, words: dict[int, str]) -> Post:
        for player, word in words.items():
            await self.enter(player, word, await self.press(player, "Play", offer))
        return self.latest(offer.channel_id)

    async def duel(self, winner: int, loser: int, terms: str = "") -> Post:
        offer = await self.say(winner, f"duel <@{loser}> {terms}")
        return await self.play(offer, {winner: "apple", loser: "least"})

    async def daily(self, player: int, rank: int) -> Post:
        """Enter the word that is this far down the day's rack, and return the panel."""
        panel = await self.press(player, "Play", await self.say(player, "daily"))
        return await self.enter(player, rack_in(panel.text).words()[rank].word, panel)

    async def holdem(self, host: int, guest: int, channel: int) -> Post:
        lobby = await self.say(host, "holdem 1", channel)
        await self.press(guest, "Join", lobby)
        await self.press(host, "Start", lobby)
        return self.latest(channel)

    async def enter_best_word(self, player: int, table: Post) -> str:
        panel = await self.press(player, "My tiles", table)
        word = tiles_in(panel.text).words()[0].word
        await self.enter(player, word, panel)
        return word

    async def tournament(self, host: int, others: list[int], terms: str, channel: int) -> Post:
        lobby = await self.say(host, f"tournament {terms}", channel)
        for player in others:
            await self.press(player, "Join", lobby)
        await self.press(host, "Start", lobby)
        return self.latest(channel)

    async def moderate(self, text: str, *labels: str) -> None:
        post = await self.say(1, f"mod {text}")
        for label in ("Continue", *labels):
            post = await self.press(1, label, post)

    async def forget(self, player: int) -> None:
        await self.stub.press(player, f"forget-now:{player}")
        await self.live.settle()

    def latest(self, channel: int) -> Post:
        public = [
            post
            for post in self.stub.posts.values()
            if post.channel_id == channel and post.text and not post.private
        ]
        return public[-1]

    def note(self, name: str, post: Post, **more: object) -> None:
        self.games[name] = {
            "channel": post.channel_id,
            "message": post.id,
            "buttons": post.buttons,
        } | more

    async def last_month(self) -> None:
        await self.say(1, f"settings timezone Paris recap <#{HOME}> role <@&{ROLE}>")
        await self.say(1, "settings tournament friday 20:00")
        await self.say(1, "settings language fr", FRENCH)
        await self.say(1, "pomme poire", FRENCH)
        await self.say(1, "mamma apple happy")
        await self.say(3, "preferences pings off")
        await self.say(2, "tournament remind")
        await self.duel(1, 2)
        await self.duel(1, 3)
        await self.daily(1, 0)
        for _ in range(3):
            await self.live.wait(days=1)

    async def finished_games(self) -> None:
        await self.duel(2, 3)
        await self.play(await self.say(1, "table 3"), {1: "peeps", 2: "least", 3: "steal"})
        await self.play(await self.say(2, "solo hard"), {2: "apple"})
        rack = await self.tournament(1, [2, 3, 4], "1 rack", HOME)
        await self.play(rack, {1: "peeps", 2: "apple", 3: "least", 4: "plant"})
        table = await self.holdem(1, 2, HOME)
        await self.press(1, "Fold", table)
        await self.live.wait(seconds=10)
        await self.press(1, "Share", await self.daily(1, 0))

    async def moderation_and_erasing(self) -> None:
        await self.duel(5, 6)
        await self.moderate("void <@5>", "1", "Void it")
        await self.moderate("bar <@6>", "Bar them")
        await self.moderate("bar <@7>", "Bar them")
        await self.forget(7)
        await self.duel(4, 8)
        await self.daily(8, 0)
        await self.forget(8)
        for _ in range(5):
            await self.duel(11, 12)

    async def open_games(self) -> None:
        self.note("series", await self.duel(20, 21, "best of 3"))
        second = await self.press(24, "Next round", await self.duel(23, 24, "best of 3"))
        await self.play(second, {24: "least"})
        self.note("second round", second)

        duel = await self.say(30, "duel <@31>")
        await self.play(duel, {30: "least"})
        self.note("duel", duel, form=await self.open_form(31, await self.press(31, "Play", duel)))
        table = await self.say(40, "table 3")
        await self.play(table, {40: "apple", 41: "least"})
        form = await self.open_form(42, await self.press(42, "Play", table))
        self.note("table", table, form=form)
        solo = await self.say(50, "solo easy")
        self.note("solo", solo, form=await self.open_form(50, await self.press(50, "Play", solo)))
        panel = await self.daily(2, -1)
        best = rack_in(panel.text).words()[0].word
        self.note("daily", panel, form=await self.open_form(2, panel), best=best)

        rack = await self.tournament(60, [61, 62], "1 rack 300 seconds", HOME + 1)
        await self.play(rack, {60: "apple", 61: "least"})
        form = await self.open_form(62, await self.press(62, "Play", rack))
        self.note("tournament", rack, form=form)
        self.note("tournament lobby", await self.say(63, "tournament 1 rack", HOME + 2))

        self.note("holdem lobby", await self.say(70, "holdem 1 easy", HOME + 3))
        betting = await self.holdem(71, 72, HOME + 4)
        for player, label in ((71, "Call 25"), (72, "Check"), (72, "Check"), (71, "Check")):
            await self.press(player, label, betting)
        word = await self.enter_best_word(71, betting)
        await self.press(72, "Pot 100", betting)
        self.note("holdem betting", betting, word=word)
        last_call = await self.holdem(73, 74, HOME + 5)
        await self.press(73, "All in 1,000", last_call)
        await self.press(74, "Call 950", last_call)
        await self.press(73, "Show", last_call)
        panel = await self.press(74, "My tiles", last_call)
        best = tiles_in(panel.text).words()[0].word
        self.note("holdem last call", last_call, form=await self.open_form(74, panel), best=best)

    async def unfinished_work(self, patch: pytest.MonkeyPatch) -> None:
        """Leave a `forget` half done, and a reveal unsent."""
        await self.duel(9, 3)
        await self.duel(9, 4)
        patch.setattr("bot.database.erasures.BATCH", 1)
        patch.setattr("bot.servers.erasing.Eraser._sweep_first", lambda *_: False)
        await self.forget(9)
        offer = await self.say(80, "duel <@81>")
        await self.play(offer, {80: "least"})
        form = await self.open_form(81, await self.press(81, "Play", offer))
        self.stub.rest.faults = [None, 503]
        await self.stub.submit(81, form, "steal")
        await self.live.settle()
        self.note("unannounced", offer)

    async def run(self, patch: pytest.MonkeyPatch) -> dict[str, Any]:
        await self.live.wait(minutes=3)
        await self.last_month()
        await self.finished_games()
        await self.moderation_and_erasing()
        await self.open_games()
        await self.unfinished_work(patch)
        answers = [
            [channel, text, (await self.say(1, text, channel)).text]
            for channel in (HOME, FRENCH)
            for text in QUESTIONS
        ]
        exports = {
            player: json.loads((await self.stub.slash(player, "export")).file)
            for player in (1, 2, 3, 4, 6, 31, 62, 71)
        }
        return {
            "now": self.stub.now().isoformat(),
            "token": TOKEN,
            "games": self.games,
            "answers": answers,
            "exports": exports,
            "slash": self.stub.rest.commands,
        }


async def _given(*_: object) -> Outcome:
    return Outcome.SENT


async def main() -> None:
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        always_deal(patch, KNOWN)
        patch.setattr("tests.stub.live.Settings", partial(Settings, token=TOKEN))
        patch.setattr("bot.gateway.sending.RETRY_SECONDS", ())
        for limit in ("COMMANDS", "PRESSES"):
            patch.setattr(f"bot.app.throttle.{limit}", 1000)
        # The release's stub has no way to give a role.
        patch.setattr("bot.gateway.roles.fault_of", lambda *_: None)
        patch.setattr("bot.gateway.roles.set_role", _given)
        async with StubDiscord(channels=6, roles=2) as stub:
            stub.ahead = datetime(2026, 2, 28, 10, tzinfo=UTC) - datetime.now(UTC)
            stub.permissions |= discord.Permissions(manage_guild=True).value
            async with live_bot(stub, patch, Path(folder, "bot.db")) as live:
                facts = await Recording(stub, live).run(patch)
                (FOLDER / "0007.db").unlink(missing_ok=True)
                backups.back_up(Path(folder, "bot.db"), FOLDER / "0007.db")
    (FOLDER / "0007.json").write_text(json.dumps(facts, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
