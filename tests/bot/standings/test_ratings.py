from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openskill.models import PlackettLuce

from bot.play.seat import Seat
from bot.standings.ratings import Standing, outcome, rate

SKILL = st.tuples(st.floats(0, 60), st.floats(0.5, 8.4))


@st.composite
def tables(draw):
    """Standings and places. Drawn from a few skills, so that equal ratings often meet."""
    skills = st.sampled_from(draw(st.lists(SKILL, min_size=1, max_size=4)))
    entrants = draw(st.lists(st.tuples(skills, st.integers(1, 6)), min_size=2, max_size=10))
    places = [1 + sum(other < own for _, other in entrants) for _, own in entrants]
    return [Standing("", *skill) for skill, _ in entrants], places


def gains(before, places):
    after = rate(before, [Seat(1, "")] * len(places), places)
    return [new.mu - old.mu for old, new in zip(before, after, strict=True)]


@settings(max_examples=300)
@given(tables())
def test_among_equals_a_better_place_never_gains_less_and_equal_places_gain_alike(table):
    entrants = sorted(zip(table[1], gains(*table), table[0], strict=True), key=lambda each: each[0])
    for (place, gain, one), (later, other_gain, other) in combinations(entrants, 2):
        if one == other:
            assert gain == other_gain if place == later else gain >= other_gain - 1e-9


@given(tables())
def test_a_table_moves_a_rating_no_further_than_a_duel_with_one_of_its_players_could(table):
    before, places = table
    for at, gain in enumerate(gains(before, places)):
        rivals = before[:at] + before[at + 1 :]
        duels = [gains([before[at], each], end)[0] for each in rivals for end in ([1, 2], [2, 1])]
        assert min(duels) - 1e-9 <= gain <= max(duels) + 1e-9


@given(tables())
def test_a_win_never_lowers_a_rating_and_last_place_never_raises_one(table):
    places = table[1]
    for place, gain in zip(places, gains(*table), strict=True):
        if max(places) > 1:
            assert place != 1 or gain >= 0
            assert place != max(places) or gain <= 0


@given(SKILL, SKILL, st.sampled_from([[1, 2], [2, 1], [1, 1]]))
def test_a_duel_is_rated_by_the_model_as_it_stands(first, second, places):
    model = PlackettLuce()
    expected = model.rate([[model.rating(*first)], [model.rating(*second)]], ranks=list(places))
    after = rate([Standing("", *first), Standing("", *second)], [Seat(1, "")] * 2, places)
    assert [(each.mu, each.sigma) for each in after] == [(it.mu, it.sigma) for (it,) in expected]


@pytest.mark.parametrize(
    ("place", "places", "record"),
    [
        (1, [1, 1, 1, 4], (1, 0, 0)),
        (4, range(1, 11), (0, 0, 0)),
        (9, [*range(1, 10), 9], (0, 1, 0)),
        (1, [1, 1, 1], (0, 0, 1)),
    ],
)
def test_first_wins_shared_or_not_and_only_last_loses(place, places, record):
    assert outcome(place, list(places)) == record


def test_a_win_lengthens_a_streak_a_tie_keeps_it_and_a_loss_ends_it():
    standing, streaks = Standing("alice"), []
    for places in ([1, 2], [1, 2], [1, 1], [2, 1], [1, 2]):
        standing, _ = rate([standing, Standing("bob")], [Seat(1, "alice"), Seat(2, "bob")], places)
        streaks.append((standing.streak, standing.best_streak))
    assert streaks == [(1, 1), (2, 2), (2, 2), (0, 2), (1, 2)]
    assert standing.record == (3, 1, 1)
