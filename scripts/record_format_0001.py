"""Make tests/released/0001.db and 0001.json by playing the first release against its own stub.

It runs that release's code, not today's. From the project's folder, with a second checkout:

    git worktree add ../first 357e65a && ../first/scripts/test
    PYTHONPATH=../first ../first/.venv/bin/python scripts/record_format_0001.py
"""

import asyncio
import json
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
import yarl
from bot.commands import export, offering
from bot.commands.services import Services
from bot.games import puzzle
from bot.settings import Settings
from bot.storage import backups, personal
from bot.storage.database import open_database

from bot.gateway import outbox, throttle
from bot.gateway.client import WordPoker
from scoring import score
from scoring.words.rack import Rack
from tests.stub import payloads
from tests.stub.server import StubDiscord

FOLDER = Path(__file__).resolve().parent.parent / "tests/released"
HOME, AWAY, UNINVITED = (payloads.channel_id(payloads.server_id(n)) for n in (0, 1, 99))
QUESTIONS = ("top", "top week", "top words", "top daily", "stats", "stats <@2>", "settings")


class Recording:
    def __init__(self, stub: StubDiscord) -> None:
        self.stub, self.now = stub, datetime(2026, 3, 3, 10, tzinfo=UTC)
        self.rounds: dict[str, dict[str, object]] = {}
        stub._ids = (discord.utils.time_snowflake(self.now) + n for n in count())

    async def wait(self, **duration: float) -> None:
        await self.settle()
        self.now += timedelta(**duration)
        await self.stub.write(1, "chat, to show that the gateway is there")
        await asyncio.sleep(0.1)
        await self.bot.sweep()

    async def settle(self) -> None:
        while self.bot._busy:
            await asyncio.wait(self.bot._busy)

    async def open(self, name: str, host: int, text: str, channel: int = HOME) -> str:
        if channel == UNINVITED:
            offer = await self.stub.slash(host, text, channel)
        else:
            offer = await self.stub.say(host, f"!poker {text}", channel)
        await self.settle()
        self.rounds[name] = {"channel": channel, "offer": offer.id, "buttons": offer.buttons}
        return name

    async def press(self, name: str, player: int, label: str = "Play") -> dict[str, str]:
        round = self.rounds[name]
        reply = await self.stub.press(player, round["buttons"][label], round["channel"])
        await self.settle()
        return reply.buttons

    async def open_form(self, name: str, player: int) -> str:
        round = self.rounds[name]
        round["enter"] = (await self.press(name, player))["Enter word"]
        form = await self.stub.press(player, round["enter"], round["channel"])
        round["form"] = form.body["custom_id"]
        return round["form"]

    async def play(self, name: str, words: dict[int, str]) -> None:
        for player, word in words.items():
            form = await self.open_form(name, player)
            await self.stub.submit(player, form, word, self.rounds[name]["channel"])
            await self.settle()

    async def daily(self, player: int, *words: str, channel: int = HOME) -> dict[str, str]:
        enter = (await self.stub.press(player, "daily", channel)).buttons["Enter word"]
        form = (await self.stub.press(player, enter, channel)).body["custom_id"]
        for word in words:
            reply = await self.stub.submit(player, form, word, channel)
        return reply.buttons | {"form": form}

    async def finished_games(self) -> None:
        stub = self.stub
        await stub.say(1, f"!poker settings timezone Paris recap <#{HOME}>")
        await stub.say(1, f"!poker settings channels <#{AWAY}>", AWAY)
        await stub.say(1, "!poker mamma apple happy")
        await stub.say(1, "!poker upper least", AWAY)
        await self.daily(1, "apple")
        await self.play(await self.open("won", 1, "duel <@2>"), {1: "apple", 2: "least"})
        await self.wait(minutes=1)
        await self.play(await self.open("tied", 1, "duel <@2>"), {1: "least", 2: "steal"})
        await self.wait(minutes=1)
        await self.play(await self.open("away", 1, "duel <@2>", AWAY), {1: "least", 2: "peeps"})
        await self.play(await self.open("forgotten", 9, "duel <@3>"), {9: "peeps", 3: "least"})
        await stub.press(9, "forget-now:9")
        await self.play(await self.open("table", 1, "table"), {1: "peeps", 2: "least", 3: "steal"})
        await self.press("table", 1, "Reveal")
        await self.play(await self.open("solo", 2, "solo hard"), {2: "apple"})
        await self.press(await self.open("declined", 1, "duel <@3>"), 3, "Decline")
        await self.press(await self.open("withdrawn", 1, "duel"), 1, "Withdraw")
        await self.play(await self.open("void", 1, "table"), {1: "apple"})
        await self.wait(days=1)

    async def unfinished_games(self) -> None:
        await self.play(await self.open("paused", 10, "duel <@11>"), {10: "least"})
        await self.open_form("paused", 11)
        await self.play(await self.open("unseen result", 20, "duel", UNINVITED), {20: "apple"})
        await self.wait(seconds=30)
        await self.open_form("unseen result", 21)
        await self.wait(seconds=140)
        self.bot.services.note_outage()
        await self.wait(seconds=20)
        await self.wait(minutes=5)

        await self.open("unplayed", 30, "duel <@31>")
        await self.open("first taker", 32, "duel")
        await self.play(await self.open("thinking", 40, "duel <@41>"), {40: "least"})
        await self.open_form("thinking", 41)
        await self.play(await self.open("open table", 50, "table"), {51: "apple", 52: "least"})
        await self.open_form(await self.open("open solo", 60, "solo easy"), 60)
        await self.play(await self.open("unannounced", 70, "duel <@71>"), {70: "apple"})
        form = await self.open_form("unannounced", 71)
        self.stub.rest.faults = [None, 503]
        await self.stub.submit(71, form, "least")
        await self.settle()
        self.stub.rest.faults = [503]
        await self.stub.write(80, "!poker duel <@81>")
        await asyncio.sleep(0.5)
        await self.settle()

    async def run(self, file: Path) -> dict[str, object]:
        async with open_database(file) as database:
            services = Services(database, clock=lambda: self.now, random=Random(1))
            async with WordPoker(Settings(), services) as self.bot:
                await self.bot.login(self.stub.token)
                connection = asyncio.create_task(self.bot.connect())
                await self.bot.wait_until_ready()
                await self.wait(minutes=1)
                await self.finished_games()
                dailies = {
                    "solved": await self.daily(1, "upper", "apple"),
                    "begun": await self.daily(2, "least"),
                }
                await self.daily(3, "print", channel=AWAY)
                await self.unfinished_games()
                await self.wait(seconds=1)
                answers = [
                    [channel, text, (await self.stub.say(1, f"!poker {text}", channel)).text]
                    for channel in (HOME, AWAY)
                    for text in QUESTIONS
                ]
                exports = {
                    player: json.loads(
                        export._file_of(await database.read(personal.export, player)).content
                    )
                    for player in (1, 2, 3, 11, 41)
                }
                connection.cancel()
        return {
            "now": self.now.isoformat(),
            "rounds": self.rounds,
            "dailies": dailies,
            "answers": answers,
            "exports": exports,
            "slash": self.stub.rest.commands,
        }


async def main() -> None:
    offering.deal = lambda random: Rack("AEELNOPPRSTT")
    puzzle.deal = lambda number, *_: puzzle.Puzzle(number, Rack("AEILNOPPRSTU"), score("apple"))
    outbox.RETRY_SECONDS, throttle.COMMANDS = (), 1000
    with TemporaryDirectory() as folder:
        async with StubDiscord() as stub:
            discord.http.Route.BASE = f"http://127.0.0.1:{stub.port}/api/v10"
            discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(stub.gateway_url)
            facts = await Recording(stub).run(Path(folder, "bot.db"))
        (FOLDER / "0001.db").unlink(missing_ok=True)
        await backups.back_up(Path(folder, "bot.db"), FOLDER / "0001.db")
    (FOLDER / "0001.json").write_text(json.dumps(facts, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    asyncio.run(main())
