"""`settings words`: reading a change to a server's own words, and making it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.features.settings import mistakes
from bot.features.settings.views import own_words as views
from bot.language.vocabulary import OPTIONS, code_of
from bot.messaging import reading
from bot.messaging.mistakes import StrayWords, UnknownChoice
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers.access import Access, require_server
from bot.servers.words import WIDE_LANGUAGE, ServerWords
from scoring import Hand, score
from scoring.words.slurs import is_slur
from scoring.words.spelling import is_word

ACTIONS = ("allow", "ban", "remove", "list", "wide", "standard")

_SAME = {
    **{each: each for each in ACTIONS},
    **dict.fromkeys(("add", "accept"), "allow"),
    **dict.fromkeys(("block", "forbid"), "ban"),
    **dict.fromkeys(("unban", "delete"), "remove"),
    **dict.fromkeys(("narrow", "normal"), "standard"),
    "show": "list",
}
_VERDICTS = {"allow": True, "ban": False, "remove": None}


class WordChange(NamedTuple):
    action: str
    language: str
    hands: tuple[Hand, ...] = ()


def read(request: Request, text: str) -> WordChange:
    """Read `allow poggo`, `ban moist in french`, `wide` or `wide off`."""
    words = _words_in(request, text)
    # A language's name may have five letters, as ANGLŲ has, and then it is one of the words.
    namesakes = [word for word in words if code_of(word) and is_word(word, request.language)]
    named = reading.language_in(" ".join(word for word in words if word not in namesakes))
    language = next(iter(named.codes), request.language)
    first, *rest = [*named.rest.split(), *namesakes] or ["list"]
    if not (action := _SAME.get(request.vocabulary.in_english(first, OPTIONS).lower())):
        raise UnknownChoice(first, ACTIONS)
    if action in _VERDICTS:
        return _with_words(request, action, language, rest)
    switch = request.vocabulary.in_english(" ".join(rest), OPTIONS)
    if switch.lower() not in (("", "on", "off") if action == "wide" else ("",)):
        raise StrayWords(" ".join(rest), "settings")
    if action != "list" and language != WIDE_LANGUAGE:
        raise mistakes.NoWideList(language)
    return WordChange("standard" if switch.lower() == "off" else action, language)


def _words_in(request: Request, text: str) -> list[str]:
    """Return the text's words, without "please", "and" and the like."""
    connectives, language = request.vocabulary.connectives, request.language
    words = reading.arguments(text)
    return [word for word in words if word.lower() not in connectives or is_word(word, language)]


def _with_words(request: Request, action: str, language: str, words: list[str]) -> WordChange:
    hands = {hand.word: hand for hand in (score(word, language=language) for word in words)}
    if not hands:
        raise mistakes.NamedNoWords(action)
    readers = language, request.say_publicly.code
    has_slur = any(is_slur(hand.spelled, code) for hand in hands.values() for code in readers)
    if has_slur and action != "remove":
        raise mistakes.NamedASlur(to_allow=action == "allow")
    return WordChange(action, language, tuple(hands.values()))


@dataclass(frozen=True)
class OwnWordsPanel:
    """The screen of a server's words, its buttons and its forms."""

    access: Access
    server_words: ServerWords

    async def after(self, request: Request, change: WordChange) -> Reply:
        """Make a change, and return the screen with what came of that."""
        return await self._screen(request, change.language, await self._make(request, change))

    async def turn_page(self, request: Request, page: str) -> Reply:
        """Open the screen from the settings panel, or turn its page."""
        request.say = request.in_place
        screen = await self._screen(request, request.language, None, int(page))
        return replace(screen, private=request.on_private, replaces=True)

    async def open_form(self, request: Request, action: str) -> Reply:
        return views.form(request.say, action, request.language)

    async def submit(self, request: Request, action: str) -> Reply:
        """Answer a form, or the button that chooses the dictionary."""
        change = WordChange(action, request.language)
        if action in _VERDICTS:
            words = _words_in(request, request.answer)
            change = _with_words(request, action, request.language, words)
        request.say = request.in_place
        return replace(await self.after(request, change), private=request.on_private, replaces=True)

    async def allow_here(self, request: Request, word: str) -> Reply:
        change = _with_words(request, "allow", request.language, [word])
        await self._make(request, change)
        return views.allowed_here(request.say, request.usage, change.hands[0])

    async def _make(self, request: Request, change: WordChange) -> str | None:
        server_id, say, (action, language, hands) = require_server(request), request.say, change
        if action == "list":
            return None
        if action not in _VERDICTS:
            await self.access.change(request, {"wide_words": action == "wide"})
            await self.server_words.refresh(server_id)
            return views.saved(say)
        changed = await self.server_words.change(server_id, language, hands, _VERDICTS[action])
        return views.outcome(say, action, hands, changed)

    async def _screen(
        self, request: Request, language: str, lead: str | None, page: int = 1
    ) -> Reply:
        server = await self.access.server_of(request)
        listed = await self.server_words.listed(server.id, language)
        return views.screen(request.say, server, language, listed, page, lead)
