"""Moves that a hunt refuses."""

from bot.messaging.mistakes import Mistake


class NotAHunter(Mistake):
    """Somebody who has guessed nothing asked for clues, or to give up."""
