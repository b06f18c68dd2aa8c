"""`!poker woooo ggegg` and `!poker hand upper`."""

from collections.abc import Callable, Sequence

from bot.features.judge import views
from bot.messaging import reading
from bot.messaging.command import Arguments, Command, Option, Section
from bot.messaging.people import Place
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring import Hand
from scoring.wording import later
from scoring.words.lexicon import Lexicons


def commands(
    note: Callable[[Place, str, Sequence[Hand]], None], lexicons: Lexicons
) -> tuple[Command, ...]:
    """Return the commands, which tell `note` of all that they judge, best first."""

    async def judge(request: Request, words: Sequence[str]) -> Reply:
        hands = reading.hands(words)
        if len(hands) == 1:
            return views.one_word(request.say, hands[0], hands[0] in lexicons(request.say.code))
        hands.sort(reverse=True)
        note(request.place, request.say.code, hands)
        return Reply(views.judgement(request.say, hands))

    return (
        Command(
            "judge",
            later("Name the winner of two to {most} words, and why"),
            judge,
            Section.WORDS,
            syntax=later("first second [more]"),
            detail=later(
                "Any five letters will do. When typing, give the words alone, without `judge`."
            ),
            facts={"most": reading.MOST_WORDS, "more": reading.MOST_WORDS - 2},
            examples=("woooo ggegg", "apple happy mamma"),
            cues=("compare",),
            options=(
                Option("first", later("A five-letter word"), required=True),
                Option("second", later("The word that it plays against"), required=True),
                Option("more", later("Up to {more} more words")),
            ),
            from_text=_typed,
            from_fields=_in_fields,
        ),
        Command(
            "hand",
            later("Score one word"),
            judge,
            Section.WORDS,
            syntax=later("word"),
            detail=later(
                "You get its hand, the share of all strings that it beats, and whether a round "
                "would take it."
            ),
            examples=("upper",),
            cues=("define", "dictionary", "lookup", "check"),
            options=(Option("word", later("A five-letter word"), required=True),),
            from_text=_typed,
            from_fields=_in_fields,
        ),
    )


def _typed(request: Request, text: str) -> Arguments:
    return {"words": reading.words(text)}


def _in_fields(request: Request, fields: Arguments) -> Arguments:
    # Alone in a field, "or" is a try at a word, and not what stands between two.
    found = (reading.words(text) or reading.tokens(text) for text in fields.values())
    return {"words": [word for words in found for word in words]}
