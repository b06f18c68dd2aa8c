"""Finding the tokens of a spot that spell cards but may be talk: "a", "at", "as", "2 cards"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.cards.card import Card
from scoring.cards.holding import cards_in
from scoring.cards.keywords import FILLER, JOINTS, SECTIONS, VERSUS
from scoring.cards.ranges import Span
from scoring.cards.sections import Placed

_WORD = re.compile(
    r"a[♠♥♦♣♤♡❤♢♧]?|a[shdctx]|a+h?a+h?a*|(?:ah)+a?|asks?|act|ada|adas|tax|tat|jk"  # English
    r"|tas?|tata|tak|t?ja|jas|a?(?:ja)+j?|kas?|kaja|ato|tao|k{3,}",  # The other languages
    re.IGNORECASE,
)
"""Words, and laughter, that can be read as cards or as a range."""
_NUMBER = re.compile(r"\d+(?:[/-]\d+)?[kx]?", re.IGNORECASE)
_AMOUNT = re.compile(r"\d+/\d+|\d+k|\dx")
"""Stakes, chips or the size of a bet: 2/5, 10k, 3x."""
_COUNTED = ("card", "cards", "hand", "hands", "wins")
_CARDS_BEFORE = {"turn": 3, "river": 4}
_EDGE = Placed("", "hands")
"""What stands before the first token and after the last."""


class Doubt(NamedTuple):
    """Some tokens that may be talk, and what may be made of them without asking."""

    places: range
    may_keep: bool = False
    """Whether they are cards if the spot is not whole without them."""
    may_drop: bool = False
    """Whether they are talk if the spot is not whole with them."""
    is_talk: bool = False
    """Whether the words around them show them for talk, as in `on a K72 flop`."""


class _Style(NamedTuple):
    """How a whole spot is written."""

    has_capital_ranks: bool
    is_shouted: bool
    has_versus: bool
    suited_tokens: int


class _Run(NamedTuple):
    """Tokens that spell cards, with nothing but spaces between them, and what surrounds them."""

    places: range
    tokens: Sequence[Placed]
    earlier: Sequence[Placed]
    """Nearest first."""
    later: Sequence[Placed]
    dealt: int
    """How many cards of the board come before it."""

    @property
    def previous(self) -> Placed:
        return self.earlier[0]

    @property
    def following(self) -> Placed:
        return self.later[0]

    @property
    def is_on_board(self) -> bool:
        return self.tokens[0].section in ("board", "later")

    @property
    def is_number(self) -> bool:
        return all(_NUMBER.fullmatch(each.text) for each in self.tokens)

    @property
    def follows_its_street(self) -> bool:
        """Whether a word before it says what it is: `turn 9`, `the river is a 4`, `dead 2c`."""
        word = next(each.word for each in self.earlier if each.word not in FILLER)
        is_due = self.dealt <= _CARDS_BEFORE.get(word, -1)
        return (is_due or SECTIONS.get(word) == "dead") and not self.tokens[0].opens_sentence

    @property
    def word_after(self) -> str:
        """The next word that could name a street, as in `K72 flop` and `9 on the turn`."""
        return next(each.word for each in self.later if each.word not in ("on", "the"))

    def precedes_its_street(self, at: int = 0) -> bool:
        """Return whether the tokens from `at` on are one card, which the next words name."""
        dealt = self.dealt + _size(self.tokens[:at]) - _opens_with_a(self.tokens[:at][-1:])
        return _size(self.tokens[at:]) == 1 and dealt == _CARDS_BEFORE.get(self.word_after)


def doubts(tokens: Sequence[Placed]) -> list[Doubt]:
    """Return the tokens that spell cards and may have been meant as words or numbers."""
    style, found, dealt = _style_of(tokens), list[Doubt](), 0
    padded = [_EDGE, *tokens, _EDGE]
    for places in _runs_in(tokens):
        start, stop = places.start, places.stop
        run = _Run(places, tokens[start:stop], padded[start::-1], padded[stop + 1 :], dealt)
        within = [doubt for at in range(len(places)) if (doubt := _of_token(run, at, style))]
        meant = [each for at, each in enumerate(run.tokens) if not _is_talk(start + at, within)]
        if meant and (stray := _as_stray(run, meant, style)):
            # What is left of a stray run may be dropped whole, so one token needs no second doubt.
            within = [each for each in within if each.is_talk or meant[1:]] + [stray]
        found += within
        dealt += _size(meant) * run.is_on_board
    return found


def is_plainly_cards(token: str) -> bool:
    """Return whether a token that spells cards could be neither a word nor a number."""
    is_capitals = token.isupper() and len(token) > 1
    return not _NUMBER.fullmatch(token) and (is_capitals or not _WORD.fullmatch(token))


def _as_stray(run: _Run, meant: Sequence[Placed], style: _Style) -> Doubt | None:
    """Doubt a few cards that talk has parted from the rest, and a number that opens no hand."""
    previous, size = run.previous, _size(meant)
    if run.follows_its_street or run.precedes_its_street(len(run.tokens) - len(meant)):
        return None
    lead = next(each for each in run.earlier if each.word not in FILLER or each.is_label)
    is_parted = previous.word in FILLER or previous.word in SECTIONS or meant[0].opens_sentence
    if run.is_on_board:
        is_added = run.dealt >= 3 and previous.word == "then"
        is_stray = is_parted and run.dealt > 0 and not is_added
    else:
        is_stray = is_parted and bool(lead.parts)
    is_a_board = size > 2 and (not run.is_number or SECTIONS.get(run.word_after) == "board")
    if is_stray and not is_a_board:
        return Doubt(run.places)
    if not run.is_number or size > 2 or lead is _EDGE or lead.word in VERSUS:
        return None
    if previous.word == "(" and run.earlier[1].parts:  # A stack, as in `KQ (55) vs AJ (45)`.
        return Doubt(run.places)
    if run.tokens[0].section != "hands" or run.following.word in VERSUS:
        return None
    if previous.is_label:
        is_pair = len(set(cards_in(meant[0].parts))) < size
        is_extra = style.has_versus and run.earlier[1].word not in ("", *VERSUS)
        is_odd = is_extra or (style.suited_tokens > 0 and not is_pair)
        return Doubt(range(run.places.start - 1, run.places.stop)) if is_odd else None
    is_listed = previous.word in (",", "[")
    return Doubt(run.places) if style.has_versus and not is_listed else None


def _of_token(run: _Run, at: int, style: _Style) -> Doubt | None:
    token, places = run.tokens[at], run.places[at : at + 1]
    if _is_a_whole_hand(run):
        return None
    if _NUMBER.fullmatch(token.text):
        return Doubt(places) if _may_be_a_count(run, at) else None
    if not _may_be_a_word(run, at, style):
        return None
    if _is_shown_for_talk(run, at, style):
        return Doubt(places, is_talk=True)
    if _is_shown_for_a_card(run, at, style):
        return None
    if token.word == "a":
        is_held = run.previous.opens_hand and run.previous.is_label  # As in `I have a K`.
        fits = any(_is_alike(token, each, style) for each in _neighbours(run, at)) and not is_held
    else:
        fits = not _is_suited(token) or style.suited_tokens > 1 or len(run.tokens) == 1
    return Doubt(places, may_keep=fits or token.text == "A", may_drop=True)


def _is_a_whole_hand(run: _Run) -> bool:
    """Return whether the run is one token that is all of a side: `KQ vs at`, `As vs Ks`."""
    previous, following = run.previous, run.following
    is_closed = following.word not in FILLER or following.is_label
    if len(run.tokens) > 1:
        return False
    if previous is _EDGE or previous.word in VERSUS:
        return following.word in VERSUS or (previous is not _EDGE and is_closed)
    return previous.opens_hand and is_closed and _size(run.tokens) == 2


def _may_be_a_count(run: _Run, at: int) -> bool:
    """Return whether a number counts something, or is unlike the cards beside it."""
    token, (before, after) = run.tokens[at], _neighbours(run, at)
    if after is _EDGE and run.following.word in _COUNTED and not run.following.is_label:
        return True
    if run.follows_its_street or run.precedes_its_street(at):
        return False
    beside_suits = _is_suited(before) or _is_suited(after)
    if _AMOUNT.fullmatch(token.text):
        return not (token.text.endswith("x") and any(map(_is_suited, run.tokens)))
    is_pair = len(token.text) == 2 and len(set(token.text)) == 1 and not run.is_on_board
    return beside_suits and token.text.isdigit() and not is_pair


def _may_be_a_word(run: _Run, at: int, style: _Style) -> bool:
    """Return whether a token is written as it would be if it were a word."""
    text, (_, after) = run.tokens[at].text, _neighbours(run, at)
    is_first = run.previous is _EDGE and at == 0
    if not _WORD.fullmatch(text) or text.lower() == "aa":
        # Beside ranks in capitals, "k" and "kk" are okay, and "q" is "que".
        is_lower = text.isalpha() and text.islower() and not _is_suited(run.tokens[at])
        is_outer = after is _EDGE or is_first
        return is_lower and is_outer and style.has_capital_ranks and not _has_span(run.tokens[at])
    if text.islower() or (text.isupper() and style.is_shouted):
        return True
    opens_sentence = run.tokens[at].opens_sentence
    if text == "A" and after is _EDGE:
        return at == 0 and (run.following.word in FILLER or run.following.word in SECTIONS)
    if text == "A":
        is_unlike = _is_suited(after) or (at == 0 and _size([after]) > 1)
        return (is_unlike and run.is_on_board) or opens_sentence or run.precedes_its_street(at + 1)
    if text.isupper() or text == "Ax" or not text.isalpha() or not text.istitle():
        return False
    if after is _EDGE and run.following.word == "," and _size(run.later[1:2]) == 1:
        after = run.later[1]  # As in `Ah, Kh`.
    is_only_suit = style.suited_tokens == 1
    return not _is_suited(run.tokens[at]) or (
        (is_first or opens_sentence or is_only_suit) and not _is_suited(after)
    )


def _is_shown_for_talk(run: _Run, at: int, style: _Style) -> bool:
    """Return whether a word is the article of the cards after it, or the "at" of `at showdown`."""
    token, rest = run.tokens[at], run.tokens[at + 1 :]
    is_unlike = token.text.islower() and style.has_capital_ranks
    if token.word == "at":
        return is_unlike and not rest and run.following.word in ("the", "showdown")
    if token.word != "a" or not rest:
        return False
    if run.precedes_its_street(at + 1):
        return token.text == "a" or style.is_shouted or token.opens_sentence
    if at == 0 and _size(rest) == 3 and run.following.word == "flop":
        return True
    if token.text == "A" and not style.is_shouted:
        return False
    if at > 0:
        return _is_suited(rest[0]) and run.dealt + _size(run.tokens[:at]) >= 3
    is_added = run.is_on_board and run.dealt >= 3 and run.previous.word in ("and", "then", "with")
    if _size(rest) == 1 and (run.follows_its_street or is_added):
        return True
    has_capitals = is_unlike and not all(each.text.isdigit() for each in rest)
    is_described = is_unlike and run.following.word in ("board", "runout")
    is_introduced = run.previous is not _EDGE and (has_capitals or is_described)
    return _is_suited(rest[0]) or _size(rest[:1]) > 1 or is_introduced


def _is_shown_for_a_card(run: _Run, at: int, style: _Style) -> bool:
    """Return whether a word stands among cards written like it, where no word would."""
    token, (before, after) = run.tokens[at], _neighbours(run, at)
    previous, following = run.previous, run.following
    is_closed = following is _EDGE or following.word in (*JOINTS, "on", "dead", "wild", "river")
    if len(run.tokens) == 1:
        is_named = run.follows_its_street or previous.word == "["
        is_one_card = _size([token]) == 1 and (token.text != "a" or not style.has_capital_ranks)
        return is_named and is_one_card and (is_closed or token.text == "A")
    if after is _EDGE:
        return is_closed and _is_alike(token, before, style)
    if not token.word.isalpha() or token.word == "a":
        return False
    is_opened = previous.is_label or previous.word in ("on", "[", *VERSUS)
    is_opened |= previous.word in SECTIONS and token.word != "as"  # Not `the board as Kd 7c 2s`.
    is_led = _is_alike(token, before, style) if at else is_opened and run.dealt == 0
    return is_led and _is_alike(token, after, style)


def _is_alike(word: Placed, card: Placed, style: _Style) -> bool:
    """Return whether a word is written as the single card beside it is."""
    same_case = word.text.islower() != style.has_capital_ranks
    return same_case and _size([word]) == _size([card]) == 1 and _is_suited(word) == _is_suited(card)


def _style_of(tokens: Sequence[Placed]) -> _Style:
    words = [each.text for each in tokens if not each.parts and each.text.isalpha()]
    cards = [each for each in tokens if each.parts]
    return _Style(
        has_capital_ranks=any(re.search("[AKQJT]", each.text) for each in cards),
        is_shouted=any(word.isupper() and word.lower() not in VERSUS for word in words)
        and not any(word.islower() and word not in (*VERSUS, "hand") for word in words),
        has_versus=any(each.word in VERSUS for each in tokens),
        suited_tokens=sum(map(_is_suited, cards)),
    )


def _runs_in(tokens: Sequence[Placed]) -> Iterator[range]:
    start = 0
    for at, token in enumerate((*tokens, _EDGE)):
        if not token.parts or token.opens_sentence:
            if start < at:
                yield range(start, at)
            start = at if token.parts else at + 1


def _neighbours(run: _Run, at: int) -> tuple[Placed, Placed]:
    padded = [_EDGE, *run.tokens, _EDGE]
    return padded[at], padded[at + 2]


def _opens_with_a(tokens: Sequence[Placed]) -> bool:
    return bool(tokens) and tokens[0].word == "a"


def _is_talk(place: int, found: Sequence[Doubt]) -> bool:
    return any(each.is_talk and place in each.places for each in found)


def _is_suited(token: Placed) -> bool:
    return any(isinstance(card, Card) for card in cards_in(token.parts))


def _has_span(token: Placed) -> bool:
    return any(isinstance(part, Span) for part in token.parts)


def _size(tokens: Sequence[Placed]) -> int:
    return sum(2 if _has_span(each) else len(cards_in(each.parts)) for each in tokens)
