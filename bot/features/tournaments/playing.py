"""A rack's buttons and its form, and a player's own place."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from bot.database.transactions import Database
from bot.features.tournaments import store
from bot.features.tournaments.announcing import Announcer
from bot.features.tournaments.changes import Changes
from bot.features.tournaments.open_racks import enter_button_id
from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.standings import Entrant
from bot.features.tournaments.rules.tournament import Stage, Tournament
from bot.features.tournaments.views import private
from bot.messaging import prompts, reading, refusals
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring import BadWord, score


@dataclass(frozen=True)
class Playing:
    database: Database
    changes: Changes
    announcer: Announcer

    async def play(self, request: Request, tournament_id: str | int) -> Reply:
        """Show the rack that is open, and enter whoever is not in yet."""
        tournament, entrant = await self._look(request, int(tournament_id))
        if not tournament.is_open:
            raise mistakes.Over
        if entrant is None or entrant.dropped or entrant.missed:
            minder = self.announcer.minder
            with minder.minding(request, tournament.id):
                async with minder.in_turn(tournament.id):
                    await self.database.write(self.changes.join, tournament.id, request)
        if tournament.stage is not Stage.RACK:
            return private.between_racks(request.say, tournament)
        if entrant and entrant.word:
            raise mistakes.HasPlayed(entrant.word)
        return private.rack(request.say, tournament)

    async def enter(self, request: Request, tournament_id: str, step: str) -> Reply:
        tournament, entrant = await self._look(request, int(tournament_id))
        rack = tournament.rack_for(int(step), request.sent_at)
        if entrant and entrant.word:
            raise mistakes.HasPlayed(entrant.word)
        form = prompts.word_form(request.say, f"rack-word:{tournament_id}:{step}", rack)
        return replace(private.rack(request.say, tournament), form=form)

    async def word(self, request: Request, tournament_id: str, step: str) -> Reply:
        text, minder, id = (
            reading.one_word(request.answer),
            self.announcer.minder,
            int(tournament_id),
        )
        now = self.announcer.timetable.now()
        try:
            with minder.minding(request, id):
                async with minder.in_turn(id):
                    changed = await self.database.write(
                        self.changes.play, id, int(step), request, text, now
                    )
        except BadWord as error:
            tournament, _ = await self._look(request, id)
            refusal = refusals.refused_word(request, error, text, tournament.language)
            tournament.rack_for(int(step), request.sent_at)
            return replace(private.rack(request.say, tournament, refusal), replaces=True)
        self.announcer.follow_after(request, changed)
        hand = score(text, language=changed.tournament.language)
        locked_in = private.locked_in(request.say, changed.tournament, hand)
        return replace(locked_in, closes_rack=enter_button_id(id, int(step)))

    async def standing(self, request: Request, tournament_id: str) -> Reply:
        def read(connection: Connection) -> tuple[Tournament, store.Standing | None]:
            tournament = self.changes.store.get(connection, int(tournament_id))
            return tournament, store.standing(connection, tournament, request.author.id)

        tournament, standing = await self.database.read(read)
        may_end = request.author.id == tournament.host_id or request.can_manage()
        return private.standing(request.say, tournament, standing, may_end)

    async def _look(
        self, request: Request, tournament_id: int
    ) -> tuple[Tournament, Entrant | None]:
        def read(connection: Connection) -> tuple[Tournament, Entrant | None]:
            tournament = self.changes.store.get(connection, tournament_id)
            return tournament, store.entrant(connection, tournament_id, request.author.id)

        with self.announcer.minder.minding(request, tournament_id):
            return await self.database.read(read)
