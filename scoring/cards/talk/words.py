"""Whether a token such as "a", "at" or "as" is meant as a word or as cards."""

import re

from scoring.cards.keywords import FILLER, GAPS, SECTIONS, VERSUS
from scoring.cards.sections import Placed
from scoring.cards.talk.runs import EDGE, NUMBER, Doubt, Run, Style, has_span, is_suited, size_of

_WORD = re.compile(
    r"a[♠♥♦♣♤♡❤♢♧]?|a[shdtx]|a+h+a*|a{3,}|(?:ah)+a?|asks?|act|ada|adas|tax|tat|jk"  # English
    r"|tas?|tata|tak|t?ja|jas|a?(?:ja)+j?|kas?|kaja|ato|tao|k{3,}",  # The other languages
    re.IGNORECASE,
)
"""Words, and laughter, that can be read as cards or as a range."""
_CHAT = ("k", "kk", "q")
"""Chat for "okay" and "que". They are such common ranks that only on a board are they doubted."""
_BOARDS = ("board", "flop", "runout")
_NOUNS = (*_BOARDS, "hand", "win", "winner", "showdown")
"""Words that "a" may be the article of."""


def is_plainly_cards(token: str) -> bool:
    """Return whether a token that spells cards could be neither a word nor a number."""
    is_capitals = token.isupper() and len(token) > 1
    return not NUMBER.fullmatch(token) and (is_capitals or not _WORD.fullmatch(token))


def may_be_a_word(run: Run, at: int, style: Style) -> bool:
    """Return whether a token is written as it would be if it were a word."""
    text, (_, after) = run.tokens[at].text, run.neighbours(at)
    is_first = run.previous is EDGE and at == 0
    if not (_WORD.fullmatch(text) or (run.is_on_board and text.lower() in _CHAT)):
        is_lower = text.isalpha() and text.islower() and "joker" not in text
        is_lower &= not is_suited(run.tokens[at])
        is_outer = after is EDGE or is_first
        return is_lower and is_outer and style.has_capital_ranks and not has_span(run.tokens[at])
    if text.islower() or (text.isupper() and style.is_shouted):
        return True
    opens_sentence = run.tokens[at].opens_sentence
    if text == "A" and after is EDGE:
        is_alone = at == 0 and run.following.word in (*FILLER, *SECTIONS)
        return is_alone or run.following.word in ("hand", "win", "winner")
    if text == "A":
        is_described = size_of(run.tokens) > 3 and run.following.word in _BOARDS
        is_unlike = is_suited(after) or (at == 0 and (size_of([after]) > 1 or is_described))
        return (is_unlike and run.is_on_board) or opens_sentence or run.precedes_its_street(at + 1)
    if text == "As" and after is EDGE and run.following.word == "the":
        return True
    if text.isupper() or text == "Ax" or not text.isalpha() or not text.istitle():
        return False
    if after is EDGE and run.following.word == "," and size_of(run.later[1:2]) == 1:
        after = run.later[1]  # As in `Ah, Kh`.
    is_only_suit = style.suited_tokens == 1
    return not is_suited(run.tokens[at]) or (
        (is_first or opens_sentence or is_only_suit) and not is_suited(after)
    )


def doubt_of_word(run: Run, at: int, style: Style) -> Doubt | None:
    """Return the doubt about a token that `may_be_a_word`, or None if it is a card after all."""
    token, places = run.tokens[at], run.places[at : at + 1]
    if _is_shown_for_talk(run, at, style):
        return Doubt(places, is_talk=True)
    if _is_shown_for_a_card(run, at, style):
        return None
    if token.word == "a":
        is_held = run.previous.opens_hand and run.previous.is_label  # As in `I have a K`.
        fits = any(_is_alike(token, each, style) for each in run.neighbours(at)) and not is_held
    else:
        fits = not is_suited(token) or style.suited_tokens > 1 or len(run.tokens) == 1
    return Doubt(places, may_keep=fits or token.text == "A", may_drop=True)


def _is_shown_for_talk(run: Run, at: int, style: Style) -> bool:
    """Return whether a word is the article of the cards after it, or the "at" of `at showdown`."""
    token, rest = run.tokens[at], run.tokens[at + 1 :]
    is_unlike = token.text.islower() and style.has_capital_ranks
    if token.word == "at":
        return is_unlike and not rest and run.following.word in ("the", "showdown")
    if token.word != "a":
        return False
    if not rest:
        is_before_a_noun = run.following.word in _NOUNS and not run.following.is_label
        return is_before_a_noun and at == 0 and token.text == "a" and not run.follows_its_street
    if run.precedes_its_street(at + 1):
        return token.text == "a" or style.is_shouted or token.opens_sentence
    if token.text == "A" and not style.is_shouted:
        return False
    if at == 0 and size_of(rest) == 3 and run.following.word == "flop":
        return True
    if at > 0:
        return is_suited(rest[0]) and run.dealt + size_of(run.tokens[:at]) >= 3
    is_added = run.is_on_board and run.dealt >= 3 and run.previous.word in ("and", "then", "with")
    if size_of(rest) == 1 and (run.follows_its_street or is_added):
        return True
    has_capitals = is_unlike and not all(each.text.isdigit() for each in rest)
    is_described = is_unlike and run.following.word in _BOARDS
    is_introduced = run.previous is not EDGE and (has_capitals or is_described)
    return is_suited(rest[0]) or size_of(rest[:1]) > 1 or is_introduced


def _is_shown_for_a_card(run: Run, at: int, style: Style) -> bool:
    """Return whether a word stands among cards written like it, where no word would."""
    token, (before, after) = run.tokens[at], run.neighbours(at)
    previous, following = run.previous, run.following
    is_closed = following is EDGE or following.word in (*GAPS, "on", "dead", "wild", "river")
    if len(run.tokens) == 1:
        if token.text == "A" and not style.is_shouted and run.precedes_its_street():
            return True
        is_named = run.follows_its_street or previous.word == "["
        is_one_card = size_of([token]) == 1 and (token.text != "a" or not style.has_capital_ranks)
        return is_named and is_one_card and (is_closed or token.text == "A")
    if after is EDGE:
        return is_closed and _is_alike(token, before, style)
    if not token.word.isalpha() or token.word == "a":
        return False
    is_opened = previous.is_label or previous.word in ("on", "[", *VERSUS)
    is_opened |= previous.word in SECTIONS and token.word != "as"  # Not `the board as Kd 7c 2s`.
    is_led = _is_alike(token, before, style) if at else is_opened and run.dealt == 0
    return is_led and _is_alike(token, after, style)


def _is_alike(word: Placed, card: Placed, style: Style) -> bool:
    """Return whether a word is written as the single card beside it is."""
    same_case = word.text.islower() != style.has_capital_ranks
    are_single = size_of([word]) == size_of([card]) == 1 and word.word != "jk"
    return same_case and are_single and is_suited(word) == is_suited(card)
