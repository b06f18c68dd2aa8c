"""`!poker settings`, with the menus and forms of its panel, and the buttons of a reset."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.features.settings import options
from bot.features.settings.own_words import OwnWordsPanel, WordChange
from bot.features.settings.views import changes, panel, refusals
from bot.hosting.timetable import Timetable
from bot.language.vocabulary import COMMANDS, OPTIONS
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

_CUES = (
    "language",
    "channels",
    "timezone",
    "recap",
    "reset",
    "config",
    "setup",
    "options",
    "allow",
    "wide",
)


@dataclass(frozen=True)
class ServerSettings:
    access: Access
    gateway: Gateway
    timetable: Timetable
    eraser: Eraser
    words: OwnWordsPanel
    games: Sequence[str]
    """The names of the games that the host has left on."""

    @property
    def command(self) -> Command:
        fields = options.options(self.gateway, self.games)
        return Command(
            "settings",
            later("See or change this server's options (needs Manage Server)"),
            self.settings,
            Section.MORE,
            order=1,
            syntax=later("[name value]"),
            detail=later(
                "Use its menus, or type:\n"
                "- `language fr`, `timezone Europe/Paris`, `boards on` or `off`\n"
                "- `channels #one #two` or `channels all`\n"
                "- `games holdem off` or `on`, for any game\n"
                "- `words allow`, `ban`, `remove`, `list` or `wide`\n"
                "- `recap #channel 18:00` or `off`, for the daily's results and the winners\n"
                "- `hunt #channel` or `off`, to keep a hunt going there\n"
                "- `tournament friday 20:00 #channel` or `off`\n"
                "- `role @role` or `off`, for the month's champion\n"
                "- `reset`, which asks first"
            ),
            cues=_CUES,
            topics=(COMMANDS, OPTIONS),
            options=fields,
            from_text=partial(options.from_text, fields, self.games),
            from_fields=partial(options.from_fields, fields),
            buttons={
                "set-panel": self.back_to_panel,
                "words": self.words.turn_page,
                "words-form": self.words.open_form,
                "words-set": self.words.submit,
                "allow": self.words.allow_here,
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

    async def settings(
        self,
        request: Request,
        reset: bool = False,
        word_change: WordChange | None = None,
        **values: object,
    ) -> Reply:
        words = word_change and await self.words.after(request, word_change)  # It may be refused.
        if values:
            await self._change(request, values)
        if words and not reset:
            request.notes += [changes.others_saved(request.say)] if values else []
            return words
        if not reset:
            return await self._panel(request, panel.title(request.say, saved=bool(values)))
        question = await self.confirm_reset(request, "saved" if values else "")
        saved = panel.title(request.say, saved=True) if values else None
        return replace(question, text=lines(saved, question.text))

    async def choose(self, request: Request, name: str, value: str = "") -> Reply:
        """Change one option from the panel. Its value is read as if it had been typed."""
        request.typed_in, request.say = request.say.code, request.in_place
        server, given = await self.access.server_of(request), value or request.answer
        if name == "games":  # The menu names those that are on.
            given = f"all off {given} on" if given else "all off"
        if (
            name == "tournament"
            and server.weekly
            and not options.is_off(request.vocabulary.in_english(given, OPTIONS))
            and "<#" not in given
        ):
            given += f" <#{server.weekly.channel_id}>"
        try:
            fields = {name: given or ("all" if name == "channels" else "off")}
            await self._change(request, self._values_of(request, fields))
            lead = panel.title(request.in_place, saved=True)
        except Mistake as mistake:
            # The panel is redrawn even so, or its menu would go on showing the refused choice.
            if not (why := refusals.refusal(mistake, request.say, request.usage)):
                raise
            lead = lines(panel.title(request.say, saved=False), why)
        request.say = request.in_place  # Again, since the change may have been to the language.
        return replace(await self._panel(request, lead), private=request.on_private, replaces=True)

    async def back_to_panel(self, request: Request) -> Reply:
        request.say = request.in_place
        shown = await self._panel(request, panel.title(request.say, saved=False))
        return replace(shown, private=request.on_private, replaces=True)

    async def open_form(self, request: Request, name: str) -> Reply:
        return panel.form(request.say, name)

    async def hunt_here(self, request: Request) -> Reply:
        """Keep a hunt going in the channel where the greeting's button was pressed."""
        self.access.require_on("hunt", request)
        await self._change(request, self._values_of(request, {"hunt": "here"}))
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

    def _values_of(self, request: Request, fields: Arguments) -> Arguments:
        return values_of(options.options(self.gateway, self.games), request, fields)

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
        shown = panel.Panel(
            request.say, request.usage, server, allowed, self.games, existing, request.sent_at
        )
        return shown.drawn(request.author.id, lead)
