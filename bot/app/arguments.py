"""Reading a command's arguments, which may name a language and may be typed in any language."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.messaging import reading
from bot.messaging.command import LANGUAGE, PRIVATE, Arguments, Command, WordsToJudge, values_of
from bot.messaging.mistakes import Mistake, OnlyBySlash, StrayWords
from bot.messaging.request import Request
from scoring import languages


def read_text(command: Command, request: Request, text: str) -> Arguments:
    if PRIVATE in command.options and PRIVATE.name in map(str.lower, reading.words(text)):
        raise OnlyBySlash(command.name)
    return _in_any_language(command, request, partial(_with_language, command, text=text))


def read_fields(command: Command, request: Request, fields: Arguments) -> Arguments:
    given = dict(fields)
    if LANGUAGE in command.options and LANGUAGE.name in given:
        request.language = reading.language_code(given.pop(LANGUAGE.name))
    return _in_any_language(command, request, partial(_of_fields, command, given=given))


def _in_any_language(
    command: Command, request: Request, read: Callable[[Request], Arguments]
) -> Arguments:
    """Return the arguments in the first language that reads every word, the server's first.

    Private help is in each person's own language, and people type what their help shows.
    """
    for code in dict.fromkeys((request.typed_in, *languages())) if command.topics else ():
        trial = replace(request, typed_in=code, notes=[])
        with suppress(Mistake, ValueError, WordsToJudge):
            arguments = read(trial)
            if not trial.notes:
                request.language = trial.language
                return arguments
    return read(request)


def _with_language(command: Command, request: Request, text: str) -> Arguments:
    if LANGUAGE not in command.options:
        return _of_text(command, request, text)
    named = reading.language_in(text, request.vocabulary.words(*command.topics))
    if named.codes and (named.rest or not command.options[0].required):
        trial = replace(request, language=named.codes[0], notes=[])
        arguments = _of_text(command, trial, named.rest)
        if named.introduced or not trial.notes:
            request.language = trial.language
            request.notes += trial.notes
            return arguments
    return _of_text(command, request, text)


def _of_text(command: Command, request: Request, text: str) -> Arguments:
    text = request.vocabulary.in_english(text, *command.text_topics)
    if command.from_text:
        return command.from_text(request, text)
    if command.options and command.options[0] is not PRIVATE:
        return values_of(command.options, request, {command.options[0].name: text})
    if stray := reading.arguments(text):
        raise StrayWords(" ".join(stray), command.name)
    return {}


def _of_fields(command: Command, request: Request, given: Arguments) -> Arguments:
    fields = {
        name: request.vocabulary.in_english(value, *command.text_topics)
        if isinstance(value, str)
        else value
        for name, value in given.items()
    }
    if command.from_fields:
        return command.from_fields(request, fields)
    return values_of(command.options, request, fields)
