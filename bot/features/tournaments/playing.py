"""A rack's Play button, and its form."""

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
        """Show the rack that is open, and enter whoever is not in yet."""
        match: Match[Tournament] = await self.look(request, match_id)
        match.game.require_open()
        entrant = match.game.entrant(request.author.id)
        if entrant is None or entrant.missed or not entrant.present:
            match = await self.runtime.move(request, match_id, Join())
        if match.game.phase is not Phase.RACK:
            return private.entered(request.say, match)
        return await self.panel(request, match)

    def what_next(self, request: Request, match: Match[Tournament]) -> str:
        return private.when_scores_come(request.say, match.game)
