"""`!poker woooo ggegg` and `!poker hand upper`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.features.judge import views
from bot.messaging import reading, refusals
from bot.messaging.command import LANGUAGE, Arguments, Command, Option, Section
from bot.messaging.markup import TWO_WORDS
from bot.messaging.people import Place
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers.views import allow_here
from bot.servers.words import ServerWords
from scoring import Hand
from scoring.wording import later

_WILD = Option("wild", later("A letter that counts as whichever makes the best hand"))


def commands(
    note: Callable[[Place, str, Sequence[Hand]], None], server_words: ServerWords
) -> tuple[Command, ...]:
    """Return `judge` and `hand`. They call `note` with the hands that they rank, best first."""

    async def judge(request: Request, words: Sequence[str], wild: str | None = None) -> Reply:
        say, language = request.say, request.language
        hands, lacking = reading.hands(words, language, wild)
        if lacking:
            request.notes.append(refusals.by_the_english_alphabet(say, lacking, language))
        if len(hands) == 1:
            reply = one_word(request, words[0], hands[0])
            # The buttons would give away a word in spoiler marks.
            return replace(reply, buttons=()) if request.in_spoilers else reply
        hands.sort(reverse=True)
        if wild and not any(hand.wild for hand in hands):
            request.notes.append(views.wild_unused(say))
        # Any word beats any other with the right wild letter, so those wins are not counted.
        if not (request.in_spoilers or wild):
            note(request.place, language, hands)
        return Reply(views.judgement(say, hands))

    def one_word(request: Request, typed: str, hand: Hand) -> Reply:
        say, lexicon = request.say, server_words.lexicon_for(request)
        if typed in lexicon:
            return views.one_word(say, hand, lexicon.dictionary, None)
        hint = refusals.good_elsewhere(say, typed, request.language)
        if hand.language != request.language:
            return views.one_word(say, hand, lexicon.dictionary, hint)
        accented = lexicon.dictionary.with_other_accents(hand.word)
        reply = views.one_word(
            say, hand, lexicon.dictionary, refusals.accents(say, accented) or hint
        )
        return replace(reply, buttons=(*reply.buttons, *allow_here(request, hand)))

    return (
        Command(
            "judge",
            later("Name the winner of two to {most} words, and why"),
            judge,
            Section.WORDS,
            syntax=later("first second [more]"),
            detail=later(
                "Any five letters will do. When typing, give the words alone, without `judge`. "
                "Add `wild s` to make each S count as whichever letter is best."
            ),
            facts={"most": reading.MOST_WORDS, "more": reading.MOST_WORDS - 2},
            # Translators: to be typed. Three everyday five-letter words of your language.
            examples=(TWO_WORDS, later("apple happy mamma")),
            cues=("compare",),
            options=(
                Option("first", later("A five-letter word"), required=True),
                Option("second", later("The word that it plays against"), required=True),
                Option("more", later("Up to {more} more words")),
                _WILD,
            ),
            from_text=_from_text,
            from_fields=_from_fields,
        ),
        Command(
            "hand",
            later("Score one word"),
            judge,
            Section.WORDS,
            syntax=later("word"),
            detail=later(
                "You get its hand, its place among real words, and whether a round would take it."
            ),
            # Translators: to be typed. An everyday five-letter word of your language.
            examples=(later("upper"),),
            cues=("define", "dictionary", "lookup", "check"),
            options=(Option("word", later("A five-letter word"), required=True), _WILD, LANGUAGE),
            from_text=_from_text,
            from_fields=_from_fields,
        ),
    )


def _words(request: Request, text: str) -> list[str]:
    between, language = request.vocabulary.connectives, request.language
    words = reading.words(text)
    return [w for w in words if w.lower() not in between or reading.is_judged(w, language)]


def _from_text(request: Request, text: str) -> Arguments:
    words, wild = reading.take_wild(request.vocabulary.with_english_wild(_words(request, text)))
    return {"words": words, "wild": wild}


def _from_fields(request: Request, fields: Arguments) -> Arguments:
    # Alone in a field, "or" is a mistyped word, and not a connective.
    texts = (text for name, text in fields.items() if name != _WILD.name)
    found = (_words(request, text) or reading.tokens(text) for text in texts)
    words, wild = reading.take_wild([word for words in found for word in words])
    given = fields.get(_WILD.name)
    return {"words": words, "wild": wild if given is None else reading.one_word(given)}
