"""The picture of some words side by side. The reply's text says why the first one wins."""

from collections.abc import Sequence

from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.markup import masked
from bot.messaging.reply import Picture
from bot.pictures.scenes import Showdown, WordRow
from scoring import Hand


def picture(
    say: Language,
    winner: Hand | None,
    rows: Sequence[WordRow],
    rack_label: str = "",
    rack: str = "",
    key: str | None = None,
    wild: str | None = None,
) -> Picture:
    words = "; ".join(say.labelled(row.name, row.word or row.caption) for row in rows)
    title = verdicts.title(say, verdicts.plain_word(winner) if winner else None)
    scene = Showdown(title, rows, rack_label, rack, key, wild)
    return Picture("showdown.png", say("The words as letter tiles. {words}.", words=words), scene)


def tiles_of(hand: Hand | None) -> str:
    """Return a `WordRow`'s `word`."""
    return masked(hand.word, hand.language) if hand else ""


def wilds_in(hand: Hand) -> str:
    """Return a `WordRow`'s `wilds`."""
    letters = zip(hand.word, hand.played_as, strict=True)
    return "".join(new if old == hand.wild else " " for old, new in letters)
