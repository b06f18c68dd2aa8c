from hypothesis import given
from hypothesis import strategies as st

from bot.games.ratings import Standing, rate
from bot.games.seat import Seat

ENTRANT = st.tuples(st.floats(0, 60), st.floats(0.5, 8.4), st.integers(1, 4))


@given(st.lists(ENTRANT, min_size=2, max_size=10))
def test_a_win_never_lowers_a_rating_and_last_place_never_raises_one(entrants):
    *others, last = entrants
    entrants = [(*others[0][:2], 1), *others[1:], (*last[:2], 4)]
    before = [Standing("", mu, sigma) for mu, sigma, _ in entrants]
    seats = [Seat(1, "", place=place) for *_, place in entrants]
    for seat, old, new in zip(seats, before, rate(before, seats), strict=True):
        assert sum(new.record) == 1
        assert seat.place != 1 or new.rating >= old.rating
        assert seat.place != 4 or new.rating <= old.rating
