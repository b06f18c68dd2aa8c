"""An erasure that takes many batches: hidden at once, harmless to play, and seen through."""

import asyncio
import json
import re
from datetime import timedelta

import psycopg
import pytest
from sqlalchemy import func, select

from bot.database import erasures
from bot.database.transactions import open_database
from bot.features.judge.store import word_scores
from bot.play.mistakes import NoSuchMatch
from bot.play.tables import matches
from bot.servers.erasing import Eraser
from tests.matches import STORE
from tests.racks import rack_in

BOARDS = ("players", "week", "words", "daily")


@pytest.fixture
def stall(monkeypatch):
    """Keep any batch from being deleted, until it is undone and the bot is restarted."""
    monkeypatch.setattr(erasures, "BATCH", 1)
    with pytest.MonkeyPatch.context() as stall:
        stall.setattr(Eraser, "_erase_batch", lambda *_: None)
        stall.setattr(Eraser, "_erase_next_batch", lambda *_: False)
        yield stall


async def play_everything(club):
    offer = await club.alice.says(f"!poker duel {club.bob.mention}")
    await club.alice.plays("peeps", offer)
    await club.bob.plays("least", offer)
    await club.duel("peeps", "least")
    await club.duel("peeps", "least", (club.alice, club.carol))
    for person in (club.alice, club.bob):
        daily = await person.presses("Play", await person.says("!poker daily"))
        await person.enters(rack_in(daily.text).words()[-1].word, on=daily)
    await club.wait(seconds=2)
    return offer


async def seen_by(person):
    texts = [(await person.says(f"!poker top {board}")).text for board in BOARDS]
    record = await person.says("!poker stats")
    export = json.loads(await (await person.slashes("export")).files[0].read())
    return texts, record.text, [each.description for each in record.files], export


def rounds(club):
    return club.database.read(lambda c: c.scalar(select(func.count()).select_from(matches)))


async def finish_after_a_restart(club, stall):
    assert await club.database.read(erasures.first)
    stall.undo()
    await club.restart()
    assert await club.database.read(erasures.first) is None


async def test_a_reset_looks_the_same_before_and_after_its_batches(game, stall):
    other = await game.elsewhere()
    await other.duel()
    await play_everything(game)
    reveal = await game.duel()
    await game.alice.presses("Reset the boards", await game.alice.slashes("settings", reset=True))
    boards, record, _, export = await seen_by(game.alice)
    assert all("This board is empty" in each for each in boards)
    assert "Rated" not in record
    assert {row["server_id"] for row in export["rounds"]} == {str(other.server.id)}
    assert "no longer have" in (await game.alice.presses("Rematch", reveal)).text

    afresh = await game.duel("least", "apple")
    assert "1105" in afresh.text
    assert "Running score" not in afresh.text
    await game.bob.presses("Play", await game.bob.says("!poker daily"))
    await game.wait(seconds=2)
    during = await seen_by(game.bob)
    assert all("1st" in each for each in during[0])
    assert "Record: 1 won, 0 lost" in during[1]
    servers = {row["server_id"] for row in during[3]["standings"] + during[3]["daily_boards"]}
    assert servers == {str(game.server.id), str(other.server.id)}

    await finish_after_a_restart(game, stall)
    assert await seen_by(game.bob) == during
    assert await rounds(game) == 2
    assert "PEEPS" not in await game.dump(own_records=False)


async def test_a_second_reset_during_the_first_takes_what_came_between(game, stall):
    for _ in range(2):
        await game.duel()
        question = await game.alice.slashes("settings", reset=True)
        await game.alice.presses("Reset the boards", question)
    await finish_after_a_restart(game, stall)
    assert "APPLE" not in await game.dump(own_records=False)


async def test_forgetting_looks_the_same_before_and_after_its_batches(game, stall):
    offer = await play_everything(game)
    await game.alice.presses("Erase my data", await game.alice.slashes("forget"))
    during = await seen_by(game.alice), await seen_by(game.bob)
    assert not any(during[0][3].values())
    assert not re.search(
        f"alice|{game.alice.id}", str((during[1][:3], during[1][3]["head_to_head"]))
    )
    assert "page" not in during[1][0][3]
    assert "You are 1st" in during[1][0][3]
    reading = STORE.get, int(offer.buttons["Play"].partition(":")[2])
    old = await game.database.read(*reading)
    assert [seat.word for seat in old.game.seats] == [None, "LEAST"]

    await finish_after_a_restart(game, stall)
    assert (await seen_by(game.alice), await seen_by(game.bob)) == during
    assert await game.database.read(*reading) == old
    assert not re.search(f"alice|{game.alice.id}", await game.dump())


async def test_a_round_played_while_being_forgotten_is_kept(game, stall):
    await play_everything(game)
    await game.alice.presses("Erase my data", await game.alice.slashes("forget"))
    assert "Running score" not in (await game.duel()).text
    await finish_after_a_restart(game, stall)
    _, record, _, export = await seen_by(game.alice)
    assert [row["word"] for row in export["rounds"]] == ["APPLE"]
    assert "1 won, 0 lost" in record
    assert "over 1 word" in record


async def test_a_departed_server_is_erased_whole_across_a_restart(game, stall):
    await play_everything(game)
    game.env.backend.remove_guild(game.server.id)
    await game.wait()
    await game.wait(days=30)
    await game.wait(hours=1)
    assert (await game.dump()).count("'departure'") == 1
    await finish_after_a_restart(game, stall)
    assert not re.search(f"{game.server.id}|PEEPS', 'LEAST|alice", await game.dump())


async def test_a_batch_that_somebody_else_has_thinned_is_not_taken_for_the_last(postgres):
    rows = [{"board_set_id": 7, "word": f"{n:05}", "wins": 1} for n in range(erasures.BATCH + 1)]
    async with open_database(postgres) as database:
        await database.write(lambda connection: connection.execute(word_scores.insert(), rows))
        async with await psycopg.AsyncConnection.connect(postgres) as rival:
            await rival.execute("DELETE FROM word_scores WHERE word = '00000'")
            batch = asyncio.create_task(database.write(erasures.delete_some, word_scores))
            blocked = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
            while not await (await rival.execute(blocked)).fetchone():
                assert not batch.done()
        assert await batch


@pytest.mark.parametrize("skew", [-30, 30])
async def test_a_reset_goes_by_the_order_of_events_whatever_the_hosts_clock_says(game, stall, skew):
    await game.duel("peeps", "least")
    offer = await game.alice.says(f"!poker duel {game.carol.mention}")
    await game.alice.plays("apple", offer)
    stall.setattr(game.bot.app.timetable, "now", lambda: game.now + timedelta(seconds=skew))
    await game.alice.presses("Reset the boards", await game.alice.slashes("settings", reset=True))
    await game.carol.plays("least", offer)
    assert game.latest.headline.startswith("**APPLE** wins")
    await finish_after_a_restart(game, stall)
    assert await rounds(game) == 1
    assert "PEEPS" not in await game.dump(own_records=False)


async def test_a_change_that_loses_a_race_with_the_purge_does_not_bring_its_match_back(game):
    offer = await game.alice.says("!poker table")
    match_id = int(offer.buttons["Play"].split(":")[1])

    def race(connection):
        match = STORE.get(connection, match_id)
        connection.execute(matches.delete())
        with pytest.raises(NoSuchMatch):
            STORE.save(connection, match, match, game.now)

    await game.database.write(race)
    assert str(match_id) not in await game.dump()


async def test_a_head_to_head_result_played_during_a_forget_is_kept(game, stall):
    await play_everything(game)
    await game.alice.is_forgotten()
    await game.wait(seconds=1)
    await game.duel("least", "apple")
    assert "Running score: alice 0–2 bob." in (await game.duel("least", "apple")).text
    during = await seen_by(game.alice)
    await finish_after_a_restart(game, stall)
    assert await seen_by(game.alice) == during
    assert "against bob: 0 won, 2 lost" in during[1]
    assert "carol" not in during[1]
