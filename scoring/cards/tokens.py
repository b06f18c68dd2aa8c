"""Cutting a spot into words, marks and labels, with a player's turns of phrase made plain."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from scoring.cards import notation
from scoring.cards.card import Rank, rank_name
from scoring.cards.errors import UnsupportedRange
from scoring.cards.notation import RANK, SUIT
from scoring.explain import Form
from scoring.wording import ENGLISH

_RANK = f"(?:{RANK})"
_START = rf"(?<![\w-]){_RANK}{{2}}[so]?"
"""A starting hand, such as AKs."""
_PAIRS = {rank_name(ENGLISH, rank, Form.SEVERAL): rank.letter * 2 for rank in Rank}
_ONE_SUIT_FOR_ALL = re.compile(
    rf"(?i)\b(?!(?-i:a) {_RANK} (?:of )?[shdc])"  # In `a 2 of hearts`, there is no ace.
    rf"((?:{_RANK}[ ,-]*){{2,7}})(?: of)? (spades|hearts|diamonds|clubs)\b"
)
_PHRASES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r'\|\||[*`"]', " "),
    (r"hold\W?em", "holdem"),
    (r"pre[- ]flop", "preflop"),
    (r"\ba (?=random)|(?<=any) (?=two|2\b)", ""),
    (rf"\b(on|flop|board|with):? (?-i:a) (?={_RANK}(?:{RANK}|{SUIT})+\b)", r"\1 "),
    (rf"\b(turn|river):? (?:is )?(?-i:an?) (?={_RANK}{SUIT}?\b)", r"\1 "),
    (rf"\b((?:hand|player|seat) \d|hero|villain) (?=\[?{_RANK}(?:{RANK}|{SUIT}))", r"\1: "),
    (rf"\bpocket ({'|'.join(_PAIRS)})\b", lambda found: _PAIRS[found[1].casefold()]),
    (r"(?<=\w)[–—](?=\w)", "-"),
    (rf"(?<![\w-])({_RANK})[ -]?({_RANK}) ?(?:(s)uited|(o)ff(?:-?suit)?)\b", r"\1\2\3\4"),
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


def tokens(text: str) -> Iterator[Token]:
    for found in _TOKEN.finditer(_plain(text)):
        if found["label"]:
            yield Token(found[0].rstrip(" :"), is_label=True)
        else:
            # A hyphen at the end may be half of a range, and must not vanish.
            word = found[0].strip(_TRIMMINGS).lstrip("-")
            if word.strip("-/+"):
                yield Token(word)


def _plain(text: str) -> str:
    text = notation.tidy(_ONE_SUIT_FOR_ALL.sub(_each_suited, text))
    if re.search(r"(?<!\S)1[.)] ", text):
        text = re.sub(r"(?<!\S)\d{1,2}[.)] ", "\n", text)
    if re.search(r"(?i)\b(?:vs?|versus|against)\b", text):  # Or else the dash may stand for it.
        text = _SPACED_SPAN.sub(r"\1-", text)
    if marked := _MARKED_RANGE.search(text):
        raise UnsupportedRange(marked[0])
    for phrase, plainly in _PHRASES:
        text = re.sub(phrase, plainly, text, flags=re.IGNORECASE)
    return text


def _each_suited(found: re.Match[str]) -> str:
    return " ".join(f"{rank} {found[2]}" for rank in re.findall(RANK, found[1], re.IGNORECASE))
