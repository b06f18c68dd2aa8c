"""From a request to a reply: the right command, and the one handler of errors."""

import logging
import secrets
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from bot.app.arguments import read_fields
from bot.app.secret_words import SecretWords
from bot.app.typed import Reader
from bot.database.errors import StorageError
from bot.features.declaration import Feature
from bot.hosting.timetable import Timetable
from bot.language.catalogue import DEFAULT
from bot.language.lexicon_loader import LexiconLoader
from bot.language.vocabulary import command_named
from bot.messaging import reading, refusals
from bot.messaging.command import PRIVATE, RUN, Arguments, Command, in_order
from bot.messaging.markup import has_spoiler, lines, small_print, spoiler
from bot.messaging.mistakes import Mistake, NotYourButton, TooLong, UnknownButton, UnknownCommand
from bot.messaging.reply import IN, SHUFFLE, Receipt, Reply
from bot.messaging.request import Request
from bot.play.channel_racks import ChannelRack, ChannelRacks
from bot.servers.access import Access
from scoring import BadWord, BadWordFile
from scoring.words.lexicon import Lexicons
from scoring.words.spelling import is_word

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_TEXT = 500


class Dispatcher:
    """Runs the command or button that a request names. Even a failure comes back as a reply."""

    def __init__(
        self,
        features: Sequence[Feature],
        access: Access,
        secret_words: SecretWords,
        channel_racks: ChannelRacks,
        lexicons: Lexicons,
        timetable: Timetable,
    ) -> None:
        self._secret_words, self._channel_racks = secret_words, channel_racks
        self.lexicon_loader, self._languages = LexiconLoader(lexicons), access.languages
        self._access, self._timetable = access, timetable
        self.commands = in_order(command for feature in features for command in feature.commands)
        self.by_name = _unique_by_name(
            (name, each) for each in self.commands for name in (each.name, *each.aliases)
        )
        self._buttons = _unique_by_name(
            (name, (each, action))
            for each in self.commands
            for actions in (each.buttons, each.askers_buttons, each.moves)
            for name, action in actions.items()
        )
        self._reader = Reader(self.commands, access, lexicons)
        self._refusals = [refusal for feature in features for refusal in feature.refusals]

    async def typed(self, request: Request, text: str) -> Reply:
        """Return the reply to the text that followed `!poker`."""
        return await self._reply_from(request, self._typed(request, text))

    async def direct_message(self, request: Request, text: str) -> Reply:
        """Return the reply to a DM with no prefix: a word for an open rack, or else a command."""
        return await self._reply_from(request, self._direct_message(request, text))

    async def overheard(self, request: Request, rack: ChannelRack, word: str) -> Reply | None:
        """Play a word that was typed in a channel. It may be mere chat, so nothing is refused."""
        self._languages.assign(request)
        request.answer = word
        try:
            return await self._action(request, rack.button_id)
        except Mistake:
            return None
        except Exception as error:
            return self._failure(request, error)

    async def slash(self, request: Request, name: str, fields: Arguments) -> Reply:
        return await self._reply_from(request, self._slash(request, name, fields))

    async def action(self, request: Request, action_id: str) -> Reply:
        """Return the reply to a button or a form."""
        return await self._reply_from(request, self._action(request, action_id))

    async def finish(self, request: Request, receipt: Receipt) -> None:
        """Run the callbacks that the command gave to `request.afterwards`, and log any failure."""
        for sequel in request.sequels:
            try:
                await sequel(receipt)
            except StorageError as error:
                log.warning("The work after a reply met a database failure: %s", error)
                self._timetable.recheck_soon()
            except Exception:
                log.exception("The work after a reply failed")

    def is_command(self, name: str) -> bool:
        """Return whether this is a command's name, in any language."""
        return command_named(name).partition(" ")[0] in self.by_name

    def is_move(self, action_id: str) -> bool:
        """Return whether a button belongs to a game that is under way."""
        name = action_id.partition(":")[0]
        return name in self._buttons and name in self._buttons[name][0].moves

    def refusal(self, request: Request, error: Exception) -> Reply | None:
        """Return the reply to a person's mistake, or None if no feature recognises the error."""
        self._languages.assign(request)
        return self._worded(request, error)

    def _worded(self, request: Request, error: Exception) -> Reply | None:
        for refusal in self._refusals:
            if worded := refusal(error, request.say_privately, request.usage):
                return _refusing(worded)
        return None

    async def _reply_from(self, request: Request, answering: Awaitable[Reply]) -> Reply:
        self._languages.assign(request, self._secret_words.last_shown_in(request))
        try:
            reply = await answering
        except Exception as error:
            reply = self._failure(request, error)
        self._secret_words.note(request.author.id, reply, request.say.code)
        if reply.private and reply.replaces and request.on_public:
            reply = replace(reply, replaces=False)  # An edit would be seen by everybody.
        notes = request.notes
        if request.in_spoilers:
            reply, notes = replace(reply, text=spoiler(reply.text)), list(map(spoiler, notes))
        return replace(reply, text=lines(reply.text, *map(small_print, notes))) if notes else reply

    def _failure(self, request: Request, error: Exception) -> Reply:
        if isinstance(error, StorageError):
            log.warning("A request met a database failure: %s", error)
            self._timetable.recheck_soon()
            return _refusing(refusals.storage_trouble(request.say_privately))
        if reply := self._worded(request, error):
            return reply
        reference = secrets.token_hex(3)
        if isinstance(error, BadWordFile):
            log.error("Request failed, reference %s. %s", reference, error)
        else:
            log.exception("Request failed, reference %s", reference)
        return _refusing(refusals.apology(request.say_privately, reference))

    async def _typed(self, request: Request, text: str) -> Reply:
        _require_short(len(text))
        await self.lexicon_loader.load(request.language)
        try:
            command, arguments = self._reader.read(request, text)
        except (Mistake, BadWord):  # The refusal may quote any word but a command's name.
            name, rest = reading.split_command(text)
            await self._guard_secrets(request, text, [rest if name in self.by_name else text])
            raise
        return await self._run(request, command, arguments, text)

    async def _direct_message(self, request: Request, text: str) -> Reply:
        _require_short(len(text))
        pieces, word = reading.tokens(text), reading.one_word(text)
        is_one_word = word.isalpha() and (len(pieces) == 1 or len(pieces) == len(word))
        racks = await self._secret_words.open_racks(request) if is_one_word else []
        is_secret = bool(racks) and racks[-1].spells(word)
        public = self._channel_racks.by_channel.get(request.place.channel_id)
        if public and is_one_word and self._is_for(public, word, has_secret_rack=bool(racks)):
            request.answer = word
            reply = await self._action(request, public.button_id)
            return refusals.taken_for_hunt(request.say, reply, racks[-1]) if is_secret else reply
        if not racks or (self.is_command(word) and not is_secret):
            return await self._typed(request, text)
        if racks[1:]:
            request.notes.append(refusals.taken_for_rack(request.say, racks[-1].tiles))
        request.answer = word
        return await self._action(request, racks[-1].button_id)

    def _is_for(self, public: ChannelRack, word: str, has_secret_rack: bool) -> bool:
        """A secret rack's word is final, so a word that suits both goes to the public rack."""
        if public.word_in(word):
            return True
        means_nothing_else = not (has_secret_rack or self.is_command(word))
        return means_nothing_else and is_word(word, public.rack.language)

    async def _slash(self, request: Request, name: str, fields: Arguments) -> Reply:
        text = "".join(value for value in fields.values() if isinstance(value, str))
        _require_short(len(text))
        if not (command := self.by_name.get(name)):
            raise UnknownCommand(name, None)
        self._access.require(command, request)
        if command.private or fields.get(PRIVATE.name):
            request.say = request.say_privately
        self._languages.note_locale(request)
        return await self._run(request, command, read_fields(command, request, fields), text)

    async def _run(
        self, request: Request, command: Command, arguments: Arguments, text: str
    ) -> Reply:
        if words_to_judge := arguments.get("words"):
            await self._guard_secrets(request, text, words_to_judge)
        await self.lexicon_loader.load(request.language)
        return await command.run(request, **arguments)

    async def _guard_secrets(self, request: Request, text: str, words: Iterable[str]) -> None:
        """Refuse words that the author's open rack spells, and keep any spoiler marks.

        A hidden word after a game's name, as in `daily ||apple||`, is meant as a move too.
        """
        in_spoilers = has_spoiler(text)
        if in_spoilers and not text.startswith("||"):
            await self._secret_words.refuse_if_playing(request, reading.split_command(text)[0])
        await self._secret_words.refuse_any_in(request, words)
        request.in_spoilers = in_spoilers

    async def _action(self, request: Request, action_id: str) -> Reply:
        name, *parts = action_id.split(":")
        if name == RUN:
            return await self._slash(request, parts[0], {})
        if name not in self._buttons:
            raise UnknownButton
        command, action = self._buttons[name]
        if name in command.askers_buttons and int(parts.pop()) != request.author.id:
            raise NotYourButton
        if name in command.moves:
            self._access.require_unbarred(command, request)
        else:
            self._access.require(command, request)
            self._languages.note_locale(request)
        request.say = request.say_privately
        request.shuffles = int(_pop_marked(parts, SHUFFLE) or 0)
        request.language = _pop_marked(parts, IN) or DEFAULT
        await self.lexicon_loader.load(request.language)
        return await action(request, *parts)


def _pop_marked(parts: list[str], mark: str) -> str | None:
    """Take off an id's last part if it opens with this mark, and return the rest of that part."""
    return parts.pop().removeprefix(mark) if parts and parts[-1].startswith(mark) else None


def _refusing(worded: str | Reply) -> Reply:
    return replace(Reply(worded, private=True) if isinstance(worded, str) else worded, refuses=True)


def _require_short(length: int) -> None:
    if length > LONGEST_TEXT:
        raise TooLong(LONGEST_TEXT)


def _unique_by_name(claims: Iterable[tuple[str, T]]) -> dict[str, T]:
    claimed: dict[str, T] = {}
    for name, claim in claims:
        if name in claimed:
            raise ValueError(f"two commands claim {name!r}")
        claimed[name] = claim
    return claimed
