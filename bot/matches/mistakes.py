"""The moves that no game allows."""

from bot.messaging.mistakes import Mistake


class NoSuchMatch(Mistake):
    pass


class NotYourMatch(Mistake):
    pass
