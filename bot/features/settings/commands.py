"""`!poker settings`, and the buttons of a reset."""

from dataclasses import dataclass, replace
from functools import partial

from bot.features.settings import options, views
from bot.hosting.timetable import Timetable
from bot.messaging import prompts
from bot.messaging.command import Command, Section
from bot.messaging.gateway import Gateway
from bot.messaging.markup import lines
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers.access import Access, require_server
from bot.servers.erasing import Eraser
from scoring.wording import later

_CUES = ("language", "channels", "timezone", "recap", "reset", "config", "setup", "options")


@dataclass(frozen=True)
class ServerSettings:
    access: Access
    gateway: Gateway
    timetable: Timetable
    eraser: Eraser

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
                "The options are `language fr`, `channels #one #two` or `channels all`, "
                "`boards on` or `off`, "
                "`timezone Europe/Paris`, `recap #channel` or `off` for the daily's results at "
                "{time} and each week's and month's winners, `tournament friday 20:00 #channel` or "
                "`off`, `role @role` or `off` for the month's champion, and `reset`, which "
                "asks first."
            ),
            facts={"time": views.RECAP_AT},
            examples=("timezone Europe/Paris",),
            cues=_CUES,
            options=fields,
            from_text=partial(options.from_text, fields),
            buttons={"speak": self.switch_language},
            askers_buttons={
                "reset": self.confirm_reset,
                "reset-now": self.reset,
                "reset-never": self.cancel_reset,
            },
            anywhere=True,
            for_managers=True,
            private=True,
        )

    async def settings(self, request: Request, reset: bool = False, **values: object) -> Reply:
        if "tournament" in values:
            notice = (await self.access.server_of(request)).next_notice(request.sent_at)
            if notice and notice <= request.sent_at:
                request.notes.append(views.open_one_stands(request.say))
        if values:
            await self.access.change(request, options.as_changes(values))
            self.timetable.wake_all()  # The recap may have moved.
        if not reset:
            return await self._shown(request, saved=bool(values))
        question = await self.confirm_reset(request, "saved" if values else "")
        if values:
            shown = await self._shown(request, saved=True)
            return replace(question, text=lines(shown.text, question.text))
        return question

    async def switch_language(self, request: Request) -> Reply:
        """Switch the server to the language that the greeting's button offered."""
        await self.access.change(request, {"language": request.language})
        return views.now_speaking(request.say_publicly, request.usage)

    async def confirm_reset(self, request: Request, saved: str = "") -> Reply:
        """Ask before a reset. `saved` is set if the same command changed other settings."""
        if request.can_be_private:
            return views.confirm_reset(request.say, request.author.id, bool(saved))
        button_id = ":".join(filter(None, ("reset", saved, str(request.author.id))))
        return prompts.in_private(request.say, button_id)

    async def cancel_reset(self, request: Request) -> Reply:
        return views.not_reset(request.say, await self._shown(request, saved=True))

    async def reset(self, request: Request) -> Reply:
        await self.eraser.reset(require_server(request), request)
        return views.was_reset(request.say)

    async def _shown(self, request: Request, saved: bool) -> Reply:
        server, allowed = await self.access.server_of(request), self.access.boards_allowed
        return views.settings(request.say, request.usage, server, allowed, saved, request.sent_at)
