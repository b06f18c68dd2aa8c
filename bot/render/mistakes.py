"""What the bot says when a request cannot work: what happened, then what to do next."""

from bot import errors
from bot.render.spelling import bad_word, quoted
from bot.render.text import Usage
from scoring import BadWord
from scoring.explain import listing

Refusal = errors.Mistake | BadWord


def refusal(error: Refusal, usage: Usage) -> str:
    match error:
        case BadWord():
            return bad_word(error, usage)
        case errors.TooLong(limit):
            return f"That's too long for me. Keep it under {limit} characters."
        case errors.TooManyWords(count, limit):
            return f"That's {count} words, and I take up to {limit}. Drop {count - limit}."
        case errors.NoWords():
            return f"Give me five-letter words to judge, like {usage.judging()}."
        case errors.UnknownCommand(typed, None):
            return f"I don't know {quoted(typed)}. {usage('help')} lists my commands."
        case errors.UnknownCommand(typed, str(suggestion)):
            return f"I don't know {quoted(typed)}. {did_you_mean(suggestion, usage)}"
        case errors.UnknownChoice(typed, choices):
            options = listing([f"`{choice}`" for choice in choices], "or")
            return f"I don't know {quoted(typed)} here. Choose {options}."
        case errors.UnknownButton():
            return f"I don't know that button. {usage('help')} lists what I can do."
        case errors.TooFast(commands, seconds):
            return f"That's over {commands} commands in {seconds} seconds. Give me a moment."
    raise NotImplementedError(f"no wording for {type(error).__name__}")


def did_you_mean(command: str, usage: Usage) -> str:
    return f"Did you mean {usage(command)}?"


def apology(reference: str) -> str:
    return f"Sorry, that went wrong on my side. Try again, or give my owner the code `{reference}`."
