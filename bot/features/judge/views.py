"""The judge's answers."""

from collections.abc import Sequence

from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.markup import lines, masked
from bot.messaging.reply import Button, Reply
from scoring import Hand, explain
from scoring.ranking import places
from scoring.words.census import ALL_STRINGS, strings_beaten
from scoring.words.slurs import is_slur

_WIKTIONARY = "https://{language}.wiktionary.org/wiki/{word}"


def judgement(say: Language, hands: Sequence[Hand]) -> str:
    """Return the headline, then a line for each word, best first. One word is appraised."""
    if len(hands) == 1:
        return _appraisal(say, hands[0])
    ranked = sorted(hands, reverse=True)
    rows = [_hand_line(say, hand) for hand in ranked]
    if len(ranked) > 2:
        # Ordinals, because Discord would renumber a list in which two share a place.
        placed = zip(places(ranked), rows, strict=True)
        rows = [f"{say.ordinal(place)} {row}" for place, row in placed]
    return lines(verdicts.sentence(say, ranked), *rows)


def one_word(say: Language, hand: Hand, playable: bool) -> Reply:
    """Return a word's worth, whether a round would take it, and a way to look it up."""
    if is_slur(hand.word):
        return Reply(lines(_appraisal(say, hand), say("It can't be played in a round.")))
    verdict = (
        say("It's in my dictionary, so it can be played in a round.")
        if playable
        else say("It isn't in my dictionary, so it can't be played in a round.")
    )
    address = _WIKTIONARY.format(language=say.code, word=hand.word.lower())
    return Reply(
        lines(_appraisal(say, hand), verdict), (Button(say("Look it up"), address, is_link=True),)
    )


def _hand_line(say: Language, hand: Hand) -> str:
    """Return a word, its letters grouped, and its category."""
    word, letters, category = hand.word, hand.letters, explain.category_label(say, hand.category)
    if is_slur(word) or is_slur(letters):
        return f"{masked(word)} · {category}"
    grouped = " ".join([letter * letters.count(letter) for letter in dict.fromkeys(letters)])
    return f"{word} · `{grouped}` · {category}"


def _appraisal(say: Language, hand: Hand) -> str:
    """Return what one word holds, and how good that is."""
    if is_slur(hand.word):
        held = explain.category_phrase(say, hand.category)
    else:
        held = explain.holding(say, hand.category, hand.groups, explain.letter_name)
    return lines(
        say("{word} has {held}.", word=verdicts.in_bold(hand), held=held),
        _hand_line(say, hand),
        say(
            "It beats {share} of all {total} five-letter strings.",
            share=_share(say, strings_beaten(hand), ALL_STRINGS),
            total=say.number(ALL_STRINGS),
        ),
    )


def _share(say: Language, part: int, whole: int) -> str:
    """Return a share with as many decimals as it takes not to pass for 0% or 100%."""
    decimals = 0 if part in (0, whole) else 1
    while 0 < min(part, whole - part) * 10 ** (decimals + 2) < whole:
        decimals += 1
    return say.percent(part / whole, decimals)
