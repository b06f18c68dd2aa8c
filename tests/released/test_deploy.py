"""The latest release, from git, runs on while this one takes over its database."""

import asyncio
import io
import os
import subprocess
import tarfile
from random import Random

import psycopg
import pytest
from sqlalchemy import select

from bot.database.transactions import Database, open_database
from bot.play.tables import seats
from tests.databases import url_of
from tests.racks import rack_in
from tests.released.conftest import put_in
from tests.stub.duels import open_duel, reveals
from tests.stub.process import LAUNCHER, ROOT, Processes

FORMAT = "0007"


@pytest.fixture(scope="module")
def latest_release(tmp_path_factory):
    archive = subprocess.run(
        ["git", "archive", "2c978fd", "bot", "scoring"], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        pytest.skip("this checkout lacks the latest release's commit")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


async def upgrade(location):
    async with open_database(location):
        pass


async def words_in(location):
    query = select(seats.c.player_id, seats.c.word).where(seats.c.word.is_not(None))
    async with Database(location) as database:
        return dict(await database.read(lambda connection: connection.execute(query).all()))


@pytest.mark.exhaustive
async def test_no_move_that_either_copy_confirms_is_lost(stub, tmp_path, location, latest_release):
    random, confirmed = Random(1), {}
    dictionary = latest_release / "scoring/words/data/en/dictionary.txt"
    known = set(dictionary.read_text("utf-8").split())

    async def submit(player, form, word):
        reply = await stub.submit(player, form, word)
        if "locked in" in reply.text or "already played" in reply.text:
            confirmed[player] = word
        else:
            assert "couldn't confirm" in reply.text

    async with Processes(stub, tmp_path, DATABASE_URL=url_of(location)) as bots:
        old = await bots.start(PYTHONPATH=f"{LAUNCHER}{os.pathsep}{latest_release}")
        moves = []
        for host in range(100, 160, 2):
            play = await open_duel(stub, host, host + 1)
            for player in (host, host + 1):
                rack = rack_in((await stub.press(player, play)).text)
                word = random.choice([hand.word for hand in rack.words() if hand.word in known])
                moves.append((player, play.replace("play", "word"), word))

        for number, move in enumerate(moves[:50]):  # Before, during and after the migration.
            if number == 10:
                migration = asyncio.create_task(upgrade(location))
            await submit(*move)
        await migration
        assert len(confirmed) >= 10
        assert confirmed.items() <= (await words_in(location)).items()

        await bots.start()
        for move in moves[50:]:  # Both copies hear these.
            await submit(*move)
        await stub.until(lambda: len(stub.containing("locked in")) >= 20)
        await old.kill()
        for move in moves:
            await submit(*move)
        await stub.until(lambda: len(reveals(stub)) == 30)
    assert await words_in(location) == confirmed == {player: word for player, _, word in moves}
    assert set(reveals(stub).values()) == {1}


async def test_on_postgres_the_migration_waits_for_a_move_that_is_being_committed(postgres, backup):
    await put_in(postgres, backup)

    async with await psycopg.AsyncConnection.connect(postgres) as old:
        await old.execute("SELECT * FROM matches JOIN seats ON id = match_id")
        migration = asyncio.create_task(upgrade(postgres))
        while not await (
            await old.execute(
                "SELECT 1 FROM pg_locks WHERE NOT granted AND database = "
                "(SELECT oid FROM pg_database WHERE datname = current_database())"
            )
        ).fetchone():
            assert not migration.done()
        await old.execute("UPDATE matches SET ledger = ledger")
        await old.execute("UPDATE seats SET word = 'PEEPS', turn = 'played' WHERE player_id = 31")
    await migration
    assert (await words_in(postgres))[31] == "PEEPS"
