"""Opening a table, or finding the one that a channel has."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from bot.features.holdem import store
from bot.features.holdem.playing import Playing
from bot.features.holdem.rules import lobby, mistakes
from bot.features.holdem.rules.holdem import Act, Holdem, said
from bot.features.holdem.rules.table import HANDS, MOST_SEATS
from bot.features.holdem.views import private, refusals
from bot.matches.engine import Engine
from bot.matches.levels import Level
from bot.matches.match import Match
from bot.messaging import prompts
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring.words.lexicon import Lexicons


@dataclass(frozen=True)
class Opening:
    engine: Engine
    playing: Playing
    lexicons: Lexicons
    random: Random

    async def holdem(
        self,
        request: Request,
        hands: int | None = None,
        bots: int | None = None,
        level: Level | None = None,
        leave: bool = False,
    ) -> Reply:
        if leave:
            return await self._leave(request)
        if hands is not None:
            lobby.require_hands(hands)
        count = int(bool(level)) if bots is None else max(0, bots)
        if count >= MOST_SEATS:
            raise mistakes.TableFull
        asked = (level or Level.NORMAL,) * count
        company = asked or (Level.NORMAL,) * request.place.alone
        match = await self._open(request, hands or HANDS, company)
        if match.language != request.language:
            request.notes.append(prompts.still_in(request.say, match.language))
        if match.id != request.id and (hands or asked):
            try:
                terms = said(hands or 0, " ".join(asked))
                match = await self.engine.move(request, match.id, Act.SET_TERMS, terms)
            except (mistakes.NotTheHost, mistakes.GameBegun):
                request.notes.append(refusals.table_was_open(request.say))
        return self.engine.offer(request, match)

    async def rematch(self, request: Request, match_id: str) -> Reply:
        """Open a table like the last, or join the one that somebody else has opened."""
        last: Holdem = (await self.engine.played_again(request, int(match_id))).game
        people = [seat.player_id for seat in last.seats if seat.player_id and seat.begun]
        alone = people == [request.author.id] and bool(last.bots)
        others = [each for each in people if each != request.author.id]
        calling = others if request.author.id in people else []
        match = await self._open(request, last.hands, last.bots, calling, at_once=alone)
        if match.id != request.id:
            with suppress(mistakes.AlreadySeated, mistakes.GameBegun):
                match = await self.engine.move(request, match.id, Act.JOIN)
        return self.engine.offer(request, match)

    async def _open(
        self,
        request: Request,
        hands: int,
        bots: tuple[Level, ...],
        calling: Sequence[int] = (),
        at_once: bool = False,
    ) -> Match[Holdem]:
        place, now = request.place, request.sent_at
        if not place.can_post or place.forced_private:
            raise mistakes.ClosedDM if place.alone else mistakes.CannotPostHere
        new = Holdem(
            self.lexicons(request.language).dictionary,
            (lobby.seat_for(request.author),),
            now + lobby.WAIT,
            f"{self.random.getrandbits(128):x}",
            hands,
            bots,
        )
        if at_once:
            new = await asyncio.to_thread(lobby.start, new, request.author.id, now)
        return await self.engine.open(
            request,
            new,
            lambda connection, matches: store.table_among(
                matches.open_in(connection, place.channel_id)
            ),
            calling=calling,
        )

    async def _leave(self, request: Request) -> Reply:
        request.say = request.say_privately
        match = store.table_among(await self.engine.open_in(request.place))
        if match is None:
            raise mistakes.NoGameHere
        reply = await self.playing.leave(request, match.id)
        return replace(reply, replaces=False) if reply.private else private.left(request.say)
