"""A hunt's ten rows: blank with a clue, filled, or shown as missed."""

from bot.features.hunt.rules.hunt import LAST_CLUE, Hunt, points_for
from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.markup import bold, lines, literal
from bot.play.seat import Seat
from scoring import Category, Hand, explain

LONGEST_NAME = 16
"""Short enough for a row to be one line on a phone."""

_SAYS_ENOUGH = (Category.TWO_PAIR, Category.FULL_HOUSE, Category.STRAIGHT)
"""The first clue for these is the hand's name alone. Most rows are a pair, which needs more."""


def rows(say: Language, hunt: Hunt) -> str:
    return lines(*(_row(say, hunt, row) for row in range(len(hunt.targets))))


def name_of(say: Language, seat: Seat) -> str:
    return literal(say, seat.name, LONGEST_NAME) or say("Someone")


def _row(say: Language, hunt: Hunt, row: int) -> str:
    points, hand = f"{points_for(row):>2}", hunt.hands[row]
    if row in hunt.filled:
        seat, find = hunt.finders.get(row, (None, None))
        finder = name_of(say, seat) if seat else say("A former player")
        hand = hunt.rack.score(find.word) if find else hand
        return f"`{points}` {verdicts.word_and_wilds(say, hand, bold(hand.spelled))} · {finder}"
    if not hunt.is_open:
        return f"`{points}` {verdicts.word_and_wilds(say, hand, hand.spelled)} · *{say('missed')}*"
    blanks = (hand.word[0] if hunt.level == LAST_CLUE else "").ljust(len(hand.word), "·")
    return f"`{points} {blanks}` {_clue(say, hand, hunt.level)}"


def _clue(say: Language, hand: Hand, level: int) -> str:
    def holding(groups: int) -> str:
        return explain.holding(say, hand.category, hand.groups[:groups], explain.letter_name)

    if hand.category in _SAYS_ENOUGH:
        return holding(2) if level else explain.category_phrase(say, hand.category)
    if level == 0 or hand.category is Category.FIVE_OF_A_KIND:
        return holding(1)
    # Translators: a clue, then one more letter of the word. A phone has room for about 20 letters.
    return say("{clue} with {letter}", clue=holding(1), letter=hand.groups[1].value)
