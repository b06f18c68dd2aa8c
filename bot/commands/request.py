"""One thing that somebody asked for, however it came in."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from bot.commands.courier import Receipt
from bot.games.people import Person, Place
from bot.render.text import Usage

if TYPE_CHECKING:  # So that the terminal's card commands need not load the database.
    from bot.commands.services import Services

Job = Callable[[Receipt], Awaitable[None]]


@dataclass(slots=True)
class Request:
    id: int
    """The id of the message or interaction. Changes are keyed by it, so a repeat does nothing."""
    author: Person
    place: Place
    now: datetime
    """When it arrived. A slow database does not make a move late."""
    usage: Usage
    services: "Services"
    text: str = ""
    """What followed the command's name, or what was typed into a form."""
    mentions: tuple[Person, ...] = ()
    can_manage: Callable[[], bool] = bool
    """Whether the author has Manage Server. Working it out has a cost, so it waits to be asked."""
    can_be_private: bool = False
    jobs: list[Job] = field(default_factory=list)

    def afterwards(self, job: Job) -> None:
        """Have a job run once the reply has been sent, or has failed to be."""
        self.jobs.append(job)
