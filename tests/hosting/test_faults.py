import asyncio
import resource
import socket
import sqlite3
import sys
from contextlib import closing
from random import Random

import aiohttp
import psycopg
import pytest

from bot.gateway.send_queue import LONGEST_QUEUE
from tests.databases import POSTGRES
from tests.stub.duels import a_word_from, open_duel, play, reveals
from tests.stub.server import CHANNEL

THINKING, SILENT = 5, 6


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


async def health(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response:
        return response.status, await response.json()


@pytest.mark.exhaustive
async def test_the_gateway_drops_and_resumes_and_nothing_is_missed(stub, bots):
    await bots.start()
    await stub.gateway.drop()
    assert "wins" in (await stub.say(1, "!poker woooo ggegg")).text
    await stub.until(lambda: stub.gateway.resumes)
    assert len(stub.gateway.sessions) == 1


@pytest.mark.exhaustive
async def test_each_passing_fault_is_retried_and_shows_once(stub, bots):
    await bots.start()
    faults = (429, 500, 503, "drop", "drop after")
    for fault in faults:
        stub.rest.faults = [fault]
        await stub.say(1, "!poker woooo ggegg")
        await stub.say(2, "!poker rules")
        stub.rest.faults = [fault]
        await stub.slash(3, "hand", word="upper")
        await stub.say(4, "!poker rules")
    assert len(stub.containing("GGEGG")) == len(stub.containing("**UPPER** has")) == len(faults)


@pytest.mark.exhaustive
async def test_a_locked_database_is_waited_for_in_sight_of_the_player(stub, bots, tmp_path):
    await bots.start()
    play_id = await open_duel(stub, 1, 2)
    with closing(sqlite3.connect(tmp_path / "data/wordpoker.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        asking = asyncio.gather(stub.press(1, play_id), stub.slash(3, "table"))
        assert "wins" in (await stub.say(4, "!poker apple happy")).text
        await stub.until(lambda: sorted(stub.rest.callbacks.values()) == [THINKING, SILENT])
    rack, table = await asking
    assert (rack.private, list(rack.buttons)) == (True, ["Enter word", "Shuffle"])
    assert (table.private, list(table.buttons)) == (False, ["Play", "Reveal", "Withdraw"])


@pytest.mark.exhaustive
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_confirms_no_move_and_is_recovered_from(stub, bots, port):
    bot, random = await bots.start(PORT=str(port)), Random(1)
    play_id = await open_duel(stub, 1, 2)
    await play(stub, 1, play_id, random)
    word = a_word_from(await stub.press(2, play_id), random)
    form_id = play_id.replace("play", "word")

    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    assert "couldn't confirm" in (await stub.submit(2, form_id, word)).text
    assert "wins" in (await stub.say(3, "!poker apple happy")).text
    assert "Settings" in (await stub.say(1, "!poker settings")).text  # Reads still work.
    for _ in range(2):
        assert await health(port) == (503, {"gateway": "up", "database": "down"})
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert await health(port) == (200, {"gateway": "up", "database": "up"})
    assert "locked in" in (await stub.submit(2, form_id, word)).text
    await stub.until(lambda: reveals(stub))


@pytest.mark.exhaustive
async def test_postgres_goes_away_and_comes_back_and_healthz_follows(stub, bots, postgres, port):
    bot = await bots.start(DATABASE_URL=postgres, PORT=str(port), LOG_LEVEL="DEBUG")
    play_id = await open_duel(stub, 1, 2)
    assert await health(port) == (200, {"gateway": "up", "database": "up"})

    name = psycopg.conninfo.conninfo_to_dict(postgres)["dbname"]
    hang_up = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = %s"
    with psycopg.connect(POSTGRES, autocommit=True) as admin:
        admin.execute(hang_up, [name])
        assert "locked in" in (await play(stub, 1, play_id, Random(1))).text  # Retried unseen.
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        admin.execute(hang_up, [name])
        assert "couldn't confirm" in (await stub.press(2, play_id)).text
        assert await health(port) == (503, {"gateway": "up", "database": "down"})
        admin.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert await health(port) == (200, {"gateway": "up", "database": "up"})
    await play(stub, 2, play_id, Random(1))
    await stub.until(lambda: reveals(stub))
    assert "w0rd" not in bot.log
    assert "Traceback" not in bot.log


@pytest.mark.exhaustive
async def test_healthz_says_so_while_the_gateway_is_down(stub, bots, port):
    seen = []

    async def look():
        seen.append(await health(port))

    stub.on_login = look
    await bots.start(PORT=str(port))
    assert seen[0] == (503, {"gateway": "down", "database": "up"})


@pytest.mark.exhaustive
async def test_a_flooded_channel_has_a_bounded_backlog_and_holds_up_no_other(stub, bots):
    await bots.start()
    released = asyncio.Event()
    stub.rest.faults = [released.wait]  # Its first reply hangs, as if behind a rate limit.
    for person in range(200):
        await stub.write(1000 + person, "!poker woooo ggegg")
    await stub.until(lambda: not stub.rest.faults)
    assert "UPPER" in (await stub.say(1, "!poker upper", CHANNEL + 1)).text
    assert stub.containing("GGEGG") == []
    released.set()
    await stub.until(lambda: len(stub.containing("GGEGG")) == LONGEST_QUEUE)
    await stub.say(1, "!poker upper")
    assert len(stub.containing("GGEGG")) == LONGEST_QUEUE
