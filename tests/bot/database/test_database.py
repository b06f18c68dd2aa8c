import asyncio
import os
import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.app import features
from bot.database import migrating
from bot.database.columns import metadata
from bot.database.errors import StorageError
from bot.database.transactions import Database, as_setup_errors, open_database
from bot.hosting.errors import SetupError


def run(sql):
    return lambda connection: connection.exec_driver_sql(sql)


def scalar(sql):
    return lambda connection: connection.exec_driver_sql(sql).scalar()


async def opened(location):
    features.game_types()  # This imports every feature, and so declares its tables.
    async with open_database(location) as database:
        return await database.read(
            lambda c: compare_metadata(MigrationContext.configure(c), metadata)
        )


async def test_the_migrations_make_the_schema_that_the_code_expects(location):
    assert await opened(location) == []


async def test_the_last_migration_is_named_for_its_revision(location):
    async with open_database(location) as database:
        assert await database.read(migrating.revision_of) == migrating.latest_revision()


async def test_sqlite_has_a_write_ahead_log_and_foreign_keys(tmp_path):
    async with open_database(tmp_path / "new folder/100% ?#.db") as database:
        assert await database.write(scalar("PRAGMA journal_mode")) == "wal"
        assert await database.write(scalar("PRAGMA foreign_keys")) == 1
    assert await opened(tmp_path / "new folder/100% ?#.db") == []


async def test_a_database_from_a_newer_release_is_refused_and_left_untouched(location):
    async with open_database(location) as database:
        await database.write(run("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(SetupError, match="newer release"):
        await opened(location)
    async with Database(location) as database:
        assert await database.read(scalar("SELECT version_num FROM alembic_version")) == "9999"


@pytest.mark.parametrize("damage", ["not a database", "cut short", "overwritten inside"])
async def test_a_corrupt_file_is_refused_and_left_untouched(tmp_path, damage):
    path = tmp_path / "bot.db"
    await opened(path)
    whole = path.read_bytes()
    broken = {
        "not a database": b"Dear diary, " * 500,
        "cut short": whole[:9000],
        "overwritten inside": whole[:20480] + b"\xff" * 4096 + whole[24576:],
    }[damage]
    path.write_bytes(broken)
    with pytest.raises(SetupError, match=r"damaged.*left untouched"):
        await opened(path)
    assert path.read_bytes() == broken


async def test_a_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SetupError, match="cannot be opened"):
        await opened(tmp_path / "file/bot.db")


async def test_waiting_for_a_lock_does_not_block_the_event_loop(tmp_path):
    async with open_database(tmp_path / "bot.db") as database:
        with closing(sqlite3.connect(tmp_path / "bot.db")) as rival:
            rival.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(database.write(scalar("SELECT 7")))
            assert await database.answers()
            assert not waiting.done()
        assert await waiting == 7


async def test_an_error_does_not_quote_the_row(location):
    async with open_database(location) as database:
        with pytest.raises(StorageError) as caught:
            await database.write(run("INSERT INTO seats (match_id, word) VALUES (1, 'APPLE')"))
    assert "APPLE" not in str(caught.value)


async def test_when_the_database_fails_the_judge_answers_and_no_move_is_confirmed(game):
    offer = await game.alice.says(f"!poker duel {game.bob.mention}")
    form = await game.alice.opens_form(rack := await game.alice.presses("Play", offer))
    await game.database.write(run("ALTER TABLE matches RENAME TO mislaid"))
    assert "** wins" in (await game.bob.says("!poker apple happy")).text
    assert "couldn't confirm" in (await game.alice.submits("apple", form)).text
    await game.wait(minutes=5)

    await game.database.write(run("ALTER TABLE mislaid RENAME TO matches"))
    await game.wait(seconds=30)
    assert "locked in" in (await game.alice.enters("apple", on=rack)).text


async def test_a_change_that_runs_out_of_time_is_not_committed_later(location, monkeypatch):
    released = threading.Event()

    def slow(connection):
        connection.exec_driver_sql(
            "INSERT INTO word_scores (board_set_id, word, wins) VALUES (1, 'APPLE', 1)"
        )
        released.wait()

    async with open_database(location) as database:
        with monkeypatch.context() as impatient:
            impatient.setattr("bot.database.transactions.TIMEOUT_SECONDS", 0.1)
            with pytest.raises(StorageError, match="no answer"):
                await database.write(slow)
        released.set()
        assert await database.write(scalar("SELECT count(*) FROM word_scores")) == 0


async def test_a_query_that_never_ends_is_stopped_and_memory_keeps_its_data(monkeypatch):
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"
    async with open_database(None) as database:
        with monkeypatch.context() as impatient:
            impatient.setattr("bot.database.transactions.TIMEOUT_SECONDS", 0.1)
            with pytest.raises(StorageError, match="no answer"):
                await database.read(scalar(endless))
        assert await database.read(scalar("SELECT count(*) FROM alembic_version")) == 1


async def test_supabases_options_are_no_obstacle(postgres):
    assert await opened(f"{postgres}&pgbouncer=true&supa=base-pooler.x") == []


async def test_statements_are_prepared_unless_a_pooler_could_lose_them(postgres):
    def prepared(connection):
        for number in range(10):
            connection.exec_driver_sql("SELECT %s + 1", (number,))
        return connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements").scalar()

    async with Database(postgres) as database:
        assert await database.read(prepared) == (0 if "TEST_POOLER" in os.environ else 1)


async def test_every_transaction_has_its_limits_and_the_session_is_left_without(postgres):
    def after_commit(connection):
        connection.exec_driver_sql("COMMIT")
        return scalar("SHOW statement_timeout")(connection)

    async with Database(postgres) as database:
        for use, isolation in (
            (database.write, "read committed"),
            (database.read, "repeatable read"),
        ):
            assert await use(scalar("SHOW statement_timeout")) == "10s"
            assert await use(scalar("SHOW transaction_isolation")) == isolation
        assert await database.write(after_commit) == "0"


async def test_a_full_database_is_not_blamed_on_its_url(tmp_path):
    def overfill(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        connection.exec_driver_sql("INSERT INTO word_scores VALUES (1, 'en', zeroblob(1000000), 1)")

    async with open_database(tmp_path / "bot.db") as database:
        with pytest.raises(SetupError, match=r"disk is full.*Free some space"), as_setup_errors():
            await database.write(overfill)
