"""A tournament by itself: no bot, database or clock. The known rack scores PEEPS 100, LEAST 51."""

from datetime import timedelta

import pytest

from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.terms import Terms
from bot.features.tournaments.rules.tournament import End, Phase, Tournament
from bot.messaging.people import Person
from bot.play import clocks
from bot.play.game import State
from bot.play.mistakes import AlreadyPlayed, GameFull
from bot.play.moves import Join, Leave, Start, Word
from bot.servers.server import Server
from bot.standings import season_points
from tests.club import START
from tests.matches import through_json
from tests.racks import ENGLISH

pytestmark = pytest.mark.usefixtures("rack")

ALICE, BOB, CAROL = PEOPLE = [Person(n, name) for n, name in enumerate("abc", 1)]


def begun(racks=4, people=PEOPLE):
    game = Tournament(
        seats=(), closes_at=START, lexicon=ENGLISH, seed="seed", terms=Terms(racks, plain=True)
    )
    for person in people:
        game = game.apply(Join(), person, START)
    return game.with_seat(0, hosts=True).apply(Start(), people[0], START)


def played(game, *words):
    """Have the first players each play a word, a second apart."""
    dealt_at = game.closes_at - game.terms.clock
    for n, (person, word) in enumerate(zip(PEOPLE, words, strict=False), 1):
        game = game.apply(Word(word, game.stage), person, dealt_at + timedelta(seconds=n))
    return game


def run_out(game, failed=lambda player_id: False):
    now = game.next_change(START)
    return clocks.advance(game, now, lambda player_id, *_: failed(player_id), None).game


def test_a_rack_is_dealt_again_twice_for_one_player_and_then_scored():
    game, redeals = begun(), []
    while game.phase is Phase.RACK and len(redeals) < 10:
        redeals.append(game.redeals)
        game = run_out(played(game, "peeps", "least"), failed=lambda who: who == CAROL.id)
    assert (redeals, game.number, game.places()) == ([0, 1, 2], 1, {0: 1, 1: 2})


def test_after_an_outage_for_everybody_a_rack_is_always_dealt_again():
    game = begun()
    for _ in range(5):
        game = run_out(played(game, "peeps"), failed=lambda who: True)
    assert (game.phase, game.number, game.redeals, game.seats[0].word) == (Phase.RACK, 1, 5, None)


def test_a_player_who_has_played_gains_nobody_a_redeal():
    game = run_out(played(begun(), "peeps"), failed=lambda who: who == ALICE.id)
    assert game.phase is Phase.PAUSE


def test_a_word_is_for_the_rack_that_its_form_showed():
    first = begun()
    again = run_out(first, failed=lambda who: True)
    with pytest.raises(mistakes.DealtAgain):
        again.apply(Word("peeps", first.stage), ALICE, again.closes_at)
    second = run_out(played(again, "peeps", "least", "least"))
    with pytest.raises(mistakes.RackClosed):
        second.apply(Word("peeps", again.stage), ALICE, second.closes_at)
    with pytest.raises(AlreadyPlayed):
        played(played(second, "least"), "peeps")


def test_only_the_first_ten_places_are_paid():
    places = {Person(n, "p"): n for n in range(1, 31)}
    earned = season_points.for_tournament(places, Server(1), START)
    assert [each.points for each in earned] == [20, 18, 16, 14, 12, 10, 8, 6, 4, 2]


@pytest.mark.parametrize(("field", "points"), [(3, []), (4, [6, 4, 2])])
def test_a_small_field_is_paid_for_those_it_beat_and_three_for_nothing(field, points):
    places = {Person(n, "p"): n for n in range(1, field + 1)}
    assert [e.points for e in season_points.for_tournament(places, Server(1), START)] == points


@pytest.mark.parametrize(("racks", "state"), [(2, State.REVEALED), (3, State.VOID)])
def test_one_that_is_ended_early_counts_only_if_half_was_played(racks, state):
    ended = played(begun(racks), "peeps", "least", "least").apply(End(), ALICE, START)
    assert (ended.phase, ended.state, ended.ended_by) == (Phase.CUT_SHORT, state, 0)


def test_the_five_hundred_and_first_is_refused_even_when_somebody_has_dropped_out():
    game = begun(people=[Person(n, "p") for n in range(1, 501)]).apply(Leave(), BOB, START)
    with pytest.raises(GameFull):
        game.apply(Join(), Person(501, "late"), START)
    assert game.apply(Join(), BOB, START).is_present(BOB.id)


def test_a_barred_leader_takes_their_points_and_the_hosting_with_them():
    game = played(begun(), "peeps", "least", "least").forfeit(ALICE.id, START, forgotten=False)
    assert (game.places(), game.leading_total, game.host.player_id) == ({1: 1, 2: 2}, 51, BOB.id)


def test_each_rack_has_its_own_twist_and_the_game_is_stored_whole():
    assert [Terms().twist_of(n) for n in range(1, 6)] == [None, "lowball", "key", "wild", None]
    game = played(begun(), "peeps")
    assert through_json(game) == game
