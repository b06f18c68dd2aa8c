"""How a command declares itself. Help, slash commands and the reference are made from this."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, Literal

from bot.language.catalogue import Language
from bot.language.vocabulary import vocabulary
from bot.messaging import reading
from bot.messaging.markup import Usage
from bot.messaging.mistakes import Pointer, TwoAnswers, UnknownChoice
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring import languages
from scoring.wording import later

Arguments = Mapping[str, Any]
"""Values by name: what a command's `run` gets as keywords, after the request."""

Action = Callable[..., Awaitable[Reply]]
"""Answers a button or a form. It gets the request, then the parts of the id after the first."""


class Section(IntEnum):
    """The headings that help lists commands under, in order."""

    PLAY = auto()
    WORDS = auto()
    BOARDS = auto()
    CARDS = auto()
    MORE = auto()


class WordsToJudge(Exception):
    """What follows a command's name turns out to be meant for the judge."""

    def __init__(self, words: list[str]) -> None:
        self.words = words


@dataclass(frozen=True)
class Option:
    """One argument, which is also a field of the slash command."""

    name: str
    description: str
    kind: Literal["text", "number", "person", "flag"] = "text"
    required: bool = False
    choices: tuple[str, ...] = ()
    labels: Mapping[str, str] = field(default_factory=dict)
    """What Discord shows for a choice, where that is not the choice itself."""
    read: Callable[[Request, str], Any] | None = None
    """Turns text into the value, or into None if it says nothing. It may raise a `Mistake`."""

    def value_of(self, request: Request, given: object) -> Any:
        if not isinstance(given, str):
            return given  # Discord has already made it a number, a person or a flag.
        if self.read:
            return self.read(request, given)
        return reading.choice(given, self.choices) if self.choices else given


PRIVATE = Option("private", later("Show it only to you"), "flag")
LANGUAGE = Option(
    "language",
    later("Another language than this server's"),
    choices=languages(),
    labels={code: vocabulary(code).own_name for code in languages()},
)
"""It sets the request's language, and is no argument."""
_SWITCH = ("on", "off")


def switch(name: str, description: str) -> Option:
    """Return an option that is `on` or `off`."""

    def read(request: Request, text: str) -> bool:
        chosen = reading.choice(text, _SWITCH)
        if chosen is None:
            raise UnknownChoice("", _SWITCH)
        return chosen == "on"

    return Option(name, description, choices=_SWITCH, read=read)


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    run: Callable[..., Awaitable[Reply]]
    section: Section
    order: int = 0
    """Its place in the section, where several features share one."""
    syntax: str = ""
    detail: str = ""
    facts: Mapping[str, int | str] = field(default_factory=dict)
    """What fills the placeholders in its descriptions."""
    examples: tuple[str, ...] = ()
    """Arguments that show it at work."""
    aliases: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    """Words that people try when they want this command. They get it as a suggestion."""
    pointers: Mapping[str, Pointer] = field(default_factory=dict)
    """Words for what one of its buttons does, and what to say to someone who types one."""
    recognises: Callable[[str], bool] | None = None
    """Whether text with no command is plainly this one's arguments."""
    claims: Callable[[str], bool] | None = None
    """For a name of five letters: whether a word after it is an argument, and not its rival."""
    options: tuple[Option, ...] = ()
    from_text: Callable[[Request, str], Arguments] | None = None
    """Reads what was typed, where that is more than the first option's value."""
    from_fields: Callable[[Request, Arguments], Arguments] | None = None
    """Reads the slash fields, where several make one argument."""
    buttons: Mapping[str, Action] = field(default_factory=dict)
    """By the first part of their ids. They have the command's limits. Released ids must stay."""
    askers_buttons: Mapping[str, Action] = field(default_factory=dict)
    """The same, for those that only one person may press. That person's id ends the button's."""
    moves: Mapping[str, Action] = field(default_factory=dict)
    """The buttons and forms of a game that is under way, which no new limit may cut short."""
    topics: tuple[str, ...] = ()
    """The parts of a language's vocabulary that its arguments may use."""
    anywhere: bool = False
    """Whether it works outside the channels that a server has chosen for play."""
    for_managers: bool = False
    private: bool = False
    """Whether its slash command is usually answered in private, and so should think in private."""

    def written(self, arguments: str, usage: Usage) -> str:
        """Return it with these arguments, as the reader would enter it."""
        if self.name == "judge":
            return usage.of_words(arguments)
        return usage(f"{self.name} {arguments}".strip())

    def worded(self, say: Language, description: str) -> str:
        """Return one of its descriptions in a language, with the facts filled in."""
        facts = {
            name: say.spelled(fact) if isinstance(fact, int) else fact
            for name, fact in self.facts.items()
        }
        return description and say(description, **facts)


def values_of(options: Iterable[Option], request: Request, given: Arguments) -> Arguments:
    """Return the value of each option that was given one."""
    return {
        option.name: value
        for option in options
        if (value := option.value_of(request, given.get(option.name))) is not None
    }


def named_values(options: Sequence[Option], request: Request, text: str) -> Arguments:
    """Read each option from what follows its name."""
    named = {option.name: option for option in options}
    stray, *parts = re.split(rf"(?i)(?<![^\s,])({'|'.join(named)})\b[:=]?", text)
    if unknown := reading.arguments(stray):
        raise UnknownChoice(unknown[0], tuple(named))
    given: dict[str, str] = {}
    for name, value in zip(map(str.lower, parts[::2]), parts[1::2], strict=True):
        value = re.sub(r"(?i)(\band|,)\s*$", "", value).strip()
        if name in given:
            raise TwoAnswers(f"{name} {given[name]}", f"{name} {value}")
        given[name] = value
    return values_of(options, request, given)


def pick(words: list[str], choices: Sequence[str]) -> str | None:
    """Take the one choice that these words name out of them, and return it."""
    found = list(dict.fromkeys(word.lower() for word in words if word.lower() in choices))
    if found[1:]:
        raise TwoAnswers(*found[:2])
    words[:] = [word for word in words if word.lower() not in choices]
    return next(iter(found), None)


def in_order(commands: Iterable[Command]) -> list[Command]:
    return sorted(commands, key=lambda command: (command.section, command.order))


def by_name(commands: Iterable[Command]) -> dict[str, Command]:
    """Return commands under their names and their aliases."""
    return {name: each for each in commands for name in (each.name, *each.aliases)}
