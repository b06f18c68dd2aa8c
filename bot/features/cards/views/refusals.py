"""The sentence for each mistake in a card command."""

from bot.features.cards import mistakes
from bot.language.catalogue import Language
from bot.language.vocabulary import BETWEEN, CARDS
from bot.messaging.markup import Usage, bold, lines
from bot.messaging.refusals import unknown_choice
from bot.messaging.spelling import quoted
from bot.messaging.verdicts import as_sentence
from scoring.cards import errors
from scoring.cards.card import DECK


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case errors.UnknownWild(text=text):
            return say(
                "{typed} can't be wild. Use a rank, `one-eyed-jacks` or `suicide-king`.",
                typed=quoted(say, text),
            )
        case errors.UnsupportedRange(text=text):
            return say(
                "I can't read {typed} as a range. I take `AA`, `AKs`, `AKo`, `AK`, `QQ+`, `ATs+`, "
                "`22-99`, `A2s-A5s`, `AhKx`, and lists such as `TT+, AKs`.",
                typed=quoted(say, text),
            )
        case errors.UnsupportedGame(text=text):
            return say(
                "{typed} isn't supported. I know Hold'em and four-card Omaha, played for the high "
                "hand with a full deck.",
                typed=quoted(say, text),
            )
        case errors.MayBeTalk(text=text):
            return say(
                "I can't tell whether {typed} is talk or a card. Leave it out, or write each card "
                "like `Ah` or `2s`.",
                typed=quoted(say, text),
            )
        case mistakes.WhichReading(command, readings, uneven):
            return lines(
                say("Those hands differ in size, so I name no winner. Send what you mean:")
                if uneven
                else say("I can read that in more than one way. Send the one that you mean:")
                if readings[1:]
                else say("I'm not sure how to read that. If this is what you mean, send it:"),
                *(
                    f"- {usage(say, f'{command} {reading}', BETWEEN, CARDS)}"
                    for reading in readings
                ),
            )
        case mistakes.RangeInShowdown(range, None):
            return say(
                "{range} stands for many hands, and a showdown needs one. Give its cards.",
                range=bold(range),
            )
        case mistakes.RangeInShowdown(range, spot):
            return say(
                "{range} stands for many hands, and a showdown needs one. Give its cards, or ask "
                "for the chances: {equity}.",
                range=bold(range),
                equity=usage(say, f"equity {spot}", BETWEEN, CARDS),
            )
        case mistakes.UnclearNames():
            return say(
                "I can't tell who is in the cut. Mention each person, or give the names alone with "
                "commas between: {example}.",
                example=usage(say, "cut Ann, Ben, Chi"),
            )
        case errors.UnknownCard(text=text):
            return say(
                "{typed} isn't a card. Write a rank and a suit, like `As`, `10h` or `K♦`.",
                typed=quoted(say, text),
            )
        case errors.BadCards():
            return as_sentence(say, error.clause(say))  # These quote no typed text.
        case mistakes.NoCards(example):
            return say(
                "Give me some cards, like {example}.", example=usage(say, example, BETWEEN, CARDS)
            )
        case mistakes.CannotDeal(given, most):
            return say.plural(
                "I can take from 1 to {count} card, not {given}. Try {example}.",
                "I can take from 1 to {count} cards, not {given}. Try {example}.",
                most,
                given=given,
                example=usage(say, "deal 7"),
            )
        case mistakes.CannotCut(given, most):
            return say.plural(
                "I can take from 2 to {count} name, not {given}. Try {example}.",
                "I can take from 2 to {count} names, not {given}. Try {example}.",
                most,
                given=given,
                example=usage(say, "cut Ann Ben Chi"),
            )
        case mistakes.UnknownDeal(typed, choices):
            counts = say("1 to {most}", most=len(DECK))
            return unknown_choice(say, typed, [f"`{each}`" for each in (counts, *choices)])
        case mistakes.UnknownCategory(typed):
            example = usage.named(say, "why", say("full house vs pair"))
            if not typed:
                return say("Name two kinds of hand. Try {example}.", example=example)
            return say(
                "{typed} isn't a kind of hand. Try {example}.",
                typed=quoted(say, typed),
                example=example,
            )
    return None
