"""Moves that arrive together, through two copies of the bot on one database."""

import asyncio
from datetime import timedelta
from itertools import count

import pytest
from sqlalchemy import select

from bot.database.transactions import open_database
from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.round import Sit
from bot.features.rounds.store import admitting
from bot.hosting.keyed_hash import KeyedHash
from bot.messaging.people import Person, Place
from bot.messaging.request import Request
from bot.play.changes import Changes
from bot.play.game import State
from bot.play.match import Match
from bot.play.mistakes import AlreadyPlayed
from bot.play.moves import Word
from bot.play.outages import Outages
from bot.play.storage import MatchRows
from bot.standings.record_store import keep_records
from bot.standings.tables import players
from tests.club import START
from tests.matches import STORE
from tests.racks import KNOWN

ALICE, BOB, CAROL = (Person(100 + n, name) for n, name in enumerate(("alice", "bob", "carol")))
HERE = Place(channel_id=20, server_id=10)
CHANGES = Changes(STORE, Outages(lambda: START, lambda _: 0), True, KeyedHash(b"key"), keep_records)

request_ids = count(1000)


@pytest.fixture
async def copies(location):
    async with open_database(location) as one, open_database(location) as two:
        yield one, two


async def together(copies, *changes):
    writes = [copies[n % 2].write(*change) for n, change in enumerate(changes)]
    return await asyncio.gather(*writes, return_exceptions=True)


def duel(match_id, *people):
    game = Duel.offered(KNOWN, people, START)
    admit = admitting(game, HERE, START)
    return CHANGES.open, Match(match_id, HERE, "en", game), admit, START, None


def moves(match_id, person, move, now=START):
    request = Request(next(request_ids), person, HERE, now, None)
    return CHANGES.move, MatchRows(STORE, match_id), request, move, now


async def last_word_to_come(database, match_id, guest=BOB):
    for change in (
        duel(match_id, ALICE, guest),
        moves(match_id, ALICE, Sit()),
        moves(match_id, guest, Sit()),
        moves(match_id, ALICE, Word("apple")),
    ):
        await database.write(*change)


async def records(database):
    query = select(players.c.name, players.c.wins, players.c.losses).order_by(players.c.name)
    return await database.read(lambda connection: connection.execute(query).all())


async def test_two_people_take_the_last_seat_at_once(copies):
    await copies[0].write(*duel(50, ALICE))
    outcomes = await together(copies, moves(50, BOB, Sit()), moves(50, CAROL, Sit()))
    assert sorted(type(each).__name__ for each in outcomes) == ["Changed", "SeatsTaken"]


async def test_one_move_seen_by_two_copies_happens_once_and_gives_one_answer(copies):
    await last_word_to_come(copies[0], 50)
    one, two = await together(copies, *[moves(50, BOB, Word("least"))] * 2)
    assert one.match == two.match
    assert sorted(len(each.send_now) for each in (one, two)) == [0, 1]
    assert await records(copies[0]) == [("alice", 1, 0), ("bob", 0, 1)]


async def test_of_two_words_sent_at_once_one_stands(copies):
    await last_word_to_come(copies[0], 50)
    outcomes = await together(copies, *(moves(50, BOB, Word(word)) for word in ("least", "steal")))
    assert sum(isinstance(each, AlreadyPlayed) for each in outcomes) == 1
    assert await records(copies[0]) == [("alice", 1, 0), ("bob", 0, 1)]


@pytest.mark.parametrize("order", [1, -1])
async def test_the_last_word_races_the_deadline_to_one_outcome(copies, order):
    await last_word_to_come(copies[0], 50)
    deadline = START + timedelta(minutes=3)
    word = moves(50, BOB, Word("peeps"), now=deadline)
    enforce = (CHANGES.enforce, 50, deadline + timedelta(seconds=5))
    outcomes = (await together(copies, *[word, enforce][::order]))[::order]
    late = isinstance(outcomes[0], mistakes.RoundOver)
    assert (await copies[0].read(CHANGES.store.get, 50)).game.state is State.REVEALED
    assert await records(copies[0]) == [("alice", late, not late), ("bob", not late, late)]


async def test_matches_that_share_a_player_and_end_together_all_count(copies):
    guests = {50 + n: Person(200 + n, f"guest{n}") for n in range(6)}
    for match_id, guest in guests.items():
        await last_word_to_come(copies[0], match_id, guest)
    await together(copies, *[moves(*each, Word("least")) for each in guests.items()])
    assert (await records(copies[0]))[0] == ("alice", 6, 0)


async def test_offers_made_at_once_keep_to_the_limit(copies):
    outcomes = await together(
        copies, *[duel(50 + n, ALICE, Person(200 + n, "guest")) for n in range(6)]
    )
    assert sum(isinstance(each, mistakes.TooManyOffers) for each in outcomes) == 3


async def test_one_challenge_made_both_ways_at_once_opens_one_round(copies):
    outcomes = await together(
        copies, *[duel(50 + n, *(ALICE, BOB)[:: (-1) ** n]) for n in range(6)]
    )
    assert len({each.match.id for each in outcomes}) == 1
