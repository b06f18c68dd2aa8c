"""A rack's Play and Shuffle buttons, and its form."""

from dataclasses import replace

from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.features.tournaments.views import private
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.play.match import Match
from bot.play.moves import Join
from bot.play.storage import OwnSeat
from bot.play.word_entry import WordEntry


class Playing(WordEntry):
    """Word entry that reads one player's seat, and not all 500."""

    async def storage(self, request: Request, game_id: str) -> OwnSeat:
        return OwnSeat(self.runtime.store, int(game_id), request.author.id)

    async def play(self, request: Request, match_id: str) -> Reply:
        """Open the form for the rack that is open."""
        match = await self._entered(request, match_id)
        if match.game.phase is not Phase.RACK:
            return private.entered(request.say, match)
        return await self.with_form(request, match)

    async def shuffle(self, request: Request, game_id: str, stage: str = "") -> Reply:
        """Show the rack in private, since each player has an order of their own."""
        match = await self._entered(request, game_id)
        if match.game.phase is not Phase.RACK:
            return private.entered(request.say, match)
        return replace(await self.panel(request, match), replaces=True)

    def what_next(self, request: Request, match: Match[Tournament]) -> str | None:
        return private.when_scores_come(request.say, match.game)

    async def _entered(self, request: Request, match_id: str) -> Match[Tournament]:
        """Return the tournament, with the author in it even if they had not joined."""
        match: Match[Tournament] = await self.look(request, match_id)
        match.game.require_open()
        entrant = match.game.entrant(request.author.id)
        if entrant is None or entrant.missed or not entrant.present:
            return await self.runtime.move(request, match_id, Join())
        return match
