"""Opening a round, from a command or from a button."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from bot.features.declaration import Services
from bot.features.rounds import store
from bot.features.rounds.playing import Playing
from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.duel import Duel, Series, series_after, series_of
from bot.features.rounds.rules.round import Round, Withdraw
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.rules.table import MOST_SEATS, Table
from bot.features.rounds.views import offer
from bot.features.rounds.views.series import reopened
from bot.language.catalogue import language
from bot.messaging.people import Person
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.play.bot_levels import Level
from bot.play.match import Match
from bot.play.mistakes import NotYourMatch
from bot.play.runtime import Runtime
from bot.standings import missed_racks
from scoring import Rack, Twist


@dataclass(frozen=True)
class Opening:
    """Each method deals a round and returns its offer, or finds the one that is already open."""

    services: Services
    playing: Playing

    @property
    def runtime(self) -> Runtime:
        return self.services.runtime

    async def duel(
        self,
        request: Request,
        opponent: Person | None = None,
        twist: Twist | None = None,
        best_of: int = 1,
    ) -> Reply:
        series = series_of(best_of)
        if opponent and opponent.id == self.services.gateway.me.id:
            if series:
                raise mistakes.SeriesNeedsTwo
            return await self.solo(request, twist=twist)
        return await self._challenge(request, opponent, twist, series)

    async def table(
        self,
        request: Request,
        seats: int = MOST_SEATS,
        twist: Twist | None = None,
        open_for: timedelta | None = None,
    ) -> Reply:
        table = await self._table(request, seats, twist)
        return await self._among_people(
            request, table if open_for is None else table.open_for(open_for)
        )

    async def solo(
        self,
        request: Request,
        level: Level = Level.NORMAL,
        twist: Twist | None = None,
        review: bool = False,
        private: bool = False,
    ) -> Reply:
        if review and twist:
            raise mistakes.ReviewHasItsTwist
        new = await self._solo(request, level, twist, private, review)
        if request.can_be_private:
            request.say = request.say_privately
            return await self._straight_to_the_rack(request, new)
        return self._present(request, new, await self._open_solo(request, new, offered=True))

    async def solo_now(self, request: Request, level: str, twist: str = "") -> Reply:
        new = await self._solo(
            request, Level(level), Twist(twist) if twist else None, request.on_private
        )
        return await self._straight_to_the_rack(request, new)

    async def review_now(self, request: Request, level: str) -> Reply:
        new = await self._solo(request, Level(level), None, request.on_private, review=True)
        return await self._straight_to_the_rack(request, new)

    async def rematch(self, request: Request, match_id: str) -> Reply:
        match: Match[Round] = await self.runtime.to_repeat(request, match_id)
        last = match.game
        if not last.seat_of(request.author.id):
            raise NotYourMatch
        if (series := series_after(match)) and not series.is_decided:
            reply = await self.next_round(request, match_id)
            request.notes.append(reopened(language(match.language)))
            return reply
        rivals = [
            Person(seat.player_id, seat.name)
            for seat in last.contestants
            if seat.player_id and seat.player_id != request.author.id
        ]
        if not isinstance(last, Table):
            best_of = last.series.best_of if isinstance(last, Duel) and last.series else 1
            return await self.duel(request, next(iter(rivals), None), last.rack.twist, best_of)
        table = await self._table(request, last.capacity, last.rack.twist)
        table = table.open_for(timedelta(minutes=last.minutes_open))
        welcome = [
            each.id for each in rivals if not self.services.access.is_barred(request, each.id)
        ]
        return await self._among_people(request, table, welcome)

    async def next_round(self, request: Request, match_id: str) -> Reply:
        match: Match[Duel] = await self.runtime.to_repeat(request, match_id)
        last = match.game
        if not last.seat_of(request.author.id):
            raise NotYourMatch
        was_host = last.host.player_id == request.author.id
        rival, series = last.seats[was_host], series_after(match)
        if rival.player_id is None or series is None:
            raise mistakes.RoundOver
        return await self._challenge(
            request,
            Person(rival.player_id, rival.name),
            last.rack.twist,
            series if was_host else series.turned,
            after=match,
        )

    async def _challenge(
        self,
        request: Request,
        opponent: Person | None,
        twist: Twist | None,
        series: Series | None,
        after: Match[Duel] | None = None,
    ) -> Reply:
        if opponent and self.services.access.is_barred(request, opponent.id):
            raise mistakes.CannotPlayHere(opponent.name)
        guests = [opponent] if opponent else []
        rack = await self.services.deal(request, twist)
        duel = replace(
            Duel.offered(rack, [request.author, *guests], request.sent_at), series=series
        )
        return await self._among_people(request, duel, [each.id for each in guests], after)

    async def _among_people(
        self,
        request: Request,
        new: Round,
        calling: Sequence[int] = (),
        after: Match[Duel] | None = None,
    ) -> Reply:
        if request.place.alone:
            raise mistakes.NobodyElseHere
        if request.place.forced_private:
            raise mistakes.NobodyWouldSee
        admit = store.admitting(new, request.place, request.sent_at, calling)
        if after:
            admit = store.following(after, request, admit)
        return self._present(
            request, new, await self.runtime.open(request, new, admit, calling=calling)
        )

    async def _straight_to_the_rack(self, request: Request, new: Solo) -> Reply:
        """An interaction or a DM is answered in private, so the round needs no public offer."""
        match = await self._open_solo(request, new, offered=False)
        if match.id != request.id and match.game.host.begun:
            exposed = new.private and not match.game.private
            request.notes.append(offer.solo_under_way(request.say, exposed))
        return await self.playing.sit(request, match.id)

    async def _open_solo(self, request: Request, new: Solo, offered: bool) -> Match[Solo]:
        """Return the author's one solo round. A round that they have not begun is replaced."""
        admit = store.admitting(new, request.place, request.sent_at)
        match: Match[Solo] = await self.runtime.open(request, new, admit, public=offered)
        as_asked = match.game.is_like(new) and match.place.channel_id == request.place.channel_id
        if as_asked or match.game.host.begun:
            return match
        await self.runtime.move(request, match.id, Withdraw())
        return await self.runtime.open(request, new, admit, public=offered)

    def _present(self, request: Request, new: Round, match: Match[Round]) -> Reply:
        if match.id == request.id:
            return self.runtime.show(request, match)
        return offer.already_waiting(request.say_privately, match, as_asked=match.game.is_like(new))

    async def _table(self, request: Request, seats: int, twist: Twist | None) -> Table:
        self.services.access.require_on(Table.name, request)  # A duel's button may have led here.
        rack = await self.services.deal(request, twist)
        return Table.offered(rack, [request.author], request.sent_at).seating_up_to(seats)

    async def _solo(
        self,
        request: Request,
        level: Level,
        twist: Twist | None,
        private: bool,
        review: bool = False,
    ) -> Solo:
        self.services.access.require_on(Solo.name, request)  # A duel with the bot leads here too.
        dealing = self._to_review(request) if review else self.services.deal(request, twist)
        rack, me = await dealing, self.services.gateway.me_in(request.place.server_id)
        solo = Solo.committed(
            rack, request.author, me, level, self.services.random, request.sent_at
        )
        return replace(solo, private=private or request.place.alone, is_review=review)

    async def _to_review(self, request: Request) -> Rack:
        read = self.services.database.read
        lexicons = partial(self.services.server_words.lexicon, request.place.server_id)
        player_id, now = request.author.id, request.sent_at
        rack = await read(missed_racks.to_review, lexicons, player_id, request.language, now)
        if rack is None:
            raise mistakes.NothingToReview(await read(missed_racks.next_due_at, player_id, now))
        request.language = rack.language
        return rack
