"""The buttons and the form of an open round."""

from dataclasses import dataclass, replace

from bot.features.rounds.open_racks import enter_button_id
from bot.features.rounds.rules.round import Act, Round
from bot.features.rounds.views import offer, rack, reveal
from bot.language.catalogue import language
from bot.matches.engine import Engine
from bot.matches.game import has_seat
from bot.matches.match import Match
from bot.matches.mistakes import NotYourMatch
from bot.messaging import prompts, reading, refusals
from bot.messaging.reply import Outcome, Receipt, Reply
from bot.messaging.request import Request
from scoring import BadWord, score


@dataclass(frozen=True)
class Playing:
    engine: Engine

    async def play(self, request: Request, match_id: str) -> Reply:
        return await self.sit(request, int(match_id))

    async def sit(self, request: Request, match_id: int) -> Reply:
        """Take a seat and see the rack; see it again; or, once it is over, see the result."""

        async def stop_unseen_clock(receipt: Receipt) -> None:
            if receipt.outcome is not Outcome.SENT:
                await self.engine.take_back(
                    request,
                    match_id,
                    lambda round: round.rack_lost(request.author.id, request.sent_at),
                )

        match: Match[Round] = await self.engine.move(request, match_id, Act.SIT)
        if match.is_open:
            reply = self._rack(request, match)
            request.afterwards(stop_unseen_clock)
            return replace(reply, confirms=True)
        if not match.game.private and await self.engine.owes_result(match):
            # The result follows, in public.
            return replace(offer.offer(language(match.language), match), replaces=True)
        return self._result(request, match)

    async def enter(self, request: Request, match_id: str) -> Reply:
        match: Match[Round] = await self.engine.look(request, int(match_id))
        if match.game.private and not match.is_open:
            return replace(self._result(request, match), replaces=True)
        form = prompts.word_form(request.say, f"word:{match.id}", match.game.rack)
        return replace(self._rack(request, match), form=form)

    async def word(self, request: Request, match_id: str) -> Reply:
        text = reading.one_word(request.answer)
        try:
            match = await self.engine.move(request, int(match_id), Act.PLAY, text)
        except BadWord as error:
            match = await self.engine.look(request, int(match_id))
            refusal = refusals.refused_word(request, error, text, match.language)
            return replace(self._rack(request, match, refusal), replaces=True)
        return replace(self._played(request, match, text), closes_rack=enter_button_id(match.id))

    async def reveal(self, request: Request, match_id: str) -> Reply:
        act = Act.REVEAL_AS_MANAGER if request.can_manage() else Act.REVEAL
        return await self.close(act, request, match_id)

    async def close(self, act: Act, request: Request, match_id: str) -> Reply:
        """End a round at the author's wish, and put the closed offer where the button was."""
        match = await self.engine.move(request, int(match_id), act)
        return replace(offer.offer(language(match.language), match), replaces=True)

    def _played(self, request: Request, match: Match[Round], word: str) -> Reply:
        if not match.game.private:
            if not match.game.against_bots or request.place.channel_id == match.place.channel_id:
                return rack.locked_in(request.say, match, score(word, language=match.language))
            request.notes.append(reveal.posted_elsewhere(request.say))
        return replace(self._result(request, match), replaces=True, confirms=True)

    def _result(self, request: Request, match: Match[Round]) -> Reply:
        if match.game.private and not has_seat(match.game, request.author.id):
            raise NotYourMatch
        return replace(reveal.result(request.say, match), private=True)

    def _rack(self, request: Request, match: Match[Round], refusal: str | None = None) -> Reply:
        seat = match.game.seat_to_play(request.author.id, request.sent_at)
        return rack.rack(request.say, match, seat, refusal)
