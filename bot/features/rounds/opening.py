"""Opening a round, from a command or from a button."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from bot.features.rounds import store
from bot.features.rounds.playing import Playing
from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.round import Round
from bot.features.rounds.rules.solo import Level, Solo
from bot.features.rounds.rules.table import Table
from bot.features.rounds.views import offer
from bot.matches.engine import Engine
from bot.matches.game import has_seat
from bot.matches.match import Match
from bot.matches.mistakes import NotYourMatch
from bot.messaging.gateway import Gateway
from bot.messaging.people import Person
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring.words.lexicon import Lexicons
from scoring.words.rack import Rack


@dataclass(frozen=True)
class Opening:
    engine: Engine
    playing: Playing
    gateway: Gateway
    lexicons: Lexicons
    random: Random

    async def duel(self, request: Request, opponent: Person | None = None) -> Reply:
        if opponent and opponent.id == self.gateway.me.id:
            return await self.solo(request)
        return await self._among_people(request, Duel, [opponent] if opponent else [])

    async def table(self, request: Request) -> Reply:
        return await self._among_people(request, Table, [])

    async def solo(self, request: Request, level: Level = Level.NORMAL) -> Reply:
        return self._present(request, await self._open(request, self._solo(request, level)))

    async def solo_now(self, request: Request, level: str) -> Reply:
        """Go straight to the rack. A press can be answered in private, so it needs no offer."""
        match = await self._open(request, self._solo(request, Level(level)), offered=False)
        return await self.playing.sit(request, match.id)

    async def rematch(self, request: Request, match_id: str) -> Reply:
        last: Round = (await self.engine.look(request, int(match_id))).game
        if not has_seat(last, request.author.id):
            raise NotYourMatch
        if isinstance(last, Table):
            return await self._among_people(request, Table, [], shares_table=True)
        rivals = [
            Person(seat.player_id, seat.name)
            for seat in last.seats
            if seat.player_id and seat.player_id != request.author.id
        ]
        return await self.duel(request, *rivals)

    async def _among_people(
        self,
        request: Request,
        kind: type[Round],
        guests: Sequence[Person],
        shares_table: bool = False,
    ) -> Reply:
        if request.place.alone:
            raise mistakes.NobodyElseHere
        round = kind.offered(self._rack(request), [request.author, *guests], request.sent_at)
        return self._present(request, await self._open(request, round, shares_table=shares_table))

    async def _open(
        self, request: Request, round: Round, offered: bool = True, shares_table: bool = False
    ) -> Match[Round]:
        admit = store.admitting(round, request.place.channel_id, request.sent_at, shares_table)
        return await self.engine.open(request, round, admit, offered)

    def _present(self, request: Request, match: Match[Round]) -> Reply:
        if match.id == request.id:
            return self.engine.offer(request, match)
        return offer.already_waiting(request.say, match)

    def _solo(self, request: Request, level: Level) -> Solo:
        rack, me = self._rack(request), self.gateway.me
        return Solo.committed(rack, request.author, me, level, self.random, request.sent_at)

    def _rack(self, request: Request) -> Rack:
        return self.lexicons(request.say.code).deal(self.random)
