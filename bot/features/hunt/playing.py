"""Opening a hunt, taking its guesses, and its other buttons."""

from dataclasses import dataclass, replace

from bot.features.declaration import Services
from bot.features.hunt.rules.hunt import (
    RACKS_TO_CHOOSE_FROM,
    Concede,
    Guess,
    Hearing,
    Hunt,
    Replace,
)
from bot.features.hunt.rules.hunter import Mark
from bot.features.hunt.views import answers, board
from bot.messaging import reading
from bot.messaging.reply import Receipt, Reply
from bot.messaging.request import Request
from bot.play.match import Match
from bot.play.runtime import Runtime, one_per_channel
from bot.play.views.refused_words import RefusedWord
from scoring import BadWord, NotInDictionary, Twist

PLAIN = "plain"
"""Asks for no twist, where a standing hunt would go on repeating its last."""


@dataclass(frozen=True)
class Playing:
    services: Services

    @property
    def runtime(self) -> Runtime:
        return self.services.runtime

    async def hunt(self, request: Request, twist: str | None = None) -> Reply:
        """Open a hunt, or bring down the one that is open. An unplayed one may be replaced."""
        dealt_with = Twist(twist) if twist and twist != PLAIN else None
        match = await self._open(request, dealt_with)
        other_twist = twist and dealt_with is not match.game.rack.twist
        if other_twist or request.language not in (request.say_publicly.code, match.language):
            if (match := await self.runtime.move(request, match.id, Replace())).is_open:
                request.notes.append(answers.must_end_first(request.say))
            else:
                match = await self._open(request, dealt_with)
        return self.runtime.show(request, match)

    async def next_rack(self, request: Request, twist: str = "") -> Reply:
        match = await self._open(request, Twist(twist) if twist else None)
        if match.id != request.id and self.runtime.channel_racks.is_in_sight(match):
            return answers.already_open(request.say)
        return self.runtime.show(request, match)

    async def guess(self, request: Request, match_id: str) -> Reply:
        """Take a word that was typed, or else open the form."""
        if request.answer:
            return await self.submit(request, match_id)
        match: Match[Hunt] = await self.runtime.look(request, match_id)
        redrawn = self.runtime.redraw(request, match)
        return replace(redrawn, form=board.form(request.say, match)) if match.is_open else redrawn

    async def submit(self, request: Request, match_id: str) -> Reply:
        text = reading.one_word(request.answer)
        guess = Guess(text, request.id, on_board=not request.can_react)
        try:
            match: Match[Hunt] = await self.runtime.move(request, match_id, guess)
        except BadWord as error:
            return self._refusal(request, await self.runtime.look(request, match_id), error, text)
        if not request.is_typed:
            self._offer_to_allow(request, match, text)
            return self.runtime.redraw(request, match)
        return answers.reaction(request.say, match.game, text, request.id)

    async def concede(self, request: Request, match_id: str, level: str) -> Reply:
        match = await self.runtime.move(request, match_id, Concede(int(level)))
        return self.runtime.redraw(request, match)

    def _refusal(self, request: Request, match: Match[Hunt], error: BadWord, typed: str) -> Reply:
        in_server = self.services.server_words.lexicon(request.place.server_id, match.language)
        refused = RefusedWord(error, typed, match.game.rack, in_server)
        return Reply(refused.why(request), refused.buttons(request), private=True)

    def _offer_to_allow(self, request: Request, match: Match[Hunt], typed: str) -> None:
        """The board answers a form in public, so a manager's button follows in private."""
        if match.game.mark_of(typed, request.id) is not Mark.UNKNOWN:
            return
        error = NotInDictionary(match.game.rack.score(typed).word)
        refusal = self._refusal(request, match, error, typed)

        async def offer(receipt: Receipt) -> None:
            if receipt.follow_up and refusal.buttons:
                await receipt.follow_up(refusal)

        request.afterwards(offer)

    async def _open(self, request: Request, twist: Twist | None) -> Match[Hunt]:
        place, deal = request.place, self.services.deal
        racks = [await deal(request, twist) for _ in range(RACKS_TO_CHOOSE_FROM)]
        hunt = Hunt.dealt(
            racks, request.sent_at, Hearing.of(place, self.services.usage), place.alone
        )
        return await self.runtime.open(request, hunt, one_per_channel(Hunt, place))
