"""Refusing forms of poker with other decks or rankings, where the usual winner may be wrong."""

import re

from scoring.cards.errors import UnsupportedGame
from scoring.cards.notation import RANK

_NAMES = (
    r"short[ -]?deck|(?:6|six)[ -]?plus|6\+|triton",
    rf"(?:plo|omaha)[ /-]?[568](?:c|[ -]cards?)?(?![ -](?:{RANK})\b)|big[ -]?o",
    r"(?:[56]|five|six)[ -]?(?:c|cards?)[ -]?(?:plo|omaha)|[56]-?plo",
    r"hi(?:gh)?[ /-]?low?|h/l|(?:nl|fl|l)?o/?8|(?:8|eight)[ -]or[ -]better",
    r"razz|low[ -]?ball|(?:ace|deuce|a|2)[ -]to[ -](?:five|seven|5|7)|(?:triple|single)[ -]draw",
    r"stud8?|badugi|pineapple|courchevel|double[ -]board|r[ua]n it twice",
)
_VARIANT = re.compile(rf"(?<![^\W_])(?:{'|'.join(_NAMES)})(?![^\W_])", re.IGNORECASE)


def require_supported_game(text: str) -> None:
    """Raise `UnsupportedGame` if the text names short deck, five-card Omaha, hi-lo or the like."""
    if named := _VARIANT.search(text):
        raise UnsupportedGame(named[0])
