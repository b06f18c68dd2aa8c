"""The calendar of the games that are the same for everybody each day. A day turns at 00:00 UTC."""

from datetime import UTC, datetime, timedelta

GRACE = timedelta(minutes=5)
"""How long after midnight a word for the previous day is still ranked."""

_FIRST_DAY = datetime(2026, 1, 1, tzinfo=UTC)


def number_at(now: datetime) -> int:
    return (now - _FIRST_DAY).days + 1


def turns_at(number: int) -> datetime:
    """Return when this day gives way to the next."""
    return _FIRST_DAY + timedelta(days=number)


def closes_at(number: int) -> datetime:
    """Return when words for this day stop being ranked."""
    return turns_at(number) + GRACE


def is_playable(number: int, now: datetime) -> bool:
    """Return whether this day is today or yesterday."""
    return max(1, number_at(now) - 1) <= number <= number_at(now)


def last_closed(now: datetime) -> int:
    """Return the latest day whose answers can no longer help anyone."""
    return number_at(now - GRACE) - 1
