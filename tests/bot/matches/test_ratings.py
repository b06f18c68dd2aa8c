from hypothesis import given
from hypothesis import strategies as st

from bot.matches.ratings import Standing, rate
from bot.matches.seat import Seat

ENTRANT = st.tuples(st.floats(0, 60), st.floats(0.5, 8.4), st.integers(1, 4))


@given(st.lists(ENTRANT, min_size=2, max_size=10))
def test_a_win_never_lowers_a_rating_and_last_place_never_raises_one(entrants):
    *others, last = entrants
    entrants = [(*others[0][:2], 1), *others[1:], (*last[:2], 4)]
    before = [Standing("", mu, sigma) for mu, sigma, _ in entrants]
    places = [place for *_, place in entrants]
    after = rate(before, [Seat(1, "")] * len(places), places)
    for place, old, new in zip(places, before, after, strict=True):
        assert sum(new.record) == 1
        assert place != 1 or new.rating >= old.rating
        assert place != 4 or new.rating <= old.rating


def test_a_win_lengthens_a_streak_a_tie_keeps_it_and_a_loss_ends_it():
    standing, streaks = Standing("alice"), []
    for places in ([1, 2], [1, 2], [1, 1], [2, 1], [1, 2]):
        standing, _ = rate([standing, Standing("bob")], [Seat(1, "alice"), Seat(2, "bob")], places)
        streaks.append((standing.streak, standing.best_streak))
    assert streaks == [(1, 1), (2, 2), (2, 2), (0, 2), (1, 2)]
    assert standing.record == (3, 1, 1)
