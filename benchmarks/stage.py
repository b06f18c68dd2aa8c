"""A stub with one bot on it, and the ways to load and watch that bot. Linux only."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count, cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from scoring import lexicon
from tests.stub import payloads
from tests.stub.process import Process, Processes
from tests.stub.server import StubDiscord

BARE = (sys.executable, "-m", "benchmarks.bare_bot")

_CHAT = ("did anyone see the game?", "lol", "yes, me too!", "quick", "I will be there at eight")
_people = count(10_000)
_random = Random(1)


@dataclass
class Stage:
    stub: StubDiscord
    bot: Process
    language: str = "en"

    async def speak(self, language: str) -> None:
        """Have every server choose a language, and be sent its words from now on."""
        for number in range(len(self.stub.servers)):
            await self.stub.say(1, f"!poker settings language {language}", self.channel(number))
        self.language = language

    def channel(self, number: int) -> int:
        servers = self.stub.servers
        server, index = servers[number % len(servers)], number // len(servers)
        return payloads.channel_id(server, index % self.stub.channels)

    async def judge(self, commands: int, at_once: int) -> list[float]:
        """Have that many different people judge dictionary words, and return each one's wait."""
        pending, waits = iter(range(commands)), []
        words = lexicon(self.language).dictionary.entries

        async def ask(channel: int) -> None:
            for _ in pending:
                text = f"!poker {_random.choice(words).word} {_random.choice(words).word}".lower()
                start = perf_counter()
                await self.stub.say(next(_people), text, channel)
                waits.append(perf_counter() - start)

        await asyncio.gather(*(ask(self.channel(number)) for number in range(at_once)))
        self.stub.posts.clear()
        self.stub.rest.nonces.clear()
        self.stub.rest.requests.clear()
        return waits

    async def chat(self, messages: int) -> None:
        # Written first and sent together, or a quick bot would be timed waiting for the stub.
        (session,) = self.stub.gateway.sessions
        session.stalled, lines = [], cycle(_CHAT)
        for number in range(messages):
            await self.stub.write(next(_people), next(lines), self.channel(number))
        await session.unstall()
        await self.judge(1, 1)

    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.bot.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def megabytes(self, measure: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.bot.process.pid}/status").read_text()
        return int(re.search(rf"{measure}:\s+(\d+)", status)[1]) / 1024


@asynccontextmanager
async def stage(
    servers: int = 8, channels: int = 4, roles: int = 5, **launch
) -> AsyncIterator[Stage]:
    with TemporaryDirectory() as folder:
        async with StubDiscord(servers, channels, roles) as stub, Processes(stub, folder) as bots:
            stub.gateway.replays = False
            yield Stage(stub, await bots.start(**launch))
