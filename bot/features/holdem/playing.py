"""The buttons and forms of a table. Each answers with the message that it changed."""

from contextlib import suppress
from dataclasses import replace

from bot.features.holdem.rules import mistakes, moves, turns
from bot.features.holdem.rules.bag import BOARD
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.views import panel, private, refusals, showdown
from bot.language.catalogue import language
from bot.language.vocabulary import BETS, vocabulary
from bot.messaging.controls import Form
from bot.messaging.mistakes import Mistake, NotYourButton
from bot.messaging.reply import Receipt, Reply
from bot.messaging.request import Request
from bot.play.achievements import Badge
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
        if request.is_typed and lead:  # A word in a DM. The panel shows the rest by itself.
            return Reply(lead, private=True)
        self.runtime.panels.keep(request, match)
        reply = panel.my_tiles(request.say, match, request.author.id, lead)
        return replace(reply, replaces=request.on_private)

    async def open_form(self, request: Request, game_id: str, stage: str = "") -> Reply:
        if request.answer:  # Typed, and so with the whole of the board in sight.
            return await self.submit(request, game_id, stage, str(BOARD[-1]))
        return await super().open_form(request, game_id, stage)

    def form(self, request: Request, match: Match[Holdem]) -> Form:
        form_id = action_id(self.form_action, match)
        return private.word_form(request.say, form_id, match.game, request.author.id)

    async def accepted(self, request: Request, match: Match[Holdem], hand: Hand) -> Reply:
        lead = private.accepted(request.say, match.game, request.author.id, hand.spelled)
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
        return self._ask(request, match, question)

    async def quit(self, request: Request, match_id: str, player_id: str) -> Reply:
        if int(player_id) != request.author.id:
            raise NotYourButton
        match = await self.runtime.move(request, match_id, moves.Quit())
        if request.on_private:
            return await self.panel(request, match)
        return replace(private.left(request.in_place), private=False, replaces=True)

    async def stay(self, request: Request, match_id: str, player_id: str) -> Reply:
        if int(player_id) != request.author.id:
            raise NotYourButton
        match = await self.look(request, match_id)
        if request.on_private:
            return await self.panel(request, match)
        return private.stayed(request.say_publicly)

    async def call(self, request: Request, match_id: str, step: str, owed: str = "0") -> Reply:
        return await self._act(request, match_id, moves.Call(int(step), int(owed)))

    async def ask_for_size(self, request: Request, match_id: str, step: str) -> Reply:
        match = await self.look(request, match_id)
        try:
            hand = turns.hand_to_bet_in(match.game, request.author.id, int(step), request.sent_at)
        except Mistake as mistake:
            return await self._refused(request, match_id, mistake)
        if not hand.betting.raises:
            raise mistakes.CannotRaise
        return private.raise_form(request.say, match, hand.betting)

    async def raise_to(self, request: Request, match_id: str, step: str, total: str = "") -> Reply:
        amount = total or vocabulary(request.say.code).in_english(request.answer, BETS)
        return await self._act(request, match_id, moves.Raise(int(step), amount))

    async def fold(self, request: Request, match_id: str, step: str, sure: str = "") -> Reply:
        return await self._act(request, match_id, moves.Fold(int(step), bool(sure)))

    async def show(self, request: Request, match_id: str, number: str, sure: str = "") -> Reply:
        return await self._act(request, match_id, moves.Show(int(number), bool(sure)))

    async def show_bluff(self, request: Request, match_id: str, number: str) -> Reply:
        """Show an uncalled win. Once its hand's message is old, the table gets a new message."""
        before: Holdem = (await self.runtime.look(request, match_id)).game
        win = turns.uncalled_win(before, request.author.id, int(number))
        match = await self.runtime.move(request, match_id, moves.ShowUncalled(win.number))
        if match.is_open and match.game.dealt == win.number:
            return await self._shown(request, match)
        earns_badge = win.word is None and await self.runtime.award(request, Badge.BLUFF)
        shown = showdown.shown_later(language(match.language), match.game, win, earns_badge)

        async def tell_the_table(receipt: Receipt) -> None:
            if receipt.follow_up and not win.shown:
                await receipt.follow_up(shown)

        request.afterwards(tell_the_table)
        if request.on_private:
            return replace(await self.panel(request, match), buttons=())
        return replace(showdown.was_shown(language(match.language), match.game, win), replaces=True)

    async def _act(self, request: Request, match_id: str, move: Move) -> Reply:
        try:
            match = await self.runtime.move(request, match_id, move)
        except mistakes.SittingOut:
            return await self.tiles(request, match_id, request.say(refusals.BACK_IN))
        except (mistakes.CouldCheck, mistakes.ShowWithoutWord) as doubt:
            match, is_fold = await self.look(request, match_id), isinstance(move, moves.Fold)
            if isinstance(move, moves.Fold) and move.step != match.game.step:
                raise mistakes.StaleButton(own_turn=False) from doubt
            ask = private.fold_for_free if is_fold else private.show_without_word
            return self._ask(request, match, ask(request.say, match))
        except Mistake as mistake:
            return await self._refused(request, match_id, mistake)
        return await self._shown(request, match)

    async def _shown(self, request: Request, match: Match[Holdem]) -> Reply:
        if request.on_private:
            return await self.panel(request, match)
        return self.runtime.redraw(request, match)

    def _ask(self, request: Request, match: Match[Holdem], question: Reply) -> Reply:
        """Ask on the panel, if the press was there, and otherwise in a message of its own."""
        if request.on_private:
            self.runtime.panels.keep(request, match)
        return replace(question, replaces=request.on_private)

    async def _refused(self, request: Request, match_id: str, mistake: Mistake) -> Reply:
        """Explain on the panel, if the press was there: it may have been left behind the game."""
        why = refusals.refusal(mistake, request.say, request.usage)
        if not (request.on_private and (why or isinstance(mistake, GameOver))):
            raise mistake
        return await self.panel(request, await self.runtime.look(request, match_id), why)
