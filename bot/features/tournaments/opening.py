"""Opening, joining, starting, leaving and ending a tournament, by command or by button."""

from dataclasses import dataclass, replace
from datetime import time
from typing import Any

from sqlalchemy import Connection

from bot.features.declaration import Services
from bot.features.tournaments import store, weekly
from bot.features.tournaments.playing import Playing
from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.terms import Terms
from bot.features.tournaments.rules.tournament import End, Phase, Tournament
from bot.features.tournaments.views import private, public, results
from bot.language.catalogue import language
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.play import pings
from bot.play.match import Friendly, Match
from bot.play.moves import Join, Leave, Start
from bot.play.runtime import Runtime, one_per_channel
from bot.play.store import MatchStore
from bot.servers.access import require_server


@dataclass(frozen=True)
class Opening:
    """The `tournament` command, and every button that is not about a rack."""

    services: Services
    playing: Playing

    @property
    def runtime(self) -> Runtime:
        return self.services.runtime

    async def tournament(
        self, request: Request, action: str | None = None, at: time | None = None, **terms: Any
    ) -> Reply:
        require_server(request)
        if action is None:
            return await self._open(request, Terms(**terms).checked(), at, asked=bool(at or terms))
        request.say = say = request.say_privately
        if at or terms:
            request.notes.append(private.terms_left_out(say, action))
        if action in ("remind", "unremind"):
            return await self.remind(request, "on" if action == "remind" else "off")
        if (match := await self.runtime.open_in(request.place, Tournament)) is None:
            if action == "standings" and (final := await self._last_final(request)):
                return final
            raise mistakes.NoneHere
        match action:
            case "join":
                return private.entered(say, await self.runtime.move(request, match.id, Join()))
            case "start":
                await self.runtime.move(request, match.id, Start(request.can_manage()))
                return private.under_way(say)
            case "leave":
                return private.left(say, await self.runtime.move(request, match.id, Leave()))
            case "end":
                return await (self.ask_to_end if match.game.scored else self.end)(request, match.id)
        return await self.standing(request, match.id)

    async def another(self, request: Request, match_id: str) -> Reply:
        """Open a tournament like the last, or join the one that somebody else has opened."""
        if running := await self.runtime.open_in(request.place, Tournament):
            return private.entered(
                request.say, await self.runtime.move(request, running.id, Join())
            )
        last: Match[Tournament] = await self.runtime.to_repeat(request, match_id)
        request.say = request.say_publicly
        return await self._open(request, last.game.terms, None, asked=False)

    async def join(self, request: Request, match_id: str) -> Reply:
        own = await self._with_own_seat(request, match_id)
        if own and own.game.is_present(request.author.id):
            return await self.playing.play(request, match_id)
        match = await self.runtime.move(request, match_id, Join())
        if match.game.has_begun:
            return await self.playing.play(request, match_id)
        return self.runtime.redraw(request, match)

    async def leave(self, request: Request, match_id: str) -> Reply:
        match = await self.runtime.move(request, match_id, Leave())
        if match.game.has_begun or request.on_private:
            return replace(private.left(request.say, match), replaces=request.on_private)
        return self.runtime.redraw(request, match)

    async def standing(self, request: Request, match_id: int | str) -> Reply:
        own = await self._with_own_seat(request, match_id)
        match = own or await self.runtime.look(request, match_id)
        may_end = match.game.is_hosted_by(request.author.id) or request.can_manage()
        return private.standing(request.say, match, request.author.id, may_end)

    async def ask_to_end(self, request: Request, match_id: int | str) -> Reply:
        match: Match[Tournament] = await self.runtime.look(request, match_id)
        match.game.require_ender(request.author.id, request.can_manage())
        return private.confirm_end(request.say, match)

    async def end(self, request: Request, match_id: int | str) -> Reply:
        await self.runtime.move(request, match_id, End(request.can_manage()))
        return replace(private.was_ended(request.say), replaces=request.on_private)

    async def remind(self, request: Request, wanted: str) -> Reply:
        server, database = await self.services.access.server_of(request), self.services.database
        await database.write(store.REMINDERS.set, server.id, request.author.id, wanted == "on")
        if wanted != "on":
            return replace(private.not_reminded(request.say), replaces=request.on_private)
        pinged = bool(await database.read(pings.willing, [request.author.id]))
        return private.reminded(request.say, request.usage, server, pinged, request.sent_at)

    async def _open(self, request: Request, terms: Terms, at: time | None, asked: bool) -> Reply:
        if not request.place.can_post:
            raise mistakes.CannotPost
        now, say = request.sent_at, request.say
        server = await self.services.access.server_of(request)
        new = Tournament(
            seats=(replace(Tournament.seat_for(request.author, now), hosts=True),),
            closes_at=server.next_at(at, now) if at else now + Tournament.lobby_length,
            lexicon=self.services.server_words.lexicon_for(request),
            seed=f"{self.services.random.getrandbits(128):x}",
            terms=terms,
            timed=at is not None,
            server_has_weekly=server.weekly is not None,
        )

        def admit(connection: Connection, matches: MatchStore) -> Match[Tournament] | None:
            if running := one_per_channel(Tournament, request.place)(connection, matches):
                return running
            weekly.require_not_due(connection, request.place, new.closes_at if at else now)
            return None

        match = await self.runtime.open(request, new, admit)
        if match.id == request.id:
            request.notes += [private.read_as(say, at, server.time_zone)] if at else []
            return self.runtime.show(request, match)
        if match.game.phase is Phase.PAUSE:
            current = public.notice(language(match.language), match)
        else:
            current = self.runtime.show(request, match)
        return private.already_open(say, request.usage, current, asked)

    async def _last_final(self, request: Request) -> Reply | None:
        """Return the result of the channel's latest tournament, if it had one."""
        read, say = self.services.database.read, request.say
        match = await read(store.last_finished, self.runtime.store, request.place)
        if match is None or match.friendly is Friendly.VOIDED or not results.placed(match.game):
            return None
        final = public.result(say, match)
        return final and replace(final, pings=(), private=True)

    async def _with_own_seat(
        self, request: Request, match_id: int | str
    ) -> Match[Tournament] | None:
        read = self.services.database.read
        return await read(self.runtime.store.with_own_seat, int(match_id), request.author.id)
