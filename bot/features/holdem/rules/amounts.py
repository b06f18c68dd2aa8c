"""Reading the size of a raise."""

import re
import unicodedata

from bot.features.holdem.rules import mistakes
from bot.features.holdem.rules.betting import Betting, Size

_NAMES = {
    Size.MINIMUM: "min|minimum",
    Size.HALF_POT: "(half|1[/\N{FRACTION SLASH}]2)( ?(the )?pot)?",
    Size.POT: "(full |the )?pot",
    Size.ALL_IN: "all([ -]?in)?|max|maximum|shove",
}
_AROUND = re.compile(r"^(raise |bet )?(to )?| chips?$")
_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}([ ,.'’][0-9]{3})+")
_THOUSANDS = re.compile(r"([0-9]+(?:[.,][0-9]{1,3})?) ?k")


def total_of(text: str, betting: Betting) -> int:
    """Return the total that a number, or the name of a size, raises to."""
    if not betting.raises:
        raise mistakes.CannotRaise
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().split()).rstrip(".!")
    plain, total = _AROUND.sub("", plain), 0
    for size, names in _NAMES.items():
        if re.fullmatch(names, plain):
            return betting.sized(size)
    if _NUMBER.fullmatch(plain):
        total = int(re.sub(r"\D", "", plain))
    elif thousands := _THOUSANDS.fullmatch(plain):
        total = round(1000 * float(thousands[1].replace(",", ".")))
    if total not in betting.raises:
        raise mistakes.BadAmount(text, betting.raises)
    return total
