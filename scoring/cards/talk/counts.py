"""Deciding whether a number counts cards, chips or tables, instead of being a rank."""

import re

from scoring.cards.talk.runs import EDGE, Run, Style, is_suited, size_of

_AMOUNT = re.compile(r"\d+/\d+|(?:10|\d\d?5)k|(?-i:\dk)|\dx", re.IGNORECASE)
"""Stakes, chips or the size of a bet: 2/5, 10k, 3x."""
COUNTED = ("card", "cards", "hand", "hands", "wins")


def may_be_a_count(run: Run, at: int, style: Style) -> bool:
    """Return whether a number counts something, or is unlike the cards beside it."""
    token, (before, after) = run.tokens[at], run.neighbours(at)
    if after is EDGE and run.following.word in COUNTED and not run.following.is_label:
        return True
    is_digit = at == 0 and size_of([token]) == 1 and not run.previous.is_label
    if is_digit and run.previous.word in ("hand", "table", "with", "in"):
        is_hand = not run.is_on_board and size_of([after]) == 1
        return not (is_hand or run.precedes_its_street())
    if size_of([token]) == 1 and (run.follows_its_street or run.precedes_its_street(at)):
        return False
    beside_suits = is_suited(before) or is_suited(after)
    if _AMOUNT.fullmatch(token.text):
        return True
    is_pair = len(token.text) == 2 and len(set(token.text)) == 1 and not run.is_on_board
    is_on_a_side = style.has_versus and token.section == "hands" and size_of([token]) == 2
    beside_a_hand = is_on_a_side and 2 in (size_of([before]), size_of([after]))
    return (beside_suits or beside_a_hand) and token.text.isdigit() and not is_pair
