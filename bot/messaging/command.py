"""How a command declares itself. Help, slash commands and the reference are made from this."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import IntEnum, auto
from typing import Any, Literal

from bot.language.catalogue import Language
from bot.messaging import reading
from bot.messaging.reply import Reply
from bot.messaging.request import Request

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
    read: Callable[[Request, str], Any] | None = None
    """Turns text into the value, or into None if it says nothing. It may raise a `Mistake`."""

    def value_of(self, request: Request, given: object) -> Any:
        if not isinstance(given, str):
            return given  # Discord has already made it a number, a person or a flag.
        if self.read:
            return self.read(request, given)
        return reading.choice(given, self.choices) if self.choices else given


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
    anywhere: bool = False
    """Whether it works outside the channels that a server has chosen for play."""
    for_managers: bool = False
    private: bool = False
    """Whether its slash command is usually answered in private, and so should think in private."""

    def read_text(self, request: Request, text: str) -> Arguments:
        if self.from_text:
            return self.from_text(request, text)
        return values_of(self.options, request, {each.name: text for each in self.options[:1]})

    def read_fields(self, request: Request, fields: Arguments) -> Arguments:
        if self.from_fields:
            return self.from_fields(request, fields)
        return values_of(self.options, request, fields)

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


def in_order(commands: Iterable[Command]) -> list[Command]:
    return sorted(commands, key=lambda command: (command.section, command.order))


def by_name(commands: Iterable[Command]) -> dict[str, Command]:
    """Return commands under their names and their aliases."""
    return {name: each for each in commands for name in (each.name, *each.aliases)}


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """Return the command that this is probably a slip for."""
    return next(iter(get_close_matches(typed, names, n=1, cutoff=0.75)), None)
