"""The judge's answers."""

import re
from collections.abc import Sequence
from functools import cache
from urllib.parse import quote

from bot.language.catalogue import DEFAULT, Language
from bot.messaging import verdicts
from bot.messaging.controls import Button
from bot.messaging.markup import MASK, bold, lines, masked, sentences
from bot.messaging.reply import Reply
from scoring import Hand, explain, lexicon
from scoring.ranking import places
from scoring.words.dictionary import WIDE_SIZE, Dictionary
from scoring.words.slurs import is_slur

_WIKTIONARY = "https://{language}.wiktionary.org/wiki/{page}"
_BETWEEN_GROUPS = re.compile(r"(?<=(.))(?!\1|$)")
_category_label = cache(explain.category_label)


def judgement(say: Language, hands: Sequence[Hand]) -> str:
    """Return the headline, then a line for each word, best first. A lone word gets its worth."""
    if len(hands) == 1:
        return _appraisal(say, hands[0], lexicon(hands[0].language).dictionary)
    ranked = sorted(hands, reverse=True)
    # By identity, since anagrams are equal hands.
    shown = {id(hand): _masked(say, hand.spelled, hand.language) for hand in ranked}
    rows = [_hand_line(say, hand, shown[id(hand)]) for hand in ranked]
    if len(ranked) > 2:
        # Ordinals, because Discord would renumber a list in which two share a place.
        placed = zip(places(ranked), rows, strict=True)
        rows = [f"{say.ordinal(place)} {row}" for place, row in placed]
    return lines(verdicts.sentence(say, ranked, lambda hand: bold(shown[id(hand)])), *rows)


def one_word(say: Language, hand: Hand, dictionary: Dictionary, hint: str | None) -> Reply:
    """Return a word's worth, whether a round accepts the word, and a link to Wiktionary."""
    appraisal = _appraisal(say, hand, dictionary)
    if is_slur(hand.word, hand.language):
        return Reply(lines(appraisal, say("It can't be played in a round.")))
    text = lines(appraisal, sentences(_whether_playable(say, hand, dictionary), hint))
    if is_slur(hand.word, say.code):
        return Reply(text)
    # A search finds the page whatever its capitals, and German nouns have one.
    page = ("" if hand.language == DEFAULT else "Special:Search/") + quote(hand.spelled.lower())
    address = _WIKTIONARY.format(language=hand.language, page=page)
    return Reply(text, (Button(say("Look it up"), address, is_link=True),))


def wild_unused(say: Language) -> str:
    return say("None of these words has the wild letter.")


def _whether_playable(say: Language, hand: Hand, dictionary: Dictionary) -> str:
    entry = dictionary.get(hand.word)
    if hand.word in dictionary.own_words.banned:
        return say("This server has banned it, so it can't be played in a round.")
    if entry is None:
        return say("It isn't in my dictionary, so it can't be played in a round.")
    if entry.size == WIDE_SIZE:
        return say("It can be played in this server's rounds, but not in the daily or the run.")
    return say("It's in my dictionary, so it can be played in a round.")


def _masked(say: Language, text: str, language: str) -> str:
    """Return the text, masked if it is a slur in its own language or in the reader's."""
    shown = masked(text, language)
    return shown if say.code == language else masked(shown, say.code)


def _hand_line(say: Language, hand: Hand, shown: str) -> str:
    """Return the word as `shown`, its letters grouped unless they offend, and its category."""
    letters, category = hand.letters, _category_label(say, hand.category)
    if hand.wild:
        category = verdicts.label(say, hand)
    if MASK in shown or _masked(say, letters, hand.language) != letters:
        return f"{shown} · {category}"
    return f"{shown} · `{_BETWEEN_GROUPS.sub(' ', letters)}` · {category}"


def _appraisal(say: Language, hand: Hand, dictionary: Dictionary) -> str:
    """Return what one word holds, and its place among the dictionary's words."""
    shown = _masked(say, hand.spelled, hand.language)
    if MASK in shown:
        held = explain.category_phrase(say, hand.category)
    else:
        held = explain.holding(say, hand.category, hand.groups, explain.letter_name)
    if hand.wild:  # Its place among words with no wild letter would say little.
        return say(
            "{word} has {held}.", word=verdicts.word_and_wilds(say, hand, bold(shown)), held=held
        )
    better, total = dictionary.standing_of(hand)
    facts = {"place": say.ordinal(better + 1), "total": say.number(total)}
    return lines(
        say("{word} has {held}.", word=bold(shown), held=held),
        say("It ranks {place} among {total} real words.", **facts)
        if dictionary.get(hand.word)
        else say("It would rank {place} among {total} real words.", **facts),
    )
