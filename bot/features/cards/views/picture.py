"""A reply about cards, with its picture."""

import re
from collections.abc import Sequence

from bot.language.catalogue import Language
from bot.messaging.card import RESULT
from bot.messaging.reply import Picture, Reply
from bot.pictures.scenes import CardRow, CardRows
from scoring.cards.card import written

_CARD = r"(?:(?:10|[2-9JQKA])[♠♥♦♣]|\bJoker\b)"
_RUN_OF_CARDS = re.compile(rf"{_CARD}(?: {_CARD})*")


def with_picture(
    say: Language, text: str, title: str, subtitle: str, rows: Sequence[CardRow]
) -> Reply:
    laid = "; ".join(f"{row.label} {written(row.cards)} {row.caption}".strip() for row in rows)
    alt = say(
        "Playing cards: {cards}. {title}. {subtitle}", cards=laid, title=title, subtitle=subtitle
    )
    picture = Picture("cards.png", alt.strip(), CardRows(title, subtitle, rows))
    # Outside code, suits turn into emoji, and the black ones vanish in a dark theme.
    return Reply(_RUN_OF_CARDS.sub(r"`\g<0>`", text), picture=picture, card=RESULT)
