"""`!poker settings`, with the menus and forms of its panel, and the buttons of a reset."""

from dataclasses import dataclass, replace
from functools import partial

from bot.features.settings import options
from bot.features.settings.views import changes, panel, refusals
from bot.hosting.timetable import Timetable
from bot.messaging import prompts
from bot.messaging.command import Arguments, Command, Section, values_of
from bot.messaging.gateway import Gateway, RoleProblem
from bot.messaging.markup import lines
from bot.messaging.mistakes import Mistake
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
                "`timezone Europe/Paris`, `recap #channel 18:00` or `off` for the daily's results "
                "and each week's and month's winners, `hunt #channel` or `off` to keep a "
                "hunt going there, `tournament friday 20:00 #channel` or `off`, "
                "`role @role` or `off` for the month's champion, and `reset`, which "
                "asks first."
            ),
            examples=("timezone Europe/Paris",),
            cues=_CUES,
            options=fields,
            from_text=partial(options.from_text, fields),
            buttons={
                "speak": self.switch_language,
                "set": self.choose,
                "set-form": self.open_form,
                "hunt-here": self.hunt_here,
            },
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
        if values:
            await self._change(request, values)
        if not reset:
            return await self._panel(request, panel.title(request.say, saved=bool(values)))
        question = await self.confirm_reset(request, "saved" if values else "")
        saved = panel.title(request.say, saved=True) if values else None
        return replace(question, text=lines(saved, question.text))

    async def choose(self, request: Request, name: str, value: str = "") -> Reply:
        """Change one option from the panel. Its value is read as if it had been typed."""
        request.say = request.in_place
        server, given = await self.access.server_of(request), value or request.answer
        if (
            name == "tournament"
            and server.weekly
            and not options.is_off(given)
            and "<#" not in given
        ):
            given += f" <#{server.weekly.channel_id}>"
        try:
            fields = {name: given or ("all" if name == "channels" else "off")}
            await self._change(request, values_of(options.options(self.gateway), request, fields))
            lead = panel.title(request.in_place, saved=True)
        except Mistake as mistake:
            # The panel is redrawn even so, or its menu would go on showing the refused choice.
            if not (why := refusals.refusal(mistake, request.say, request.usage)):
                raise
            lead = lines(panel.title(request.say, saved=False), why)
        request.say = request.in_place  # Again, since the change may have been to the language.
        return replace(await self._panel(request, lead), private=request.on_private, replaces=True)

    async def open_form(self, request: Request, name: str) -> Reply:
        return panel.form(request.say, name)

    async def switch_language(self, request: Request) -> Reply:
        """Switch the server to the language that the greeting's button offered."""
        await self.access.change(request, {"language": request.language})
        return changes.now_speaking(request.say_publicly, request.usage)

    async def hunt_here(self, request: Request) -> Reply:
        """Keep a hunt going in the channel where the greeting's button was pressed."""
        fields = options.options(self.gateway)
        await self._change(request, values_of(fields, request, {"hunt": "here"}))
        return changes.hunt_kept(request.say, request.usage)

    async def confirm_reset(self, request: Request, saved: str = "") -> Reply:
        """Ask before a reset. `saved` is set if the same command changed other settings."""
        if request.can_be_private:
            return changes.confirm_reset(request.say, request.author.id, bool(saved))
        button_id = ":".join(filter(None, ("reset", saved, str(request.author.id))))
        return prompts.in_private(request.say, button_id)

    async def cancel_reset(self, request: Request) -> Reply:
        return replace(await self._panel(request, changes.not_reset(request.say)), replaces=True)

    async def reset(self, request: Request) -> Reply:
        await self.eraser.reset(require_server(request), request)
        return changes.was_reset(request.say)

    async def _change(self, request: Request, values: Arguments) -> None:
        if "tournament" in values:
            notice = (await self.access.server_of(request)).next_notice(request.sent_at)
            if notice and notice <= request.sent_at:
                request.notes.append(changes.open_one_stands(request.say))
        await self.access.change(request, options.as_changes(values))
        self.timetable.wake_all()  # The recap may have moved, or a hunt be due.

    async def _panel(self, request: Request, lead: str) -> Reply:
        server, allowed = await self.access.server_of(request), self.access.boards_allowed
        existing = set(self.gateway.channels(server.id))
        fault = server.role_id and self.gateway.role_fault(server.id, server.role_id)
        if server.role_id and not (fault and fault.problem is RoleProblem.UNKNOWN):
            existing.add(server.role_id)
        shown = panel.Panel(request.say, request.usage, server, allowed, existing, request.sent_at)
        return shown.drawn(request.author.id, lead)
