"""The buttons and forms of a table. Each answers with the message that it changed."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.features.holdem.rules import mistakes, moves
from bot.features.holdem.rules.bag import BOARD
from bot.features.holdem.rules.holdem import Act, Holdem, said
from bot.features.holdem.views import lobby, private, showdown
from bot.features.holdem.views.refusals import BACK_IN
from bot.language.catalogue import language
from bot.language.vocabulary import BETS, vocabulary
from bot.matches.engine import Engine
from bot.matches.match import Match
from bot.messaging import reading, refusals
from bot.messaging.mistakes import NotYourButton
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring import BadWord
from scoring.words.spelling import spell


@dataclass(frozen=True)
class Playing:
    engine: Engine

    async def join(self, request: Request, match_id: str) -> Reply:
        return self._redrawn(await self._move(request, match_id, Act.JOIN))

    async def add_bot(self, request: Request, match_id: str, seen: str, level: str) -> Reply:
        return self._redrawn(await self._move(request, match_id, Act.ADD_BOT, said(seen, level)))

    async def remove_bot(self, request: Request, match_id: str, seen: str) -> Reply:
        return self._redrawn(await self._move(request, match_id, Act.REMOVE_BOT, seen))

    async def start(self, request: Request, match_id: str) -> Reply:
        match = await self._move(request, match_id, Act.START)
        return replace(lobby.begun(language(match.language), match.game), replaces=True)

    async def leave(self, request: Request, match_id: str | int) -> Reply:
        """Leave a lobby at once. A game that has begun asks first."""
        if not request.on_private:  # My tiles has a Leave too, for somebody who is playing.
            with suppress(mistakes.GameBegun):
                match = await self._move(request, match_id, Act.LEAVE_LOBBY)
                return (
                    private.left_in_time(request.say) if match.game.dealt else self._redrawn(match)
                )
        match = await self.engine.look(request, int(match_id))
        moves.look(match.game, request.author.id)
        question = private.leaving(request.say, match, request.author.id)
        return replace(question, replaces=request.on_private)

    async def quit(self, request: Request, match_id: str, player_id: str) -> Reply:
        if int(player_id) != request.author.id:
            raise NotYourButton
        await self._move(request, match_id, Act.LEAVE)
        return replace(private.left(request.in_place), private=request.on_private, replaces=True)

    async def stay(self, request: Request, match_id: str, player_id: str) -> Reply:
        if int(player_id) != request.author.id:
            raise NotYourButton
        tiles = await self.tiles(request, match_id)
        return tiles if request.on_private else private.stayed(request.say_publicly)

    async def tiles(self, request: Request, match_id: str, lead: str | None = None) -> Reply:
        return self._tiles(request, await self._move(request, match_id, Act.LOOK), lead)

    async def ask_for_word(self, request: Request, match_id: str) -> Reply:
        match = await self._move(request, match_id, Act.LOOK)
        form = private.word_form(request.say, match, request.author.id)
        return replace(self._tiles(request, match), form=form)

    async def word(
        self, request: Request, match_id: str, number: str, tiles_shown: str = ""
    ) -> Reply:
        say, text = request.say, reading.one_word(request.answer)
        act = Act.LAST_WORD if tiles_shown == str(BOARD[-1]) else Act.WORD
        try:
            match = await self._move(request, match_id, act, said(number, text))
        except BadWord as error:
            match = await self._move(request, match_id, Act.LOOK)
            refusal = refusals.refused_word(request, error, text, match.language)
            return self._tiles(request, match, refusal)
        lead = private.accepted(say, match.game, request.author.id, spell(text, match.language))
        return replace(self._tiles(request, match, lead), confirms=True)

    async def call(self, request: Request, match_id: str, step: str, owed: str = "0") -> Reply:
        done = private.called(request.say, int(owed))
        return await self._bet(request, match_id, Act.CALL, said(step, owed), done)

    async def ask_for_size(self, request: Request, match_id: str, step: str) -> Reply:
        match = await self._move(request, match_id, Act.LOOK)
        hand = moves.hand_to_bet_in(match.game, request.author.id, int(step), request.sent_at)
        if not hand.betting.raises:
            raise mistakes.CannotRaise
        return private.raise_form(request.say, match, hand.betting)

    async def raise_to(self, request: Request, match_id: str, step: str, total: str = "") -> Reply:
        total = total or vocabulary(request.say.code).in_english(request.answer, BETS)
        return await self._bet(
            request, match_id, Act.RAISE, said(step, total), request.say("You raised.")
        )

    async def fold(self, request: Request, match_id: str, step: str, sure: str = "") -> Reply:
        try:
            return await self._bet(
                request, match_id, Act.FOLD, said(step, sure), request.say("You folded.")
            )
        except mistakes.CouldCheck:
            match = await self._move(request, match_id, Act.LOOK)
            moves.hand_to_bet_in(match.game, request.author.id, int(step), request.sent_at)
            return private.fold_for_free(request.say, match)

    async def show(self, request: Request, match_id: str, number: str, sure: str = "") -> Reply:
        try:
            match = await self._move(request, match_id, Act.SHOW, said(number, sure))
        except mistakes.ShowWithoutWord:
            question = private.show_without_word(request.say, int(match_id), int(number))
            return replace(question, replaces=request.on_private)
        return self._tiles(request, match) if request.on_private else self._redrawn(match)

    async def show_bluff(self, request: Request, match_id: str, number: str) -> Reply:
        try:
            match = await self._move(request, match_id, Act.SHOW_UNCALLED, number)
        except mistakes.GameOver:
            raise mistakes.TilesGone from None
        if match.game.dealt == int(number):
            return self._redrawn(match)
        win = moves.uncalled_win(match.game, request.author.id, int(number))
        return Reply(showdown.shown_later(language(match.language), match.game, win), replaces=True)

    async def _bet(self, request: Request, match_id: str, act: Act, text: str, done: str) -> Reply:
        """Make a bet. `done` confirms one that was pressed on a private message."""
        try:
            match = await self._move(request, match_id, act, text)
        except mistakes.SittingOut:
            return await self.tiles(request, match_id, request.say(BACK_IN))
        if request.on_private:
            return Reply(done, private=True, replaces=True)
        return self._redrawn(match)

    async def _move(
        self, request: Request, match_id: str | int, act: Act, text: str = ""
    ) -> Match[Holdem]:
        return await self.engine.move(request, int(match_id), act, text)

    def _redrawn(self, match: Match[Holdem]) -> Reply:
        return replace(self.engine.announcer.offer_of(match), replaces=True)

    def _tiles(self, request: Request, match: Match[Holdem], lead: str | None = None) -> Reply:
        reply = private.my_tiles(request.say, match, request.author.id, lead)
        return replace(reply, replaces=request.on_private)
