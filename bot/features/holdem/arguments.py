"""Reading what follows `holdem`."""

import re

from bot.features.holdem.rules import mistakes
from bot.features.holdem.rules.table import MOST_HANDS
from bot.messaging import reading
from bot.messaging.command import Arguments, pick
from bot.messaging.mistakes import StrayWords, TwoAnswers
from bot.messaging.request import Request
from bot.play.bot_levels import LEVELS, Level

_NAME = re.compile(r"(?i)\W*((texas|word) )?hold\W{0,2}em\b")
BETS = ("bet", "call", "fold", "raise", "allin", "all-in")
_FILLER = ("a", "an", "the", "with", "against", "for", "of", "on", "game", "table", "level", "you")
_FINDING = ("join", "start", "new", "play")
"""The table that the command shows has a button for each of these."""
_LEAVING = ("leave", "quit", "resign", "stop", "cancel", "end")
_COUNT = re.compile(r"(?:([0-9]{1,9}) ?)?(hands?|rounds?|bots?)\b|([0-9]{1,9})\b")


def names_the_game(text: str) -> bool:
    return bool(_NAME.match(text))


def from_text(request: Request, text: str) -> Arguments:
    text = _NAME.sub("", text, 1) if names_the_game(text) else text
    words = reading.arguments(text, *_FILLER, *_FINDING)
    if words and words[0].lower() in (*BETS, "check"):
        raise mistakes.TypedBet
    if any(map(reading.is_mention, words)):
        raise mistakes.NamedPeople
    if len(words) == 1 and words[0].lower() in _LEAVING:
        return {"leave": True}
    level = pick(words, LEVELS)
    rest = " ".join(reading.in_digits(words, range(1, MOST_HANDS))).lower()
    rest = re.sub(r"^(hands|bots) ([0-9]+)$", r"\2 \1", rest)
    if _COUNT.sub("", rest).strip() or re.search(r"(?<![\w<])-\d", text):
        raise StrayWords(_stray(rest, text), "holdem")
    counts: dict[str, int] = {}
    for number, unit, bare in _COUNT.findall(rest):
        name, count = "bots" if unit.startswith("bot") else "hands", int(number or bare or 1)
        if name in counts:
            raise TwoAnswers(str(counts[name]), str(count))
        counts[name] = count
    return {**counts, "level": level and Level(level)}


def _stray(rest: str, text: str) -> str:
    return " ".join(_COUNT.sub("", rest).split()) or text
