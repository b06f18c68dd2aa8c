"""The bot as an opponent. Its levels differ in how many words they know and how hard they look."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.games.round import Friendly, Level, Round
from bot.games.seat import Turn
from scoring.words.dictionary import Entry
from scoring.words.rack import Rack


class _Wits(NamedTuple):
    vocabulary: int
    """The largest SCOWL size that it knows."""
    notices: int
    """How many of the rack's words it thinks of before it settles for the best of them."""


_WITS = {
    Level.EASY: _Wits(vocabulary=20, notices=2),
    Level.NORMAL: _Wits(vocabulary=35, notices=6),
    Level.HARD: _Wits(vocabulary=50, notices=13),
}


def choose(rack: Rack, level: Level, random: Random) -> Entry:
    vocabulary, notices = _WITS[level]
    known = [entry for entry in rack.words() if entry.size <= vocabulary and not entry.coarse]
    known = known or rack.common_words()
    return max(random.sample(known, min(notices, len(known))), key=lambda entry: entry.hand)


def committed(round: Round, level: Level, random: Random) -> Round:
    """Return a new round in which the bot, in the second seat, has already played."""
    player, bot = round.seats
    played = replace(bot, turn=Turn.PLAYED, word=choose(round.rack, level, random).word)
    return replace(round, seats=(player, played), level=level, friendly=Friendly.SOLO)
