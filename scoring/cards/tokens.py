"""Splitting text into words, marks and labels, after rewriting common poker phrases."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scoring.cards import notation
from scoring.cards.errors import MayBeTalk, UnsupportedRange
from scoring.cards.keywords import FILLER, PAIRS, SECTIONS
from scoring.cards.notation import RANK, SUIT

_RANK = f"(?:{RANK})"
_START = rf"(?<![\w-]){_RANK}{{2}}[so]?"
"""A starting hand, such as AKs."""
_SUIT_NAME = "(?:spade|heart|diamond|club)"
_ONE_SUIT_FOR_ALL = re.compile(
    rf"(?i)\b(?!(?-i:a) {_RANK} (?:of )?[shdc])"  # In `a 2 of hearts`, there is no ace.
    rf"({_RANK}{{2,7}}|{_RANK}(?:[ ,-]+{_RANK}){{1,6}}),?(?: of)? ({_SUIT_NAME}s)\b"
)
_SPELLED_SUIT = re.compile(rf"(?i)\b{_RANK} {_SUIT_NAME}s?\b")
_COUNTED_SUIT = re.compile(rf"(?i)(?<![\w-])(?:a {_SUIT_NAME}|[2-4] {_SUIT_NAME}s?)\b")
"""As in `with a heart` and `K73, 2 spades`."""
_CARD = rf"{_RANK}{SUIT}?"
_HELD = rf"(?= (?:an? )?(?:\[?(?:{_CARD})+o?\b|\[?{_RANK}{SUIT}|pocket|{'|'.join(PAIRS)}))"
_HOLDS = rf"(?:(?:['’]ve|['’]s| have| has)? got| have| has| had| holds?| held| shows?){_HELD}"
_PLAYER = r"(?:i|we|you|he|she|they|(?:my |the |our )?(?:friend|buddy|opponent|opp|other guy))"
_NO_NAME = "|".join((*FILLER, *SECTIONS, "it", "nobody", "noone", "one", "neither", "deck"))
_PHRASES = (
    (r'\|\||[*`"]', " "),
    (r"hold\W?em", "holdem"),
    (r"pre[- ]flop", "preflop"),
    (r"\ball[- ]in\b", "allin"),
    (r"\bshow down\b", "showdown"),
    (r"\b(wins?|won) (?:if|when|between)\b", r"\1"),
    (rf"\b(?:an? )?(?:pocket )?pair of ({'|'.join(PAIRS)})\b", r"\1"),
    (rf"\b{_PLAYER}{_HOLDS}", "hand:"),
    (r"\bdealt to (\w+)", r"\1:"),
    (rf"(<@!?\d+>|\b(?!(?:{_NO_NAME})\b)(?:hero|villain|(?-i:[A-Z][a-z]{{2,}}))){_HOLDS}", r"\1:"),
    (rf"\b({_RANK}{{3}})r\b", r"\1"),
    (rf", ((?:an? )?(?:{_CARD}[ -]?){{3}})(?:on the )?flop\b(?!:| (?:{_CARD} ?){{3}})", r" on \1"),
    (r"\ba (?=random)|(?<=any) (?=two|2\b)", ""),
    (rf"\b((?:hand|player|seat) \d|hero|villain) (?=\[?{_RANK}(?:{RANK}|{SUIT}))", r"\1: "),
    (r"(?<=\w)[–—](?=\w)", "-"),
    (rf"(?<![\w-])({_RANK})[ -]?(?!\1)({_RANK}) ?(?:(s)uited|(o)ff(?:-?suit)?)\b", r"\1\2\3\4"),
    (rf"(?<![\w-])({_RANK})(?!\1)({_RANK}) ([so])(?= vs?\b| on\b|,|$)", r"\1\2\3"),
    (rf"(?<![\w-])({_RANK})-({_RANK}[so])(?![\w-])", r"\1\2"),
    (rf"({_START}) \+(?! ?\[?{_RANK}{SUIT})", r"\1+"),
    (rf"({_START}\+?)/(?={_RANK}{{2}}[so]?\b)", r"\1, "),
    (r"(?m:^ ?[-–—] )", ""),
    (r" [-–—/] ", ", "),
)
_SPACED_SPAN = re.compile(rf"(?i)({_START}) [-–—] (?={_RANK}{{2}}[so]?\b)")
_MARKED_RANGE = re.compile(rf"(?i)(?:(?:[<>]=|[≤≥]) ?|(?<=[ ,])[!<>-]){_RANK}{{2}}[so]?\b")
_TOKEN = re.compile(
    r"(?P<label><@!?\d+>:?|[^\W\d][\w'’]*(?:[ +]\d+)? ?:(?!\d?\.\d|\d+%))"
    r"|[,&|\n;\[\](){}]|[^\s,&|;\[\](){}]+"
)
_TRIMMINGS = "_~'‘’“”„«».!?:>#•–—=\\"


class Token(NamedTuple):
    text: str
    is_label: bool = False
    opens_sentence: bool = False
    """Whether a full stop, `!` or `?` comes just before the token."""


def tokens(text: str) -> Iterator[Token]:
    opens_sentence = False
    for found in _TOKEN.finditer(_plain(text)):
        # A hyphen at the end may be half of a range, and must not vanish.
        word = found[0].strip(_TRIMMINGS).lstrip("-")
        if found["label"]:
            yield Token(found[0].rstrip(" :"), True, opens_sentence)
        elif word.isdigit() and found[0][0] in "#:=":  # `#3` and `:3` are no threes.
            yield Token(found[0])
        elif word.strip("-/+"):
            yield Token(word, False, opens_sentence)
        opens_sentence = found[0][-1] in ".!?" and word.lower() not in ("vs", "v")


def _plain(text: str) -> str:
    counted = _COUNTED_SUIT.findall(text)
    if counted and len(counted) == len(_SPELLED_SUIT.findall(text)):
        raise MayBeTalk(counted[0])
    text = _without_list_numbers(notation.tidy(_ONE_SUIT_FOR_ALL.sub(_each_suited, text)))
    if re.search(r"(?i)\b(?:vs?|versus|against)\b", text):  # Or else the dash may stand for it.
        text = _SPACED_SPAN.sub(r"\1-", text)
    if marked := _MARKED_RANGE.search(text):
        raise UnsupportedRange(marked[0])
    for phrase, plainly in _PHRASES:
        text = re.sub(phrase, plainly, text, flags=re.IGNORECASE)
    return text


def _without_list_numbers(text: str) -> str:
    """Return `1. AK 2. QQ` as lines. A number out of sequence is a card that ends a sentence."""
    lines, number = [], 1
    while found := re.search(rf"(?<!\S){number}[.)] ", text):
        lines.append(text[: found.start()])
        text, number = text[found.end() :], number + 1
    return "\n".join((*lines, text))


def _each_suited(found: re.Match[str]) -> str:
    return " ".join(f"{rank} {found[2]}" for rank in re.findall(RANK, found[1], re.IGNORECASE))
