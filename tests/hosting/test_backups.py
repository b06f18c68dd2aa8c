import sqlite3
import sys
from contextlib import closing
from random import Random

import pytest

from bot.database import backups
from bot.database.columns import metadata
from bot.database.transactions import Database
from bot.hosting.errors import SetupError
from tests.club import open_club
from tests.databases import scratch_postgres, url_of
from tests.sampling import exhaustive
from tests.stub.duels import open_duel, play, reveals


async def contents(location):
    def rows(connection):
        tables = metadata.sorted_tables
        return {table.name: set(connection.execute(table.select())) for table in tables}

    async with Database(location) as database:
        return await database.read(rows)


@pytest.mark.exhaustive
async def test_a_backup_of_a_running_bot_restores_into_the_other_kind(
    stub, hosted, location, postgres, tmp_path
):
    bot, random = await hosted.start(), Random(1)
    play_id = await open_duel(stub, 1, 2)
    for player in (1, 2):
        await play(stub, player, play_id, random)
    waiting = await open_duel(stub, 1, 3)
    await play(stub, 1, waiting, random)
    assert (await hosted.run("backup", "saved.db"))[0] == 0
    await bot.kill()
    assert "already exists" in (await hosted.run("backup", "saved.db"))[1]
    saved, original = await contents(tmp_path / "saved.db"), await contents(location)
    # The bot writes these in its own time, which may be after the backup has read them.
    unsettled = {"outbox", "word_wins", "word_scores"}
    assert {name for name in original if saved[name] != original[name]} <= unsettled

    with scratch_postgres() as fresh:
        other = tmp_path / "other.db" if isinstance(location, str) else fresh
        assert (await hosted.run("restore", "saved.db", DATABASE_URL=url_of(other)))[0] == 0
        assert await contents(other) == saved
        status, said = await hosted.run("restore", "saved.db", DATABASE_URL=url_of(other))
        assert (status, "already holds data" in said) == (1, True)
        moved = await hosted.start(DATABASE_URL=url_of(other))
        await play(stub, 3, waiting, random)
        await stub.until(lambda: len(reveals(stub)) == 2)
        await moved.kill()


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("kind", "says"),
    [("missing", "no file"), ("text", "not a database"), ("foreign", "not a Word Poker backup")],
)
async def test_restore_refuses_what_is_not_a_backup(bots, tmp_path, kind, says):
    if kind == "text":
        (tmp_path / "saved.db").write_text("Dear diary, " * 100)
    elif kind == "foreign":
        with closing(sqlite3.connect(tmp_path / "saved.db")) as file:
            file.execute("CREATE TABLE recipes (name)")
    status, said = await bots.run("restore", "saved.db")
    assert (status, says in said, len(said.splitlines())) == (1, True, 1)
    assert not (tmp_path / "data").exists()


async def test_a_database_that_a_bot_has_only_started_on_counts_as_empty(location, tmp_path):
    async with open_club(tmp_path / "old.db", token="an older token") as old:
        await old.alice.says("!poker settings timezone Tokyo")
    backups.back_up(tmp_path / "old.db", tmp_path / "saved.db")
    async with open_club(location):
        pass
    assert (await contents(location))["servers"]
    backups.restore(tmp_path / "saved.db", location)
    assert await contents(location) == await contents(tmp_path / "saved.db")


@pytest.mark.parametrize(
    "command", ["judge <&-", *exhaustive("restore - <&-", "backup - >&-", "chat <&-")]
)
async def test_a_closed_stream_is_refused_in_one_line(bots, command):
    status, said = await bots.run(program=("bash", "-c", f"'{sys.executable}' -m bot {command}"))
    assert (status, "is closed" in said, len(said.splitlines())) == (1, True, 1)


@pytest.mark.parametrize(
    "setting", ["language fr", "tournament friday 20:00", "role {role}", "boards off"]
)
async def test_restore_leaves_alone_a_database_with_one_setting(game, location, tmp_path, setting):
    backups.back_up(location, tmp_path / "saved.db")
    role = await game.champions_role()
    await game.alice.says(f"!poker settings {setting.format(role=role.mention)}")
    before = await contents(location)
    with pytest.raises(SetupError, match="already holds data"):
        backups.restore(tmp_path / "saved.db", location)
    assert await contents(location) == before
