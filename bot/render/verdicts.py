"""The judge's answers."""

from collections.abc import Sequence

from bot.render.text import lines, masked, ordinal, percent
from scoring import Hand, compare, explain
from scoring.ranking import places
from scoring.words.census import ALL_STRINGS, strings_beaten
from scoring.words.slurs import is_slur


def judgement(hands: Sequence[Hand]) -> str:
    """Return the headline, then a line for each word, best first. One word is appraised."""
    if len(hands) == 1:
        return _appraisal(hands[0])
    ranked = sorted(hands, reverse=True)
    rows = [_hand_line(hand) for hand in ranked]
    if len(ranked) > 2:
        # Ordinals, because Discord would renumber a list in which two share a place.
        rows = [f"{ordinal(place)} {row}" for place, row in zip(places(ranked), rows, strict=True)]
    return lines(headline(ranked), *rows)


def headline(ranked: Sequence[Hand]) -> str:
    """Return who wins among hands sorted best first, and what set them above the runner-up."""
    decider = compare(ranked[0], ranked[1]).decider
    if decider is None:
        return explain.tie([_bold(hand) for hand in ranked if hand == ranked[0]])
    return explain.win(_bold(ranked[0]), decider, explain.letter_name)


def _hand_line(hand: Hand) -> str:
    """Return a word, its letters grouped, and its category."""
    if is_slur(hand.word) or is_slur(hand.letters):
        return f"{masked(hand.word)} · {hand.category}"
    return f"{hand.word} · `{_grouped(hand)}` · {hand.category}"


def _grouped(hand: Hand) -> str:
    letters = hand.letters
    return " ".join([letter * letters.count(letter) for letter in dict.fromkeys(letters)])


def _holding(hand: Hand) -> str:
    """Return a hand in full: "a pair of Ps with E, R and U"."""
    return explain.holding(hand.category, hand.groups, explain.letter_name)


def _appraisal(hand: Hand) -> str:
    """Return what one word holds, and how good that is."""
    beaten = strings_beaten(hand)
    held = explain.category_phrase(hand.category) if is_slur(hand.word) else _holding(hand)
    return lines(
        f"{_bold(hand)} has {held}.",
        _hand_line(hand),
        f"It beats {percent(beaten, ALL_STRINGS)} of all {ALL_STRINGS:,} five-letter strings.",
    )


def _bold(hand: Hand) -> str:
    return f"**{masked(hand.word)}**"
