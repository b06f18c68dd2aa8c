"""Every game on each database, with the bot killed 1,000 times in play. It fails on any loss."""

import asyncio
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.forking import Forks
from tests.databases import POSTGRES, scratch_postgres, url_of
from tests.stub.endurance import Endurance
from tests.stub.server import StubDiscord

KILLS = 1_000


async def endure(name: str, location: Path | str, folder: str, kills: int) -> None:
    settings = {"DATABASE_URL": url_of(location)}
    async with StubDiscord() as stub, Forks(stub, folder, **settings) as bots:
        endurance = Endurance(stub, bots, location, Random(1))
        await endurance.run(kills, steps_per_life=12)
        await endurance.check()
    played = Counter(endurance.games.rounds.values(), daily=len(endurance.games.dailies))
    games = ", ".join(f"{number} {game}" for game, number in played.items())
    print(f"ok   {name}: {endurance.kills} kills over {games}; nothing lost or doubled")
    waiting = endurance.put_off
    print(
        f"     {len(waiting)} unsent at the end, due within {max([0, *waiting]):.0f} s", flush=True
    )


async def main(kills: int) -> None:
    if not POSTGRES:
        raise SystemExit("This needs PostgreSQL too. Run it through scripts/with-postgres.")
    with TemporaryDirectory() as folder, scratch_postgres() as url:
        await asyncio.gather(
            endure("SQLite", Path(folder, "bot.db"), folder, kills),
            endure("PostgreSQL", url, folder, kills),
        )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else KILLS))
