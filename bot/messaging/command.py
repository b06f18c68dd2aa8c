"""How a command is declared. Help, slash commands and the reference are built from this."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import cached_property
from typing import Any, Literal, NamedTuple
from unicodedata import normalize

from bot.language.catalogue import Language
from bot.language.vocabulary import BETWEEN, COMMANDS, OPTIONS, vocabulary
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
"""Answers a button or a form. Called with the request, then each part of the id but the first."""


class Section(IntEnum):
    """The headings that help lists commands under, in order."""

    PLAY = auto()
    WORDS = auto()
    BOARDS = auto()
    CARDS = auto()
    MORE = auto()


class WordsToJudge(Exception):
    """Raised when a command's name and arguments turn out to be words to judge."""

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
    topics: tuple[str, ...] = ()
    """The vocabulary of this value alone, in a command that also takes free text."""
    holds: tuple[str, ...] = ()
    """The other options' names that, typed after this one, are part of its value."""

    def value_of(self, request: Request, given: object) -> Any:
        if not isinstance(given, str):
            return given  # Discord has already made it a number, a person or a flag.
        given = request.vocabulary.in_english(given, *self.topics)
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
"""Sets `Request.language`, and is not passed to the command's `run`."""
_SWITCH = ("on", "off")


def switch(name: str, description: str) -> Option:
    """Return an option that is `on` or `off`."""

    def read(request: Request, text: str) -> bool:
        chosen = reading.choice(text, _SWITCH)
        if chosen is None:
            raise UnknownChoice("", _SWITCH)
        return chosen == "on"

    return Option(name, description, choices=_SWITCH, read=read, topics=(OPTIONS,))


class Pitch(NamedTuple):
    """A game's line and button on the first screen."""

    line: str
    label: str
    button_id: str = ""
    """Without one, the button runs the game's command with no arguments."""
    needs_others: bool = False


CARD_TABLE = "cards"
"""The one name under which a server switches off every command for real cards."""

RUN = "run"
"""The action of a button that runs the command which the rest of its id names."""


@dataclass(frozen=True)
class Command:
    """One command: its help, its arguments, its buttons and who may use it."""

    name: str
    summary: str
    run: Callable[..., Awaitable[Reply]]
    section: Section
    order: int = 0
    """The command's position within its section of help."""
    syntax: str = ""
    detail: str = ""
    facts: Mapping[str, int | str] = field(default_factory=dict)
    """Values for the placeholders in the descriptions.

    A number is worded by `Language.spelled`. A string holds a command's arguments, and is shown
    as the reader would type them.
    """
    examples: tuple[str, ...] = ()
    """Example arguments, shown in help."""
    aliases: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()
    """Words that people try when they want this command. Typing one suggests the command."""
    pointers: Mapping[str, Pointer] = field(default_factory=dict)
    """Words that name a button's action, each with the reply for someone who types it."""
    recognises: Callable[[str], bool] | None = None
    """Returns whether text with no command name is plainly this command's arguments."""
    claims: Callable[[str], bool] | None = None
    """For a five-letter name: whether the next word is an argument, and not a word to judge."""
    options: tuple[Option, ...] = ()
    from_text: Callable[[Request, str], Arguments] | None = None
    """Parses typed arguments. Without it, all the text is the first option's value."""
    from_fields: Callable[[Request, Arguments], Arguments] | None = None
    """Parses the slash fields, for a command that combines several into one argument."""
    buttons: Mapping[str, Action] = field(default_factory=dict)
    """Handlers by id prefix, under the command's access rules. Released prefixes must stay."""
    askers_buttons: Mapping[str, Action] = field(default_factory=dict)
    """Like `buttons`, for those that only one person may press. The id ends with that person's."""
    moves: Mapping[str, Action] = field(default_factory=dict)
    """Like `buttons`, for a game under way. A change of play channels does not block these."""
    on_a_person: str = ""
    """The command's name in a person's context menu. The person is its first option."""
    pitch: Pitch | None = None
    """How the first screen offers a game."""
    shows_ladder: bool = False
    """Whether the command's help ends with which hand beats which."""
    topics: tuple[str, ...] = ()
    """The parts of a language's vocabulary that its arguments may use."""
    anywhere: bool = False
    """Whether the command works outside the channels that a server has chosen for play."""
    for_managers: bool = False
    private: bool = False
    """Whether the slash command usually answers in private, and so is deferred in private."""
    in_slash: bool = True
    """Whether the command has a subcommand of `/poker`. If not, `/poker help` runs it."""

    @cached_property
    def game(self) -> str | None:
        """The name that switches the command off. The card table has one name for all of it."""
        return {Section.PLAY: self.name, Section.CARDS: CARD_TABLE}.get(self.section)

    @property
    def text_topics(self) -> tuple[str, ...]:
        """The vocabulary for the arguments as a whole: none, if each option has its own."""
        return () if any(option.topics for option in self.options) else self.topics

    def outlined(self, say: Language, usage: Usage) -> str:
        """Return the command with its syntax."""
        return self._written(say, usage, self.worded(say, self.syntax))

    def example(self, say: Language, usage: Usage, arguments: str) -> str:
        """Return the command with one of its `examples`, as the reader would type it."""
        needs_own_words = self.topics and not usage.needs_verb and say(arguments) == arguments
        own = say.typed(arguments, *self.topics) if needs_own_words else say(arguments)
        return self._written(say, usage, own)

    def worded(self, say: Language, description: str) -> str:
        """Return one of the command's descriptions, translated and with `facts` filled in."""
        facts = {
            name: say.spelled(fact) if isinstance(fact, int) else say.typed(fact)
            for name, fact in self.facts.items()
            if name in description
        }
        return description and say(description, **facts)

    def _written(self, say: Language, usage: Usage, arguments: str) -> str:
        if self.name == "judge":
            return usage.of_words(arguments)
        if usage.needs_verb and not self.in_slash:
            return usage.named(say, "help", self.name)
        return usage.named(say, self.name, arguments)


def values_of(options: Iterable[Option], request: Request, given: Arguments) -> Arguments:
    """Return the value of each option that was given one."""
    return {
        option.name: value
        for option in options
        if (value := option.value_of(request, given.get(option.name))) is not None
    }


def named_values(options: Sequence[Option], request: Request, text: str) -> Arguments:
    """Read text such as `pings off language fr`, where each option's value follows its name."""
    named = {option.name: option for option in options}
    own = request.vocabulary.words(COMMANDS, OPTIONS).items()
    names = {name: name for name in named} | {typed: name for typed, name in own if name in named}
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    stray, *parts = re.split(rf"(?i)(?<![^\s,])({any_name})\b[:=]?", normalize("NFC", text))
    if unknown := reading.arguments(stray):
        raise UnknownChoice(unknown[0], tuple(named))
    values: list[tuple[str, str]] = []
    for typed, value in zip(parts[::2], parts[1::2], strict=True):
        name = names.get(typed.lower(), "")
        if values and (not name or name in named[values[-1][0]].holds):
            name, earlier = values.pop()
            value = earlier + typed + value
        values.append((name, value))
    given: dict[str, str] = {}
    for name, value in values:
        *words, last = "", *value.rstrip(", ").split()
        is_joining = request.vocabulary.in_english(last, BETWEEN).lower() == "and"
        value = " ".join(words if is_joining else [*words, last]).strip(", ")
        if name in given:
            raise TwoAnswers(f"{name} {given[name]}", f"{name} {value}")
        given[name] = value
    return values_of(options, request, given)


def pick(words: list[str], choices: Sequence[str]) -> str | None:
    """Remove the choice that the words name from the list, and return it. Two are refused."""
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
