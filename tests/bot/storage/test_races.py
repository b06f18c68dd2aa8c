"""Moves that arrive together, through two copies of the bot on one database."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.games import mistakes, offers
from bot.games.people import Person, Place
from bot.games.round import Kind, State
from bot.storage import moves, rounds
from bot.storage.database import open_database
from bot.storage.tables import players
from tests.club import START

ALICE, BOB, CAROL = (Person(100 + n, name) for n, name in enumerate(("alice", "bob", "carol")))
HERE = Place(channel_id=20, server_id=10)


@pytest.fixture
async def copies(location):
    async with open_database(location) as one, open_database(location) as two:
        yield one, two


async def together(copies, *changes):
    writes = [copies[n % 2].write(*change) for n, change in enumerate(changes)]
    return await asyncio.gather(*writes, return_exceptions=True)


def duel(round_id, rack, *people):
    return (
        moves.open_round,
        offers.open_round(round_id, Kind.DUEL, people, HERE, rack, START),
        START,
    )


def sits(round_id, person):
    return moves.move, round_id, lambda round: round.take_seat(person, person.id, START), START


def plays(round_id, person, word, move_id, now=START):
    def change(round):
        return round.at(now, START).play(person.id, word, move_id, now)

    return moves.move, round_id, change, now


async def last_word_to_come(database, round_id, rack, guest=BOB):
    for change in (
        duel(round_id, rack, ALICE, guest),
        sits(round_id, ALICE),
        sits(round_id, guest),
        plays(round_id, ALICE, "apple", 1),
    ):
        await database.write(*change)


async def records(database):
    query = select(players.c.name, players.c.wins, players.c.losses).order_by(players.c.name)
    return await database.read(lambda connection: connection.execute(query).all())


async def test_two_people_take_the_last_seat_at_once(copies, rack):
    await copies[0].write(*duel(50, rack, ALICE))
    outcomes = await together(copies, sits(50, BOB), sits(50, CAROL))
    assert sorted(type(each).__name__ for each in outcomes) == ["Moved", "SeatsTaken"]


async def test_one_move_seen_by_two_copies_happens_once_and_gives_one_answer(copies, rack):
    await last_word_to_come(copies[0], 50, rack)
    one, two = await together(copies, *[plays(50, BOB, "least", 2)] * 2)
    assert one.round == two.round
    assert one.changed != two.changed
    assert await records(copies[0]) == [("alice", 1, 0), ("bob", 0, 1)]


async def test_of_two_words_sent_at_once_one_stands(copies, rack):
    await last_word_to_come(copies[0], 50, rack)
    outcomes = await together(copies, plays(50, BOB, "least", 2), plays(50, BOB, "steal", 3))
    assert sum(isinstance(each, mistakes.AlreadyPlayed) for each in outcomes) == 1
    assert await records(copies[0]) == [("alice", 1, 0), ("bob", 0, 1)]


@pytest.mark.parametrize("order", [1, -1])
async def test_the_last_word_races_the_deadline_to_one_outcome(copies, rack, order):
    await last_word_to_come(copies[0], 50, rack)
    deadline = START + timedelta(minutes=3)
    word = plays(50, BOB, "peeps", 2, now=deadline)
    sweep = (moves.attend, 50, deadline + timedelta(seconds=5), START)
    outcomes = (await together(copies, *[word, sweep][::order]))[::order]
    late = isinstance(outcomes[0], mistakes.OutOfTime)
    assert (await copies[0].read(rounds.get, 50)).state is State.REVEALED
    assert await records(copies[0]) == [("alice", late, not late), ("bob", not late, late)]


async def test_rounds_that_share_a_player_and_end_together_all_count(copies, rack):
    guests = [Person(200 + n, f"guest{n}") for n in range(6)]
    for n, guest in enumerate(guests):
        await last_word_to_come(copies[0], 50 + n, rack, guest)
    await together(copies, *[plays(50 + n, guest, "least", 2) for n, guest in enumerate(guests)])
    assert (await records(copies[0]))[0] == ("alice", 6, 0)


async def test_offers_made_at_once_keep_to_the_limit(copies, rack):
    outcomes = await together(copies, *[duel(50 + n, rack, ALICE) for n in range(6)])
    assert sum(isinstance(each, mistakes.TooManyOffers) for each in outcomes) == 3
