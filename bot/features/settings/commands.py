"""`!poker settings`, and the buttons of a reset."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.database.keeper import Keeper
from bot.database.transactions import Database
from bot.features.settings import options, views
from bot.hosting.timetable import Timetable
from bot.messaging import prompts
from bot.messaging.command import Command, Section
from bot.messaging.gateway import Gateway
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers import erasing
from bot.servers.access import Access, require_server
from scoring.wording import later


@dataclass(frozen=True)
class ServerSettings:
    database: Database
    access: Access
    gateway: Gateway
    timetable: Timetable
    keepers: Sequence[Keeper]

    @property
    def command(self) -> Command:
        fields = options.options(self.gateway)
        return Command(
            "settings",
            later("See or change this server's options (needs Manage Server)"),
            self.settings,
            Section.MORE,
            order=1,
            syntax=later("[name value]"),
            detail=later(
                "The options are `channels #one #two` or `channels all`, `boards on` or `off`, "
                "`timezone Europe/Paris`, `recap #channel` or `off` for the daily's results at "
                "{time}, and `reset`, which asks first."
            ),
            facts={"time": views.RECAP_AT},
            examples=("timezone Europe/Paris",),
            options=fields,
            from_text=partial(options.from_text, fields),
            askers_buttons={"reset": partial(self.settings, reset=True), "reset-now": self.reset},
            anywhere=True,
            for_managers=True,
            private=True,
        )

    async def settings(self, request: Request, reset: bool = False, **values: object) -> Reply:
        say, asker = request.say, request.author.id
        if values:
            server = await self.access.change(request, options.as_changes(values))
            self.timetable.wake_all()  # The recap may have moved.
        else:
            server = await self.access.server_of(request)
        if not reset:
            return views.settings(
                say, request.usage, server, self.access.boards_allowed, bool(values)
            )
        if request.can_be_private:
            return views.confirm_reset(say, asker)
        return prompts.in_private(say, f"reset:{asker}")

    async def reset(self, request: Request) -> Reply:
        await self.database.write_at_length(erasing.reset, self.keepers, require_server(request))
        return views.was_reset(request.say)
