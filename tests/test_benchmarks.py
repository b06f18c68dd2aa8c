"""The storage benchmarks fill tables with plain SQL, which a migration can break unseen."""

from sqlalchemy import func, select

from benchmarks.storage import fill
from bot.database.transactions import open_database
from bot.play.tables import matches


async def test_the_made_up_history_fits_the_schema(tmp_path):
    async with open_database(tmp_path / "bot.db") as database:
        await database.write_at_length(fill, 100)
        rounds = select(func.count()).select_from(matches)
        assert await database.read(lambda connection: connection.scalar(rounds)) == 100
