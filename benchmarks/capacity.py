"""How many of Discord's rate-limited requests each game takes, and so how many games fit."""

import asyncio
from functools import partial
from random import Random

import pytest

from tests.stub.games import Games
from tests.stub.live import live_bot
from tests.stub.server import StubDiscord

A_MINUTE = 50 * 60
SECONDS_APART = 5
"""Far enough that no two moves share an edit, which is the dearest way to play."""


async def main() -> None:
    with pytest.MonkeyPatch.context() as patch:
        async with StubDiscord() as stub, live_bot(stub, patch, None) as live:

            async def step(action, *arguments):
                answer = await action(*arguments)
                await live.wait(seconds=SECONDS_APART)
                return answer

            await live.wait(minutes=3)
            games = Games(stub, Random(1), step)
            crowded = {
                "table of ten": partial(games.table, 10),
                "tournament of fifteen": partial(games.tournament, 15),
            }
            for name, play in (games.by_name | crowded).items():
                stub.rest.requests.clear()
                await play()
                await live.wait(minutes=1)
                limited = sum(path.startswith("/channels/") for _, path, *_ in stub.rest.requests)
                print(f"{name}: {limited} a game, so {A_MINUTE // limited:,} games a minute")


if __name__ == "__main__":
    asyncio.run(main())
