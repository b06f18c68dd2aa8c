"""`!poker mod`. Its screens are private, and every destructive action asks for confirmation."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from sqlalchemy import Connection

from bot.database.transactions import Database
from bot.features.moderation import arguments, mistakes
from bot.features.moderation.store import Moderation
from bot.features.moderation.views import actions, games, review
from bot.hosting.timetable import Timetable
from bot.language.vocabulary import MOD
from bot.messaging import prompts
from bot.messaging.command import Command, Option, Section
from bot.messaging.markup import lines
from bot.messaging.people import Person
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers.access import Access
from scoring.wording import later

_NEED_A_PLAYER = ("review", "bar", "unbar", "reset")


@dataclass(frozen=True)
class ModCommands:
    database: Database
    access: Access
    timetable: Timetable
    moderation: Moderation

    @property
    def command(self) -> Command:
        return Command(
            "mod",
            later("Review, bar or reset a player, or void a game (needs Manage Server)"),
            self.mod,
            Section.MORE,
            order=1,
            syntax=later("action [@someone]"),
            detail=actions.TOOLS,
            examples=("log",),
            aliases=("moderate",),
            cues=(
                "review",
                "bar",
                "unbar",
                "ban",
                "unban",
                "void",
                "cheater",
                "moderator",
            ),
            topics=(MOD,),
            options=(
                Option("action", later("What to do"), choices=arguments.ACTIONS),
                Option("player", later("Whom it is about"), "person"),
            ),
            from_text=arguments.from_text,
            askers_buttons={
                "mod": self.show_screen,
                "mod-bar": self.bar,
                "mod-unbar": self.unbar,
                "mod-reset": self.reset,
                "mod-void": self.ask_to_void,
                "mod-void-now": self.void,
                "mod-cancel": self.ask_to_cancel,
                "mod-cancel-now": self.cancel,
            },
            anywhere=True,
            for_managers=True,
            private=True,
        )

    async def mod(
        self, request: Request, action: str | None = None, player: Person | None = None
    ) -> Reply:
        if action is None and player is None:
            return actions.overview(request.say, request.usage)
        action = action or "review"
        if action in _NEED_A_PLAYER and player is None:
            raise mistakes.NeedsPlayer(action)
        if player and player.is_bot:
            raise mistakes.BotsDoNotPlay
        if player and action in ("log", "bars"):
            request.notes.append(games.for_everybody(request.say))
        player_id = player.id if player else 0
        if not request.can_be_private:
            return prompts.in_private(
                request.say, f"mod:{action}:{player_id}:1:{request.author.id}"
            )
        if action == "unbar":
            return replace(await self.unbar(request, str(player_id)), replaces=False)
        return await self.show_screen(request, action, str(player_id))

    async def show_screen(self, request: Request, action: str, whom: str, page: str = "1") -> Reply:
        """Show a screen. It changes no game, since Continue can be pressed many times."""
        reply = await self._screen(request, action, int(whom), int(page))
        return replace(reply, private=True, replaces=request.on_private)

    async def bar(self, request: Request, whom: str) -> Reply:
        player = await self.database.read(self.moderation.named, request, int(whom))
        is_news = await self._do(self.moderation.bar, request, player.id)
        return actions.barred(
            request.say, request.usage, player, is_news, self.access.boards_allowed
        )

    async def unbar(self, request: Request, whom: str) -> Reply:
        player = await self.database.read(self.moderation.named, request, int(whom))
        was_barred = await self._do(self.moderation.unbar, request, player.id)
        return actions.unbarred(request.say, player, was_barred)

    async def reset(self, request: Request, whom: str) -> Reply:
        player = await self.database.read(self.moderation.named, request, int(whom))
        await self._do(self.moderation.reset, request, player.id)
        return actions.was_reset(request.say, player)

    async def ask_to_void(self, request: Request, game_id: str, whom: str) -> Reply:
        game = await self.database.read(self.moderation.to_void, request, int(game_id))
        return games.confirm_void(request.say, game, int(whom), request.author.id)

    async def void(self, request: Request, game_id: str, whom: str) -> Reply:
        if not await self._do(self.moderation.void, request, int(game_id)):
            raise mistakes.NothingToVoid
        rest = await self.show_screen(request, "void", whom)
        return replace(rest, text=lines(games.was_voided(request.say), rest.text))

    async def ask_to_cancel(self, request: Request, game_id: str, whom: str) -> Reply:
        game = await self.database.read(self.moderation.to_cancel, request, int(game_id))
        return games.confirm_cancel(request.say, game, int(whom), request.author.id)

    async def cancel(self, request: Request, game_id: str, whom: str) -> Reply:
        if not await self._do(self.moderation.cancel, request, int(game_id)):
            raise mistakes.NothingToCancel
        rest = await self.show_screen(request, "cancel", whom)
        return replace(rest, text=lines(games.was_cancelled(request.say), rest.text))

    async def _screen(self, request: Request, action: str, player_id: int, page: int) -> Reply:
        say, read, moderation = request.say, self.database.read, self.moderation
        paging = games.Paging(action, player_id, page, request.author.id)
        match action:
            case "review":
                found = await read(moderation.review, request, player_id)
                await self.database.write(moderation.log_review, request, found.player)
                return review.review(say, found, self.access.is_barred(request, player_id), paging)
            case "void":
                listed = await read(moderation.voidable, request, player_id or None, paging.end + 1)
                return games.to_void(say, listed[paging.start :], paging)
            case "cancel":
                listed = await read(moderation.under_way, request, player_id or None)
                return games.to_cancel(say, listed[paging.start :], paging)
            case "bars":
                return actions.bars(say, await read(moderation.barred, request))
            case "log":
                entries = await read(moderation.log, request, paging.start, games.PAGE_SIZE + 1)
                return games.log(say, entries, paging)
        player = await read(moderation.named, request, player_id)
        if action == "unbar":
            if await read(moderation.is_barred, request, player_id):
                return actions.confirm_unbar(say, player, request.author.id)
            return actions.unbarred(say, player, was_barred=False)
        if action == "reset":
            return actions.confirm_reset(say, player, request.author.id)
        playing = await read(moderation.under_way, request, player_id)
        return actions.confirm_bar(say, player, len(playing), request.author.id)

    async def _do(
        self, action: Callable[[Connection, Request, int], bool], request: Request, subject: int
    ) -> bool:
        changed = await self.database.write(action, request, subject)
        self.timetable.wake_all()  # Messages are waiting, and the champion may have changed.
        await self.access.refresh_bars()
        return changed
