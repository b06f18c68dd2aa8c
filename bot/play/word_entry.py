"""Taking a player's word in any game: the private rack, the form, a refusal and the redraw."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from bot.messaging import reading, refusals
from bot.messaging.command import Action
from bot.messaging.controls import Form
from bot.messaging.mistakes import Mistake
from bot.messaging.open_racks import OpenRack
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.play import secret_racks
from bot.play.match import Match
from bot.play.moves import Word
from bot.play.runtime import Runtime
from bot.play.storage import Storage
from bot.play.views import racks
from bot.play.views.refused_words import RefusedWord, standard_dictionary
from scoring import BadWord, Hand, score
from scoring.words.own_words import STANDARD


@dataclass(frozen=True)
class WordEntry:
    """Enter word, Shuffle and the form. The game supplies `rack_to_play`, and applies a `Word`.

    A game with screens of its own overrides `panel`, `form` or `accepted`.
    """

    runtime: Runtime
    button_action: str
    """The same as the game type's `enter_button`."""
    form_action: str

    same_everywhere: ClassVar[bool] = False
    """Whether the game uses the standard dictionary, whatever words a server has of its own."""

    @property
    def moves(self) -> Mapping[str, Action]:
        """The actions to list among the `moves` of the game's command."""
        return {
            self.button_action: self.open_form,
            f"shuffle-{self.button_action}": self.shuffle,
            self.form_action: self.submit,
        }

    async def open_form(self, request: Request, game_id: str, stage: str = "") -> Reply:
        """Open the form for the current rack, even from the button of an earlier stage.

        A word that was typed in a DM comes this way too, with its answer already given.
        """
        if request.answer:
            return await self.submit(request, game_id, stage or "0")
        return await self.with_form(request, await self.look(request, game_id))

    async def with_form(self, request: Request, match: Match[Any]) -> Reply:
        """Return the form, with the panel to show instead if it is too late to open a form."""
        panel = await self.panel(request, match)
        if panel.shows_rack is None:
            return replace(panel, replaces=True)
        return replace(panel, form=self.form(request, match))

    async def shuffle(self, request: Request, game_id: str, stage: str = "") -> Reply:
        return replace(await self.panel(request, await self.look(request, game_id)), replaces=True)

    async def submit(self, request: Request, game_id: str, *form_showed: str) -> Reply:
        text, storage = reading.one_word(request.answer), await self.storage(request, game_id)
        try:
            match = await self.runtime.move(request, storage, Word(text, *map(int, form_showed)))
        except BadWord as error:
            return await self._refusal(request, await self.look(request, game_id), error, text)
        hand = score(text, language=match.language, wild=match.game.wild)
        reply = await self.accepted(request, match, hand)
        return replace(reply, replaces=True, confirms=True)

    async def storage(self, request: Request, game_id: str) -> str | Storage:
        return game_id

    async def look(self, request: Request, game_id: str) -> Match[Any]:
        return await self.runtime.look(request, await self.storage(request, game_id))

    async def panel(self, request: Request, match: Match[Any], lead: str | None = None) -> Reply:
        """Return the author's private view of their rack, with any `lead`, such as a refusal."""
        rack = match.game.rack_to_play(request.author.id, request.sent_at)
        shown = self.open_rack(request, match)
        assert shown
        clock = racks.clock(request.say, match.game, request.author.id)
        return racks.panel(request.say, rack, request.shuffles, shown, clock, lead)

    def form(self, request: Request, match: Match[Any]) -> Form:
        rack = match.game.rack_to_play(request.author.id, request.sent_at)
        form_id = secret_racks.action_id(self.form_action, match)
        clock = racks.clock(request.say, match.game, request.author.id)
        return racks.form(request.say, form_id, rack, request.shuffles, clock)

    async def accepted(self, request: Request, match: Match[Any], hand: Hand) -> Reply:
        """Return the private answer to a word that has been stored."""
        locked_in = racks.locked_in(request.say, hand, self.what_next(request, match))
        return replace(locked_in, closes_rack=secret_racks.action_id(self.button_action, match))

    def what_next(self, request: Request, match: Match[Any]) -> str | None:
        """Return the sentence that follows "APPLE is locked in"."""
        return None

    def open_rack(self, request: Request, match: Match[Any]) -> OpenRack | None:
        return secret_racks.open_rack(self.button_action, match, request.author.id)

    def note_standard_dictionary(self, request: Request) -> None:
        """Tell a player of a game that is the same everywhere, if their server has own words."""
        own_words = self.runtime.server_words.lexicon_for(request).dictionary.own_words
        if own_words != STANDARD:
            request.notes.append(standard_dictionary(request.say))

    async def _refusal(
        self, request: Request, match: Match[Any], error: BadWord, typed: str
    ) -> Reply:
        try:
            rack = match.game.rack_to_play(request.author.id, request.sent_at)
        except Mistake:  # Another player's move has just closed the rack.
            why = refusals.unplayable(error, request.say, request.usage)
            return replace(await self.panel(request, match, why), replaces=True)
        in_server = self.runtime.server_words.lexicon(request.place.server_id, rack.language)
        refused = RefusedWord(error, typed, rack, in_server, self.same_everywhere)
        panel = await self.panel(request, match, refused.why(request))
        return replace(panel, buttons=(*panel.buttons, *refused.buttons(request)), replaces=True)
