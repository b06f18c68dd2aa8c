"""Opening, joining, starting, leaving and ending a tournament, by command or by button."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import time
from typing import Any

from sqlalchemy import Connection

from bot.database.transactions import Database
from bot.features.tournaments import store
from bot.features.tournaments.announcing import Announcer
from bot.features.tournaments.changes import Changed, Changes
from bot.features.tournaments.playing import Playing
from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.tournament import LOBBY, Stage, Terms, Tournament
from bot.features.tournaments.views import private, public
from bot.language.catalogue import language
from bot.matches import pings
from bot.messaging.outbox import HEAD_START
from bot.messaging.people import Place
from bot.messaging.reply import Receipt, Reply
from bot.messaging.request import Request
from bot.servers.access import Access, require_server


@dataclass(frozen=True)
class Opening:
    database: Database
    access: Access
    changes: Changes
    announcer: Announcer
    playing: Playing

    async def tournament(
        self, request: Request, action: str | None = None, at: time | None = None, **terms: Any
    ) -> Reply:
        require_server(request)
        if action is None:
            return await self._open(request, Terms(**terms).checked(), at, asked=bool(at or terms))
        request.say = request.say_privately
        if at or terms:
            request.notes.append(private.terms_left_out(request.say, action))
        if action in ("remind", "unremind"):
            return await self.remind(request, "on" if action == "remind" else "off")
        tournament = await self.database.read(self.changes.store.open_in, request.place.channel_id)
        if tournament is None:
            raise mistakes.NoneHere
        if action == "standings":
            return await self.playing.standing(request, str(tournament.id))
        act = {"join": self._join, "start": self._start, "leave": self._leave, "end": self._end}
        return await act[action](request, tournament)

    async def another(self, request: Request, tournament_id: str) -> Reply:
        """Open one like the last, or join the one that somebody else has opened."""
        last = await self.database.read(self.changes.store.get, int(tournament_id))
        if running := await self.database.read(
            self.changes.store.open_in, request.place.channel_id
        ):
            return await self._join(request, running)
        request.language, request.say = last.language, request.say_publicly
        return await self._open(request, last.terms, None, asked=False)

    async def join(self, request: Request, tournament_id: str) -> Reply:
        is_new = await self._enter(request, int(tournament_id))
        scene = await self.database.read(self.changes.store.scene, int(tournament_id))
        if scene.tournament.stage is not Stage.LOBBY:
            return await self.playing.play(request, tournament_id)
        if is_new:
            return self._lobby_in_place(request, scene)
        return private.entered(request.say, scene.tournament)

    async def start(self, request: Request, tournament_id: str) -> Reply:
        await self._change(request, self.changes.start, int(tournament_id), request.can_manage())
        scene = await self.database.read(self.changes.store.scene, int(tournament_id))
        return replace(
            public.closed(language(scene.tournament.language), scene, lobby=True), replaces=True
        )

    async def leave(self, request: Request, tournament_id: str) -> Reply:
        tournament = await self._change(request, self.changes.leave, int(tournament_id))
        if tournament.stage is not Stage.LOBBY or request.on_private:
            self._redraw_lobby(request, tournament)
            return replace(private.left(request.say, tournament), replaces=request.on_private)
        return self._lobby_in_place(request, await self.database.read(store.scene_of, tournament))

    async def ask_to_end(self, request: Request, tournament_id: str) -> Reply:
        scene = await self.database.read(self.changes.store.scene, int(tournament_id))
        scene.tournament.require_ender(request.author.id, request.can_manage())
        return private.confirm_end(request.say, scene)

    async def end(self, request: Request, tournament_id: str | int) -> Reply:
        await self._change(request, self.changes.end, int(tournament_id), request.can_manage())
        return replace(private.was_ended(request.say), replaces=request.on_private)

    async def remind(self, request: Request, wanted: str) -> Reply:
        server, player_id = await self.access.server_of(request), request.author.id
        await self.database.write(store.set_reminder, server.id, player_id, wanted == "on")
        if wanted != "on":
            return replace(private.not_reminded(request.say), replaces=request.on_private)
        pinged = bool(await self.database.read(pings.willing, [player_id]))
        return private.reminded(request.say, request.usage, server, pinged, request.sent_at)

    async def _open(self, request: Request, terms: Terms, at: time | None, asked: bool) -> Reply:
        if not request.place.can_post:
            raise mistakes.CannotPost
        now, say, server = request.sent_at, request.say, await self.access.server_of(request)
        new = Tournament(
            request.id,
            Place(request.place.channel_id, server.id),
            request.language,
            terms,
            now,
            server.next_at(at, now) if at else now + LOBBY,
            request.author.id,
            timed=at is not None,
        )
        notice = server.next_notice(now)
        shares_channel = server.weekly and server.weekly.channel_id == new.place.channel_id
        if at and shares_channel and notice and now < notice <= new.closes_at:
            raise mistakes.WeeklyComesFirst(notice)
        changed = await self.database.write(
            self.changes.open, new, request.author, now + HEAD_START
        )
        self.announcer.follow(changed)
        scene = await self.database.read(store.scene_of, changed.tournament)
        if changed.tournament.id != request.id:
            return private.already_open(say, request.usage, scene, asked)

        async def remember(receipt: Receipt) -> None:
            if receipt.message_id:
                await self.announcer.shown(new, receipt.message_id)

        request.afterwards(remember)
        if at:
            request.notes.append(private.read_as(say, at, server.time_zone))
        return replace(public.current(language(new.language), scene), confirms=True)

    async def _join(self, request: Request, tournament: Tournament) -> Reply:
        if await self._enter(request, tournament.id):
            self._redraw_lobby(request, tournament)
        return private.entered(request.say, tournament)

    async def _start(self, request: Request, tournament: Tournament) -> Reply:
        await self._change(request, self.changes.start, tournament.id, request.can_manage())
        return private.under_way(request.say)

    async def _leave(self, request: Request, tournament: Tournament) -> Reply:
        after = await self._change(request, self.changes.leave, tournament.id)
        self._redraw_lobby(request, after)
        return private.left(request.say, after)

    async def _end(self, request: Request, tournament: Tournament) -> Reply:
        if tournament.scored:
            return await self.ask_to_end(request, str(tournament.id))
        return await self.end(request, tournament.id)

    async def _enter(self, request: Request, tournament_id: int) -> bool:
        async with self.announcer.minder.in_turn(tournament_id):
            return await self.database.write(self.changes.join, tournament_id, request)

    def _lobby_in_place(self, request: Request, scene: store.Scene) -> Reply:
        """Return the lobby as an edit of the pressed message.

        In a crowd, this edit may reach Discord after a later one. So once it is sent, the message
        is edited again if the tournament has begun or its number of players has changed.
        """
        drawn, say = scene.tournament, language(scene.tournament.language)

        def read_latest(connection: Connection) -> tuple[Tournament, int]:
            return self.changes.store.get(connection, drawn.id), store.count(connection, drawn.id)

        async def correct_if_stale(receipt: Receipt) -> None:
            latest, player_count = await self.database.read(read_latest)
            if latest.stage is not Stage.LOBBY and receipt.message_id:
                latest_scene = await self.database.read(store.scene_of, latest)
                closed = public.closed(say, latest_scene, lobby=True)
                await self.announcer.gateway.edit(drawn.place, receipt.message_id, closed)
            elif receipt.message_id != latest.message_id or player_count != len(scene.entrants):
                await self._queue_redraw(drawn)

        request.afterwards(correct_if_stale)
        return replace(public.current(say, scene), replaces=True)

    def _redraw_lobby(self, request: Request, tournament: Tournament) -> None:
        """Have a lobby edited soon, where the reply cannot take its place."""
        if tournament.stage is Stage.LOBBY:
            request.afterwards(lambda _: self._queue_redraw(tournament))

    async def _queue_redraw(self, tournament: Tournament) -> None:
        now = self.announcer.timetable.now()
        self.announcer.follow(await self.database.write(self.changes.redraw, tournament, now))

    async def _change(
        self, request: Request, change: Callable[..., Changed], tournament_id: int, *more: object
    ) -> Tournament:
        async with self.announcer.minder.in_turn(tournament_id):
            now = self.announcer.timetable.now()
            changed = await self.database.write(change, tournament_id, request, *more, now)
        self.announcer.follow_after(request, changed)
        return changed.tournament
