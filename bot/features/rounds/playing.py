"""The buttons and the form of an open round."""

from dataclasses import replace

from bot.features.rounds.rules.round import Decline, Reveal, Round, Sit, Withdraw
from bot.features.rounds.views import offer, reveal
from bot.language.catalogue import language
from bot.messaging.reply import Outcome, Receipt, Reply
from bot.messaging.request import Request
from bot.play.match import Match
from bot.play.mistakes import NotYourMatch
from bot.play.word_entry import WordEntry
from scoring import Hand


class Playing(WordEntry):
    """Word entry for a round, with the buttons on the round's offer."""

    async def press_play(self, request: Request, match_id: str) -> Reply:
        """Answer so that this press's token can redraw the offer, now and after the word."""
        reply = await self.sit(request, match_id)
        is_on_offer = request.place.can_post and not request.on_private
        return replace(reply, follows_up=is_on_offer and reply.shows_rack is not None)

    async def sit(self, request: Request, match_id: int | str) -> Reply:
        """Take a seat and see the rack; see the rack again; or, once it is over, see the result."""

        async def stop_unseen_clock(receipt: Receipt) -> None:
            if receipt.outcome is not Outcome.SENT:
                await self.runtime.undo(
                    request,
                    match.id,
                    lambda round: round.rack_lost(request.author.id, request.sent_at),
                )

        match: Match[Round] = await self.runtime.move(request, match_id, Sit())
        if match.is_open:
            panel = await self.panel(request, match)
            request.afterwards(stop_unseen_clock)
            return replace(panel, confirms=True)
        if not match.game.private and await self.runtime.owes_result(match):
            # The result follows, in public.
            return replace(offer.offer(language(match.language), match), replaces=True)
        return self._result(request, match)

    async def decline(self, request: Request, match_id: str) -> Reply:
        return self.runtime.redraw(request, await self.runtime.move(request, match_id, Decline()))

    async def withdraw(self, request: Request, match_id: str) -> Reply:
        return self.runtime.redraw(request, await self.runtime.move(request, match_id, Withdraw()))

    async def reveal(self, request: Request, match_id: str) -> Reply:
        move = Reveal(by_manager=request.can_manage())
        return self.runtime.redraw(request, await self.runtime.move(request, match_id, move))

    async def panel(self, request: Request, match: Match[Round], lead: str | None = None) -> Reply:
        if match.game.private and not match.is_open:
            return self._result(request, match)
        return await super().panel(request, match, lead)

    async def accepted(self, request: Request, match: Match[Round], hand: Hand) -> Reply:
        locked_in = await super().accepted(request, match, hand)
        if not match.game.private:
            if not match.game.against_bots or request.place.channel_id == match.place.channel_id:
                return locked_in
            request.notes.append(reveal.posted_elsewhere(request.say))
        return replace(self._result(request, match), closes_rack=locked_in.closes_rack)

    def what_next(self, request: Request, match: Match[Round]) -> str | None:
        return reveal.when_it_comes(request.say, match.game)

    def _result(self, request: Request, match: Match[Round]) -> Reply:
        if match.game.private and not match.game.seat_of(request.author.id):
            raise NotYourMatch
        return replace(reveal.result(request.say, match), private=True)
