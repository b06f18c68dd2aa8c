"""The buttons and forms of a table. Each answers with the message that it changed."""

from contextlib import suppress
from dataclasses import replace

from bot.features.holdem.rules import mistakes, moves, turns
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.views import private, showdown
from bot.features.holdem.views.refusals import BACK_IN
from bot.language.catalogue import language
from bot.language.vocabulary import BETS, vocabulary
from bot.messaging.mistakes import NotYourButton
from bot.messaging.reply import Form, Reply
from bot.messaging.request import Request
from bot.play.bot_levels import Level
from bot.play.match import Match
from bot.play.mistakes import GameBegun, GameOver
from bot.play.moves import Leave, Move
from bot.play.secret_racks import action_id
from bot.play.word_entry import WordEntry
from scoring import Hand


class Playing(WordEntry):
    """Word entry on the My tiles panel, with the lobby's buttons and the bets."""

    async def look(self, request: Request, game_id: str) -> Match[Holdem]:
        return await self.runtime.move(request, game_id, moves.Look())

    async def panel(self, request: Request, match: Match[Holdem], lead: str | None = None) -> Reply:
        reply = private.my_tiles(request.say, match, request.author.id, lead)
        return replace(reply, replaces=request.on_private)

    def form(self, request: Request, match: Match[Holdem]) -> Form:
        form_id = action_id(self.form_action, match)
        return private.word_form(request.say, form_id, match.game, request.author.id)

    async def accepted(self, request: Request, match: Match[Holdem], hand: Hand) -> Reply:
        lead = private.accepted(request.say, match.game, request.author.id, hand.word)
        return await self.panel(request, match, lead)

    async def tiles(self, request: Request, match_id: str, lead: str | None = None) -> Reply:
        return await self.panel(request, await self.look(request, match_id), lead)

    async def add_bot(self, request: Request, match_id: str, seen: str, level: str) -> Reply:
        match = await self.runtime.move(request, match_id, moves.AddBot(Level(level), int(seen)))
        return self.runtime.redraw(request, match)

    async def remove_bot(self, request: Request, match_id: str, seen: str) -> Reply:
        match = await self.runtime.move(request, match_id, moves.RemoveBot(int(seen)))
        return self.runtime.redraw(request, match)

    async def leave(self, request: Request, match_id: str, *, typed: bool = False) -> Reply:
        """Leave a lobby at once. A game that has begun asks first."""
        if not request.on_private:  # My tiles has a Leave too, for somebody who is playing.
            with suppress(GameBegun):
                match = await self.runtime.move(request, match_id, Leave())
                if match.game.has_begun:
                    return private.left_in_time(request.say)
                return private.left(request.say) if typed else self.runtime.redraw(request, match)
        match = await self.runtime.look(request, match_id)
        turns.look(match.game, request.author.id)
        question = private.leaving(request.say, match, request.author.id)
        return replace(question, replaces=request.on_private)

    async def quit(self, request: Request, match_id: str, player_id: str) -> Reply:
        if int(player_id) != request.author.id:
            raise NotYourButton
        await self.runtime.move(request, match_id, moves.Quit())
        return replace(private.left(request.in_place), private=request.on_private, replaces=True)

    async def stay(self, request: Request, match_id: str, player_id: str) -> Reply:
        if int(player_id) != request.author.id:
            raise NotYourButton
        tiles = await self.tiles(request, match_id)
        return tiles if request.on_private else private.stayed(request.say_publicly)

    async def call(self, request: Request, match_id: str, step: str, owed: str = "0") -> Reply:
        done = private.called(request.say, int(owed))
        return await self._bet(request, match_id, moves.Call(int(step), int(owed)), done)

    async def ask_for_size(self, request: Request, match_id: str, step: str) -> Reply:
        match = await self.look(request, match_id)
        hand = turns.hand_to_bet_in(match.game, request.author.id, int(step), request.sent_at)
        if not hand.betting.raises:
            raise mistakes.CannotRaise
        return private.raise_form(request.say, match, hand.betting)

    async def raise_to(self, request: Request, match_id: str, step: str, total: str = "") -> Reply:
        amount = total or vocabulary(request.say.code).in_english(request.answer, BETS)
        done = request.say("You raised.")
        return await self._bet(request, match_id, moves.Raise(int(step), amount), done)

    async def fold(self, request: Request, match_id: str, step: str, sure: str = "") -> Reply:
        try:
            done = request.say("You folded.")
            return await self._bet(request, match_id, moves.Fold(int(step), bool(sure)), done)
        except mistakes.CouldCheck:
            match = await self.look(request, match_id)
            turns.hand_to_bet_in(match.game, request.author.id, int(step), request.sent_at)
            return private.fold_for_free(request.say, match)

    async def show(self, request: Request, match_id: str, number: str, sure: str = "") -> Reply:
        try:
            match = await self.runtime.move(request, match_id, moves.Show(int(number), bool(sure)))
        except mistakes.ShowWithoutWord:
            question = private.show_without_word(request.say, int(match_id), int(number))
            return replace(question, replaces=request.on_private)
        if request.on_private:
            return await self.panel(request, match)
        return self.runtime.redraw(request, match)

    async def show_bluff(self, request: Request, match_id: str, number: str) -> Reply:
        try:
            match = await self.runtime.move(request, match_id, moves.ShowUncalled(int(number)))
        except GameOver:
            raise mistakes.TilesGone from None
        if match.game.dealt == int(number):
            return self.runtime.redraw(request, match)
        win = turns.uncalled_win(match.game, request.author.id, int(number))
        return Reply(showdown.shown_later(language(match.language), match.game, win), replaces=True)

    async def _bet(self, request: Request, match_id: str, bet: Move, done: str) -> Reply:
        """Make a bet. `done` confirms a bet that was pressed on a private message."""
        try:
            match = await self.runtime.move(request, match_id, bet)
        except mistakes.SittingOut:
            return await self.tiles(request, match_id, request.say(BACK_IN))
        if request.on_private:
            return Reply(done, private=True, replaces=True)
        return self.runtime.redraw(request, match)
