"""From a request to a reply: the right command, and the one handler of errors."""

import logging
import secrets
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.database.errors import StorageError
from bot.features.declaration import Feature
from bot.hosting.timetable import Timetable
from bot.messaging import reading, refusals
from bot.messaging.command import Arguments, Command, WordsToJudge, in_order, nearest
from bot.messaging.markup import lines
from bot.messaging.mistakes import NotYourButton, TooLong, UnknownButton, UnknownCommand
from bot.messaging.reply import Receipt, Reply
from bot.messaging.request import Request
from bot.servers.access import Access
from scoring.words.lexicon import Lexicons
from scoring.words.spelling import is_word

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_TEXT = 500


class Dispatcher:
    def __init__(
        self, features: Sequence[Feature], access: Access, lexicons: Lexicons, timetable: Timetable
    ) -> None:
        self._access, self._lexicons, self._timetable = access, lexicons, timetable
        self.commands = in_order(command for feature in features for command in feature.commands)
        self.by_name = _each_once(
            (name, each) for each in self.commands for name in (each.name, *each.aliases)
        )
        self._buttons = _each_once(
            (name, (each, action))
            for each in self.commands
            for actions in (each.buttons, each.askers_buttons, each.moves)
            for name, action in actions.items()
        )
        self._refusals = [refusal for feature in features for refusal in feature.refusals]

    async def typed(self, request: Request, text: str) -> Reply:
        """Answer whatever followed `!poker`."""
        return await self._guarded(request, self._typed(request, text))

    async def slash(self, request: Request, name: str, fields: Arguments) -> Reply:
        return await self._guarded(request, self._slash(request, name, fields))

    async def action(self, request: Request, action_id: str) -> Reply:
        """Answer a button or a form."""
        return await self._guarded(request, self._action(request, action_id))

    async def finish(self, request: Request, receipt: Receipt) -> None:
        """Run what the command left for after its reply."""
        for sequel in request.sequels:
            try:
                await sequel(receipt)
            except StorageError as error:
                log.warning("The work after a reply met a database failure: %s", error)
                self._timetable.doubt()
            except Exception:
                log.exception("The work after a reply failed")

    def refusal(self, request: Request, error: Exception) -> Reply | None:
        """Return the reply to an error, if some feature knows it for a person's mistake."""
        for refusal in self._refusals:
            if worded := refusal(error, request.say, request.usage):
                return Reply(worded, private=True) if isinstance(worded, str) else worded
        return None

    async def _guarded(self, request: Request, answering: Awaitable[Reply]) -> Reply:
        try:
            return await answering
        except StorageError as error:
            log.warning("A request met a database failure: %s", error)
            self._timetable.doubt()
            return Reply(refusals.storage_trouble(request.say), private=True)
        except Exception as error:
            if reply := self.refusal(request, error):
                return reply
            reference = secrets.token_hex(3)
            log.exception("Request failed, reference %s", reference)
            return Reply(refusals.apology(request.say, reference), private=True)

    async def _typed(self, request: Request, text: str) -> Reply:
        _require_short(len(text))
        words = reading.words(text)
        if len(words) > 1 and all(map(is_word, words)):
            return await self._judge(request, words)
        name, rest = reading.split_command(text)
        if command := self.by_name.get(name or "help"):
            self._access.require(command, request)
            try:
                arguments = command.read_text(request, rest)
            except WordsToJudge as meant:
                return await self._judge(request, meant.words)
            return await command.run(request, **arguments)

        suggestion = nearest(name, self.by_name)
        if name in self._lexicons(request.say.code) or (is_word(name) and words[1:]):
            suggestion = None
        lost = not any(map(is_word, words))
        if suggestion and lost:
            raise UnknownCommand(name, suggestion)
        # It could be words, a slip or a guess at a command, so the reply allows for each.
        reply = await self._guarded(request, self._judge(request, words))
        hint = refusals.see_help(request.say, request.usage) if lost else None
        if suggestion:
            hint = refusals.did_you_mean(request.say, request.usage, suggestion)
        return replace(reply, text=lines(reply.text, hint))

    async def _judge(self, request: Request, words: Sequence[str]) -> Reply:
        judge: Command = self.by_name["judge"]
        self._access.require(judge, request)
        return await judge.run(request, words=words)

    async def _slash(self, request: Request, name: str, fields: Arguments) -> Reply:
        _require_short(sum(len(value) for value in fields.values() if isinstance(value, str)))
        if name not in self.by_name:
            raise UnknownCommand(name, None)
        command = self.by_name[name]
        self._access.require(command, request)
        return await command.run(request, **command.read_fields(request, fields))

    async def _action(self, request: Request, action_id: str) -> Reply:
        name, *parts = action_id.split(":")
        if name not in self._buttons:
            raise UnknownButton
        command, action = self._buttons[name]
        if name in command.askers_buttons and int(parts.pop()) != request.author.id:
            raise NotYourButton
        if name not in command.moves:
            self._access.require(command, request)
        return await action(request, *parts)


def _require_short(length: int) -> None:
    if length > LONGEST_TEXT:
        raise TooLong(LONGEST_TEXT)


def _each_once(claims: Iterable[tuple[str, T]]) -> dict[str, T]:
    claimed: dict[str, T] = {}
    for name, claim in claims:
        if name in claimed:
            raise ValueError(f"two commands claim {name!r}")
        claimed[name] = claim
    return claimed
