"""Choosing the languages that a request is read and answered in."""

from sqlalchemy import Connection

from bot.database.transactions import Database
from bot.language.catalogue import DEFAULT, language
from bot.messaging.reply import Receipt
from bot.messaging.request import Request
from bot.servers import preferences, store
from scoring import languages


def spoken(locale: str) -> str | None:
    """Return the language for one of Discord's locales, such as `pt-BR`, if the bot has it."""
    code = locale.partition("-")[0]
    return code if code in languages() else None


class Languages:
    """Servers' and people's chosen languages, cached so that judging never waits."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._servers: dict[int, str] = {}
        self._people: dict[int, preferences.Preferences] = {}

    async def refresh(self) -> None:
        self._servers, self._people = await self._database.read(_choices)

    def assign(self, request: Request, of_open_game: str | None = None) -> None:
        """Set a request's language fields. `request.say` starts as the public language.

        English is Discord's default and says little, so a server's language comes before it. So
        does the language `of_open_game`, for a DM from somebody who is playing in a server.
        """
        server_id, prefers = request.place.server_id, self._people.get(request.author.id)
        in_discord = request.locale and spoken(request.locale)
        own = (prefers and prefers.language) or (in_discord != DEFAULT and in_discord)
        if server_id:
            words = public = self._servers.get(server_id, DEFAULT)
        else:
            own = own or (not in_discord and prefers and prefers.locale) or None
            words, public = own or DEFAULT, own or of_open_game or DEFAULT
        request.language = request.typed_in = words
        request.say_publicly = request.say = language(public)
        request.say_privately = language(own) if own and request.can_be_private else request.say

    def server_chose(self, request: Request, code: str) -> None:
        """Cache a server's newly stored language, and apply it to this request."""
        self._servers[request.place.server_id or 0] = code
        self._reassign(request)

    def author_chose(self, request: Request, chosen: preferences.Preferences) -> None:
        self._people[request.author.id] = chosen
        self._reassign(request)

    def note_locale(self, request: Request) -> None:
        """Remember a person's Discord language from their DM, since typed messages carry none."""
        if not (request.place.alone and request.locale):
            return
        id, code = request.author.id, spoken(request.locale)
        change = {"locale": None if code == DEFAULT else code}

        async def remember(_: Receipt) -> None:
            self._people[id] = await self._database.write(preferences.change, id, change)

        if change["locale"] != self._people.get(id, preferences.Preferences()).locale:
            request.afterwards(remember)

    def _reassign(self, request: Request) -> None:
        self.assign(request)
        request.say = request.say_privately


def _choices(connection: Connection) -> tuple[dict[int, str], dict[int, preferences.Preferences]]:
    return store.languages(connection), preferences.with_languages(connection)
