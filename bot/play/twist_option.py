"""The `twist` argument, which every game with a rack of twelve tiles takes."""

import re

from bot.messaging import reading
from bot.messaging.command import Option, pick
from bot.messaging.mistakes import WildIsDealt
from scoring import Twist
from scoring.wording import later

TWISTS = tuple(twist.value for twist in Twist)
TWIST = Option(
    "twist",
    later("lowball: the worst hand wins. key: one tile must be used. wild: one letter is wild"),
    choices=TWISTS,
    read=lambda request, text: Twist(text),
)

_OTHER_NAMES = {
    r"low[ -]ball": Twist.LOWBALL,
    r"key[ -]tiles?": Twist.KEY,
    r"wild(?:s|[ -]?(?:card|letter|tile)s?)|jokers?": Twist.WILD,
}


def take_twist(text: str, *filler: str) -> tuple[list[str], Twist | None]:
    """Return the text's other words, without `filler`, and the twist that the text names."""
    for pattern, twist in _OTHER_NAMES.items():
        text = re.sub(rf"(?i)\b(?:{pattern})\b", twist, text)
    if re.search(r"(?i)\bwild[\s:=]+[^\W\d]\W*$", text):
        raise WildIsDealt
    words = reading.arguments(text, "twist", *filler)
    name = pick(words, TWISTS)
    return words, Twist(name) if name else None
