"""A round by itself: no bot, database or clock."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.round import Decline, Reveal, Sit, Withdraw
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.rules.table import Table
from bot.messaging.mistakes import Mistake
from bot.messaging.people import Person
from bot.play import clocks
from bot.play.bot_levels import Level
from bot.play.game import State
from bot.play.mistakes import AlreadyPlayed
from bot.play.moves import Word
from bot.play.seat import Turn
from scoring.words.rack import MissingTiles
from tests.club import START
from tests.matches import through_json
from tests.racks import KNOWN

ALICE, BOB, CAROL, DAVE = (Person(n, name) for n, name in enumerate("abcd", 1))
ROBOT = Person(9, "bot", is_bot=True)
DAY = 86_400


def after(seconds):
    return START + timedelta(seconds=seconds)


def nobody(player_id, started_at, deadline):
    return False


def bob_until(seconds):
    return lambda player_id, _, deadline: player_id == BOB.id and deadline < after(seconds)


def played(round, *words):
    for person, word in words:
        round = round.take_seat(person, START).play(person.id, word, START)
    return round


@pytest.fixture
def offered():
    return Duel.offered(KNOWN, [ALICE, BOB], START)


@pytest.fixture
def bob_thinking(offered):
    return played(offered, (ALICE, "least")).take_seat(BOB, START)


def test_the_last_word_reveals_the_round(bob_thinking):
    assert bob_thinking.state is State.OPEN
    round = bob_thinking.play(BOB.id, "apple", after(180))
    assert (round.state, round.places()) == (State.REVEALED, {0: 2, 1: 1})


def test_a_word_after_the_deadline_is_refused(bob_thinking):
    with pytest.raises(mistakes.OutOfTime):
        bob_thinking.play(BOB.id, "apple", after(180.001))


def test_a_word_must_come_from_the_rack_from_a_seat_and_once(offered, bob_thinking):
    with pytest.raises(MissingTiles):
        bob_thinking.play(BOB.id, "mamma", START)
    with pytest.raises(mistakes.NotSeated):
        offered.play(BOB.id, "apple", START)
    with pytest.raises(AlreadyPlayed):
        bob_thinking.play(ALICE.id, "apple", START)


def test_sitting_down_again_does_not_restart_the_clock(bob_thinking):
    assert bob_thinking.take_seat(BOB, after(100)) == bob_thinking


def test_a_clock_is_enforced_two_seconds_after_it_runs_out(bob_thinking):
    assert bob_thinking.next_change(START) == after(182)
    assert bob_thinking.at(after(181.9), nobody) == bob_thinking
    assert bob_thinking.at(after(182), nobody).places() == {0: 1, 1: 2}


def test_a_word_sent_in_time_counts_while_the_round_is_open_though_its_seat_was_put_out(offered):
    round = offered.take_seat(BOB, START).at(after(190), nobody)
    assert round.seats[1].turn is Turn.OUT
    assert round.play(BOB.id, "apple", after(179)).seats[1].word == "APPLE"


def test_an_outage_spares_only_the_player_whom_it_touched(offered):
    round = offered.take_seat(ALICE, START).take_seat(BOB, START).at(after(190), bob_until(200))
    assert [seat.turn for seat in round.seats] == [Turn.OUT, Turn.PAUSED]


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize(("seconds", "spoiled"), [(300, False), (301, True), (72_000, True)])
def test_two_minutes_past_the_first_deadline_spoil_a_seat(
    bob_thinking, restarted, seconds, spoiled
):
    round = bob_thinking.at(after(190), bob_until(200))
    if restarted:
        round = round.take_seat(BOB, after(seconds - 10))
    assert round.play(BOB.id, "apple", after(seconds)).seats[1].spoiled is spoiled


def test_a_stopped_clock_ends_with_seating_and_gives_nobody_a_rated_win(bob_thinking):
    round = bob_thinking.at(after(190), bob_until(200)).at(after(DAY), nobody)
    assert (round.state, round.seats[1].spoiled) == (State.REVEALED, True)


def test_a_rack_that_never_arrived_takes_back_only_the_clock_that_it_started(bob_thinking):
    assert bob_thinking.rack_lost(BOB.id, after(5)) == bob_thinking
    round = bob_thinking.rack_lost(BOB.id, START).take_seat(BOB, after(5000))
    assert not round.play(BOB.id, "apple", after(5180)).seats[1].spoiled


def test_a_word_for_a_rack_that_was_thought_lost_cannot_be_timed(bob_thinking):
    assert bob_thinking.rack_lost(BOB.id, START).play(BOB.id, "apple", after(9)).seats[1].spoiled


def test_a_second_lost_rack_does_not_clear_an_earlier_deadline(bob_thinking):
    round = bob_thinking.at(after(190), bob_until(200)).take_seat(BOB, after(900))
    round = round.rack_lost(BOB.id, after(900)).take_seat(BOB, after(950))
    assert round.play(BOB.id, "apple", after(960)).seats[1].spoiled


def test_backing_out_is_for_the_right_person_before_the_rack(offered, bob_thinking):
    assert offered.decline(BOB.id).state is State.DECLINED
    assert offered.withdraw(ALICE.id).state is State.WITHDRAWN
    for attempt, mistake in [
        (lambda: offered.decline(ALICE.id), mistakes.NotTheChallenged),
        (lambda: offered.withdraw(BOB.id), mistakes.NotTheHost),
        (lambda: bob_thinking.decline(BOB.id), mistakes.SeenTheRack),
        (lambda: offered.decline(BOB.id).withdraw(ALICE.id), mistakes.RoundOver),
        (lambda: offered.take_seat(CAROL, START), mistakes.SeatsTaken),
        (lambda: offered.take_seat(BOB, after(DAY)), mistakes.SeatingClosed),
    ]:
        with pytest.raises(mistake):
            attempt()


def test_ties_share_a_place_no_word_comes_last_and_an_absent_host_has_none():
    table = Table.offered(KNOWN, [ALICE], START)
    round = played(table, (BOB, "least"), (CAROL, "steal")).take_seat(DAVE, START)
    assert round.at(after(600), nobody).places() == {1: 1, 2: 1, 3: 3}


def test_once_seating_has_closed_only_the_clocks_are_waited_for():
    round = Table.offered(KNOWN, [ALICE], START).take_seat(BOB, after(590))
    assert [round.next_change(after(now)) for now in (595, 600)] == [after(600), after(772)]


def test_a_forfeit_is_a_loss_only_once_two_have_begun(offered, bob_thinking):
    assert offered.forfeit(BOB.id, START, True).state is State.DECLINED
    assert offered.take_seat(ALICE, START).forfeit(ALICE.id, START, True).state is State.WITHDRAWN
    assert bob_thinking.forfeit(BOB.id, START, True).places() == {0: 1, 1: 2}
    table = Table.offered(KNOWN, [ALICE], START).take_seat(BOB, START)
    assert table.forfeit(ALICE.id, START, True) == table


def test_a_round_with_no_offer_closes_unless_everyone_is_seated(offered, bob_thinking):
    assert offered.without_message(START).state is State.VOID
    assert bob_thinking.without_message(START) == bob_thinking


MOVES = st.tuples(
    st.sampled_from([Sit(), Sit(), Decline(), Withdraw(), Reveal(), Reveal(by_manager=True)])
    | st.sampled_from(["apple", "least", "steal"]).map(Word),
    st.sampled_from([ALICE, BOB, CAROL]),
    st.sampled_from([1, 30, 200]),
    st.booleans(),
)
ROUNDS = [
    Duel.offered(KNOWN, [ALICE], START),
    Duel.offered(KNOWN, [ALICE, BOB], START),
    Table.offered(KNOWN, [ALICE], START),
    Solo.committed(KNOWN, ALICE, ROBOT, Level.HARD, Random(1), START),
]


@given(st.sampled_from(ROUNDS), st.lists(MOVES, max_size=15))
def test_any_round_is_stored_whole_keeps_its_words_and_ends(round, moves):
    now = START
    for move, person, seconds, outage in moves:
        before, now = round, now + timedelta(seconds=seconds)
        round = clocks.advance(round, now, lambda *_, outage=outage: outage, None).game
        with suppress(Mistake):
            round = round.apply(move, person, now)
        assert through_json(round) == round
        assert all(
            old.word in (None, new.word)
            for old, new in zip(before.seats, round.seats, strict=False)
        )
        assert not round.is_open or round.next_change(now) > now
    assert not clocks.advance(round, now + timedelta(days=1), nobody, None).game.is_open
