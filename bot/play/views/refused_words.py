"""Why a game refuses a word, and what would help: an accent, another language or a manager."""

from typing import NamedTuple

from bot.language.catalogue import Language
from bot.messaging import refusals
from bot.messaging.controls import Button
from bot.messaging.markup import sentences
from bot.messaging.request import Request
from bot.messaging.spelling import quoted
from bot.servers.views import allow_here
from scoring import BadWord, Lexicon, NotInDictionary, Rack
from scoring.wording import later
from scoring.words.dictionary import Entry
from scoring.words.spelling import is_word

BANNED = later("{word} is banned in this server.")


class RefusedWord(NamedTuple):
    error: BadWord
    typed: str
    rack: Rack
    servers_lexicon: Lexicon
    """The words that the server plays with now, which may not be the game's."""
    same_everywhere: bool = False

    def why(self, request: Request) -> str:
        say, rack = request.say, self.rack
        if isinstance(self.error, NotInDictionary) and (reason := self._servers_doing(say)):
            return reason
        hint = refusals.accents(say, self._with_other_accents())
        return sentences(
            refusals.unplayable(self.error, say, request.usage),
            hint or refusals.good_elsewhere(say, self.typed, rack.language),
        )

    def buttons(self, request: Request) -> tuple[Button, ...]:
        if not isinstance(self.error, NotInDictionary) or self.typed in self.servers_lexicon:
            return ()
        return allow_here(request, self.rack.score(self.typed))

    def _servers_doing(self, say: Language) -> str | None:
        hand = self.rack.score(self.typed)
        word = quoted(say, hand.spelled)
        if hand not in self.servers_lexicon:
            is_banned = hand.word in self.rack.dictionary.own_words.banned
            return sentences(say(BANNED, word=word), say("Try another.")) if is_banned else None
        if self.same_everywhere:
            return say(
                "This server allows {word}, but this game is the same everywhere, so it uses the "
                "standard dictionary. Try another.",
                word=word,
            )
        return say(
            "This server allows {word} now, but a game keeps the words that it began with. "
            "Try another.",
            word=word,
        )

    def _with_other_accents(self) -> list[Entry]:
        rack = self.rack
        if not is_word(self.typed, rack.language):
            return []
        on_the_rack = {hand.word for hand in rack.words()}
        others = rack.dictionary.with_other_accents(rack.score(self.typed).word)
        return [entry for entry in others if entry.word in on_the_rack]


def standard_dictionary(say: Language) -> str:
    return say("This game is the same everywhere, so this server's own words don't apply.")
