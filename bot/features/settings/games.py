"""Reading which games to switch on or off."""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from bot.messaging import reading
from bot.messaging.mistakes import TwoAnswers, UnknownChoice
from bot.messaging.request import Request

_SWITCHES = {"on": True, "off": False}


def switches(games: Sequence[str], request: Request, text: str) -> dict[str, bool] | None:
    """Read `holdem run off`, `off holdem` or `all off daily on`. A later switch overrules."""
    words = [reading.squashed(word) for word in reading.arguments(text, "the", "real", "game")]
    switch_leads = bool(words) and words[0] in _SWITCHES
    found: dict[str, bool] = {}
    groups = [list(run) for _, run in groupby(words, _SWITCHES.__contains__)]
    for first, second in zip_longest(groups[::2], groups[1::2], fillvalue=list[str]()):
        named, switch = (second, first) if switch_leads else (first, second)
        if unknown := [name for name in named or [""] if name not in (*games, "all")]:
            raise UnknownChoice(unknown[0], (*games, "all"))
        if not switch:
            raise UnknownChoice("", tuple(_SWITCHES))
        if len(set(switch)) > 1:
            raise TwoAnswers(*_SWITCHES)
        found |= dict.fromkeys(games if "all" in named else named, _SWITCHES[switch[0]])
    return found or None
