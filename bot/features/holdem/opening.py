"""Opening a table, or finding the one that a channel has."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from bot.features.holdem.playing import Playing
from bot.features.holdem.rules import mistakes
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.moves import Look, SetTerms
from bot.features.holdem.rules.table import HANDS, MOST_HANDS, MOST_SEATS, Bettor
from bot.features.holdem.views import refusals
from bot.messaging import prompts
from bot.messaging.mistakes import Mistake
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.play.bot_levels import Level
from bot.play.match import Match
from bot.play.mistakes import AlreadySeated, GameBegun
from bot.play.moves import Join
from bot.play.runtime import Runtime, one_per_channel
from bot.play.seat import Turn


@dataclass(frozen=True)
class Opening:
    """The `holdem` command and the Rematch button. Each brings the table to the channel's foot."""

    runtime: Runtime
    playing: Playing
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
        if hands is not None and not 1 <= hands <= MOST_HANDS:
            raise mistakes.CannotPlayHands(hands)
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
                match = await self.runtime.move(request, match.id, SetTerms(hands, asked))
            except (mistakes.NotTheHost, GameBegun):
                request.notes.append(refusals.table_was_open(request.say))
        if (
            match.id != request.id
            and match.game.position_of(request.author.id) in match.game.in_play
        ):
            with suppress(Mistake):  # The game may have ended meanwhile.
                match = await self.runtime.move(request, match.id, Look())
        return self.runtime.show(request, match)

    async def rematch(self, request: Request, match_id: str) -> Reply:
        """Open a table like the last, or join the one that somebody else has opened."""
        last: Holdem = (await self.runtime.to_repeat(request, match_id)).game
        people = [seat.player_id for seat in last.seats if seat.player_id and seat.begun]
        alone = people == [request.author.id] and bool(last.bots)
        others = [each for each in people if each != request.author.id]
        calling = others if request.author.id in people else []
        match = await self._open(request, last.hands, last.bots, calling, at_once=alone)
        if match.id != request.id:
            with suppress(AlreadySeated, GameBegun):
                match = await self.runtime.move(request, match.id, Join())
        return self.runtime.show(request, match)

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
            dictionary=self.runtime.server_words.lexicon_for(request).dictionary,
            seats=(Bettor(request.author.id, request.author.name, Turn.THINKING),),
            closes_at=now + Holdem.lobby_length,
            seed=f"{self.random.getrandbits(128):x}",
            hands=hands,
            bots=bots,
        )
        if at_once:
            new = await asyncio.to_thread(new.begun, now)
        return await self.runtime.open(request, new, one_per_channel(Holdem, place), calling)

    async def _leave(self, request: Request) -> Reply:
        request.say = request.say_privately
        match = await self.runtime.open_in(request.place, Holdem)
        if match is None:
            raise mistakes.NoGameHere
        return await self.playing.leave(request, str(match.id), typed=True)
