"""The option by which a command names a language."""

from collections.abc import Container, Sequence

from bot.language.vocabulary import Named, code_of, take_languages, vocabulary
from bot.messaging.mistakes import TwoAnswers, UnknownChoice
from scoring import languages


def labels() -> dict[str, str]:
    return {code: vocabulary(code).own_name for code in languages()}


def one_in(text: str, words: Container[str] = ()) -> Named:
    named = take_languages(text, words)
    if named.codes[1:]:
        raise TwoAnswers(*named.codes[:2])
    return named


def only(text: str, others: Sequence[str] = ()) -> str:
    """Return the language that is all that some text names."""
    if code := code_of(text) or "".join(one_in(text).codes):
        return code
    raise UnknownChoice(text.strip(), (*languages(), *others))
