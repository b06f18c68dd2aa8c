"""How a command declares itself. Help, slash commands and the reference are made from this."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.commands.cards.dealer import Dealer
from bot.commands.request import Request
from bot.render.reply import Reply

Action = Callable[..., Awaitable[Reply]]
"""Answers a button or a form. It gets the request, then the arguments in the id."""


@dataclass(frozen=True)
class Option:
    """A slash command's field. The fields are joined into the text that one would have typed."""

    name: str
    description: str
    kind: Literal["text", "number", "person", "flag"] = "text"
    required: bool = False
    choices: tuple[str, ...] = ()
    keyword: str = ""
    """The word that introduces this value when it is typed, such as `on` before a board."""


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    run: Callable[[Request], Awaitable[Reply]]
    section: str
    """The heading that help lists it under."""
    syntax: str = ""
    detail: str = ""
    examples: tuple[str, ...] = ()
    """Arguments that show it at work."""
    options: tuple[Option, ...] = ()
    aliases: tuple[str, ...] = ()
    actions: Mapping[str, Action] = field(default_factory=dict)
    """Its buttons and forms, by the first part of their ids. Released ids must keep working."""
    anywhere: bool = False
    """Whether it works outside the channels that a server has chosen for play."""
    private: bool = False
    """Whether its slash command is usually answered in private, and so should think in private."""


def at_the_table(
    answer: Callable[[str, Dealer], Awaitable[Reply]],
) -> Callable[[Request], Awaitable[Reply]]:
    """Return a command's `run`, for one that needs only its text and the dealer."""
    return lambda request: answer(request.text, request.services.dealer)
