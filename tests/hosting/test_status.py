import json
from random import Random

import pytest

from bot import __version__
from bot.database import migrating
from bot.database.transactions import Database
from tests.databases import url_of
from tests.stub.games import Games
from tests.stub.live import live_bot
from tests.terminal import wordpoker


def test_the_version_is_printed():
    assert wordpoker("--version").stdout == f"wordpoker {__version__}\n"


@pytest.mark.exhaustive
async def test_status_counts_what_was_played_and_what_is_waiting(stub, monkeypatch, location):
    async with live_bot(stub, monkeypatch, location) as live:
        games = Games(stub, Random(1))
        for play in (
            games.duel,
            games.duel,
            games.table,
            games.solo,
            games.hunt,
            games.daily,
            games.run,
            games.holdem,
            games.tournament,
        ):
            await play()
        await live.wait(seconds=10)
        stub.rest.faults = [404]
        await stub.write(1, "!poker duel")
        await stub.until(lambda: not stub.rest.faults)
        await live.settle()
    facts = json.loads(wordpoker("status", "--json", DATABASE_URL=url_of(location)).stdout)
    days, stored = facts.pop("games_by_day"), facts.pop("database")
    assert facts == {
        "version": __version__,
        "servers": 2,
        "players": 18,
        "open_games": 1,
        "undelivered_messages": 1,
        "erasures_under_way": 0,
    }
    week = {game: sum(day[game] for day in days.values()) for game in games.by_name}
    assert (len(days), week) == (
        7,
        {
            "duel": 2,
            "table": 1,
            "solo": 1,
            "hunt": 1,
            "daily": 1,
            "run": 1,
            "holdem": 1,
            "tournament": 1,
        },
    )
    assert (stored["format"], stored["bytes"] > 100_000) == (migrating.latest_revision(), True)
    prose = wordpoker("status", DATABASE_URL=url_of(location)).stdout
    assert "Players: 18\n" in prose
    assert "holdem tournament\n" in prose


@pytest.mark.exhaustive
async def test_status_neither_makes_nor_upgrades_a_database(tmp_path):
    done = wordpoker("status", cwd=tmp_path)
    assert (done.returncode, "There is no database" in done.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
    async with Database(tmp_path / "old.db") as old:
        await old.write(migrating.migrate, "0001")
        assert "format 0001" in wordpoker("status", DATABASE_URL=url_of(tmp_path / "old.db")).stdout
        assert await old.read(migrating.revision_of) == "0001"
