"""Finding every token of a spot that spells cards but may be talk."""

from collections.abc import Iterator, Sequence

from scoring.cards.holding import cards_in
from scoring.cards.keywords import FILLER, SECTIONS, VERSUS
from scoring.cards.sections import Placed
from scoring.cards.talk.counts import COUNTED, may_be_a_count
from scoring.cards.talk.runs import (
    CARDS_BEFORE,
    EDGE,
    NUMBER,
    Doubt,
    Run,
    Style,
    is_suited,
    run_places,
    size_of,
    style_of,
)
from scoring.cards.talk.words import doubt_of_word, may_be_a_word


def doubts_in(tokens: Sequence[Placed]) -> list[Doubt]:
    """Return the tokens that spell cards and may have been meant as words or numbers."""
    style, found, dealt = style_of(tokens), list[Doubt](), 0
    padded = [EDGE, *(EDGE if each.word == "uneven" else each for each in tokens), EDGE]
    for places in run_places(tokens):
        start, stop = places.start, places.stop
        run = Run(places, tokens[start:stop], padded[start::-1], padded[stop + 1 :], dealt)
        within = [doubt for at in range(len(places)) if (doubt := _of_token(run, at, style))]
        meant = [each for at, each in enumerate(run.tokens) if not _is_talk(start + at, within)]
        if meant and (stray := _as_stray(run, meant, style)):
            # The stray doubt covers the whole run, so a lone token needs no doubt of its own.
            within = [each for each in within if each.is_talk or meant[1:]] + [stray]
        found += within
        dealt += size_of(meant) * run.is_on_board
    return found + list(_among_wilds(tokens))


def _of_token(run: Run, at: int, style: Style) -> Doubt | None:
    token, places = run.tokens[at], run.places[at : at + 1]
    if _is_a_whole_hand(run):
        return None
    if NUMBER.fullmatch(token.text) and may_be_a_count(run, at, style):
        return Doubt(places)
    if not may_be_a_word(run, at, style):
        return Doubt(places) if _is_unlike_its_board(run, at) else None
    return doubt_of_word(run, at, style)


def _is_a_whole_hand(run: Run) -> bool:
    """Return whether the run is one token that makes a whole hand: `KQ vs at`, `As vs Ks`."""
    previous, following = run.previous, run.following
    is_closed = following.word not in FILLER or following.is_label
    if len(run.tokens) > 1:
        return False
    if previous is EDGE or previous.word in VERSUS:
        return following.word in VERSUS or (previous is not EDGE and is_closed)
    return previous.opens_hand and is_closed and size_of(run.tokens) == 2


def _is_unlike_its_board(run: Run, at: int) -> bool:
    """Return whether a rank stands beside suited cards, or alone before a whole flop."""
    token, (before, after) = run.tokens[at], run.neighbours(at)
    is_bare = not (is_suited(token) or token.word.endswith(("x", "joker", "🃏")))
    if not (run.is_on_board and is_bare and size_of([token]) < 3):
        return False
    if run.follows_its_street or run.precedes_its_street(at):
        return False
    opens_board = at == 0 and run.dealt == 0
    return is_suited(before) or is_suited(after) or (opens_board and size_of([after]) > 2)


def _as_stray(run: Run, meant: Sequence[Placed], style: Style) -> Doubt | None:
    """Return a doubt for cards that talk cuts off from the rest, or a number that is no hand."""
    previous, size = run.previous, size_of(meant)
    if run.is_number and size < 3 and _is_an_aside(run):
        return Doubt(run.places)
    if run.follows_its_street or run.precedes_its_street(len(run.tokens) - len(meant)):
        return None
    lead = next(each for each in run.earlier if each.word not in FILLER or each.is_label)
    is_parted = previous.word in FILLER or previous.word in SECTIONS or meant[0].opens_sentence
    if run.is_on_board:
        is_added = run.dealt >= 3 and previous.word == "then"
        is_cut_off = size < 3 and run.following.word in (*FILLER, *SECTIONS)
        is_stray = is_parted and not is_added if run.dealt else is_cut_off and run.is_number
    else:
        is_stray = is_parted and bool(lead.parts) and lead.text != "a"
    is_named = previous.word in CARDS_BEFORE or SECTIONS.get(run.word_after) == "board"
    is_a_board = size > 2 and (is_named or not run.is_number)
    if is_stray and not is_a_board:
        return Doubt(run.places)
    if not run.is_number or size > 2 or lead is EDGE or lead.word in VERSUS:
        return None
    if run.tokens[0].section != "hands" or run.following.word in VERSUS:
        return None
    if previous.is_label:
        is_pair = len(set(cards_in(meant[0].parts))) < size
        is_extra = style.has_versus and run.earlier[1].word not in ("", *VERSUS)
        is_odd = is_extra or (style.suited_tokens > 0 and not is_pair)
        return Doubt(range(run.places.start - 1, run.places.stop)) if is_odd else None
    is_listed = previous.word in (",", "[")
    return Doubt(run.places) if style.has_versus and not is_listed else None


def _is_an_aside(run: Run) -> bool:
    """Return whether a run is in brackets beside cards, as a stack or a pot is: `KQ (55)`."""
    if (run.previous.word, run.following.word) != ("(", ")"):
        return False
    after = next(each for each in run.later[1:] if each.word not in ("[", "\n"))
    return bool(run.earlier[1].parts or (run.is_on_board and after.parts))


def _among_wilds(tokens: Sequence[Placed]) -> Iterator[Doubt]:
    """Yield doubts for the `a` in `wild 2 and a joker`, and the `5` in `wild 2 in 5 cards`."""
    padded = [EDGE, *tokens, EDGE]
    for at, token in enumerate(tokens):
        previous, following = padded[at], padded[at + 2]
        if token.section != "wild":
            continue
        is_article = token.text == "a" and not (previous.word in SECTIONS and following is EDGE)
        if is_article or (token.text.isdigit() and following.word in COUNTED):
            yield Doubt(range(at, at + 1), is_talk=following.word in ("joker", "jokers"))


def _is_talk(place: int, found: Sequence[Doubt]) -> bool:
    return any(each.is_talk and place in each.places for each in found)
