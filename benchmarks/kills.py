"""200 rounds on each database, with the bot killed at random moments. It fails on any loss."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.databases import POSTGRES, scratch_postgres, url_of
from tests.stub.endurance import Endurance
from tests.stub.process import Processes
from tests.stub.server import StubDiscord


async def endure(name: str, location: Path | str, folder: str) -> None:
    settings = {"DATABASE_URL": url_of(location)}
    async with StubDiscord() as stub, Processes(stub, folder, **settings) as bots:
        endurance = Endurance(stub, bots, Random(1))
        await endurance.run(duels=200, steps_per_life=40)
        await endurance.check(location)
    print(f"ok   {name}: 200 rounds and {endurance.kills} kills, nothing lost or repeated")


async def main() -> None:
    with TemporaryDirectory() as folder:
        await endure("SQLite", Path(folder, "bot.db"), folder)
        if not POSTGRES:
            raise SystemExit("PostgreSQL was not tried. Run this through scripts/with-postgres.")
        with scratch_postgres() as url:
            await endure("PostgreSQL", url, folder)


if __name__ == "__main__":
    asyncio.run(main())
