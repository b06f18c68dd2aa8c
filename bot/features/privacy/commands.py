"""`!poker export` and `!poker forget`. Both answer only in private."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import Connection

from bot.database.personal_data import Export
from bot.database.transactions import Database
from bot.features.privacy import views
from bot.messaging import prompts, reading
from bot.messaging.bounded_queue import BoundedQueue
from bot.messaging.command import Arguments, Command, Section
from bot.messaging.markup import mention
from bot.messaging.mistakes import PointedElsewhere, StrayWords
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers.erasing import Eraser
from scoring.wording import later

MOST_EXPORTS = 10


@dataclass(frozen=True)
class PersonalData:
    database: Database
    eraser: Eraser
    exports: BoundedQueue = field(default_factory=lambda: BoundedQueue(MOST_EXPORTS))
    """Exports run one at a time, because each holds a person's whole history in memory."""

    @property
    def commands(self) -> tuple[Command, ...]:
        return (
            Command(
                "export",
                later("Get a private copy of your data"),
                self.export,
                Section.MORE,
                order=2,
                cues=("data", "download"),
                from_text=partial(_own_data, "export"),
                askers_buttons={"export": self.export},
                anywhere=True,
                private=True,
            ),
            Command(
                "forget",
                later("Erase your data everywhere"),
                self.forget,
                Section.MORE,
                order=3,
                detail=later(
                    "It asks first. Your open rounds are forfeited, "
                    "and your opponents keep their records."
                ),
                cues=("delete", "erase"),
                from_text=partial(_own_data, "forget"),
                buttons={"cancel": _cancel},
                askers_buttons={"forget": self.forget, "forget-now": self.erase},
                anywhere=True,
                private=True,
            ),
        )

    async def export(self, request: Request) -> Reply:
        if not request.can_be_private:
            return prompts.in_private(request.say, f"export:{request.author.id}")
        async with self.exports.turn():
            data = await self.database.read(self._gather, request.author.id)
            return await asyncio.to_thread(views.export, request.say, data)

    async def forget(self, request: Request) -> Reply:
        if not request.can_be_private:
            return prompts.in_private(request.say, f"forget:{request.author.id}")
        return views.confirm_forget(request.say, request.author.id)

    async def erase(self, request: Request) -> Reply:
        await self.eraser.forget(request.author.id, request.sent_at)
        return views.was_forgotten(request.say)

    def _gather(self, connection: Connection, player_id: int) -> Export:
        parts = (data_owner.export(connection, player_id) for data_owner in self.eraser.data_owners)
        return {name: rows for part in parts for name, rows in part.items()}


def _own_data(command: str, request: Request, text: str) -> Arguments:
    own = (mention(request.author.id), "me", "my", "data", "all", "everything", "about")
    stray = reading.arguments(text, *own)
    if any("@" in word for word in stray):
        raise PointedElsewhere(views.only_oneself)
    if stray:
        raise StrayWords(" ".join(stray), command)
    return {}


async def _cancel(request: Request) -> Reply:
    return views.kept(request.in_place)
