"""`!poker`, `!poker help`, `!poker rules` and `!poker about`."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial

from bot.features.declaration import Services
from bot.features.help.views import about, greeting, learning
from bot.language.vocabulary import COMMANDS
from bot.messaging import reading, refusals
from bot.messaging.command import PRIVATE, Command, Option, Section, in_order
from bot.messaging.guessing import Guesser
from bot.messaging.mistakes import UnknownCommand
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers.access import require_manager
from scoring.wording import later

_MORE = "more"
_ASKING = re.compile(
    "a|about|can|do|does|for|game|how|i|is|it|me|of|poker|the|this|to|use|we|works?|you"
)


class Help:
    """The commands that teach the game. They cover themselves and `others`."""

    def __init__(self, services: Services, others: Iterable[Command]) -> None:
        self._services = services
        self.commands = self._declared()
        self._listed = in_order((*self.commands, *others))
        self._guesser_for = cache(partial(Guesser, self._listed))

    def switched_on(self, server_id: int | None) -> list[Command]:
        is_off = self._services.access.is_off
        return [each for each in self._listed if not is_off(each.game, server_id)]

    async def explain(
        self, request: Request, command: str | None = None, private: bool = False
    ) -> Reply:
        return replace(await self._screen(request, command), private=private)

    async def rules(
        self, request: Request, game: str | None = None, private: bool = False
    ) -> Reply:
        if game:
            return await self.explain(request, game, private)
        dictionary = self._services.lexicons(request.language).dictionary
        return replace(learning.rules(request.say, request.usage, dictionary), private=private)

    async def about(self, request: Request, private: bool = False) -> Reply:
        gateway, links = self._services.gateway, self._services.links
        me = gateway.me_in(request.place.server_id)
        card = about.card(request.say, request.usage, me, gateway, links)
        return replace(card, private=private)

    async def list_commands(self, request: Request, which: str) -> Reply:
        listed = self.switched_on(request.place.server_id)
        if which != _MORE:
            self._services.access.require_on(which, request)
        reply = learning.command_list(request.say, request.usage, listed, of_cards=which != _MORE)
        return replace(reply, private=True)

    async def switch_language(self, request: Request) -> Reply:
        """Switch the server to the language that was chosen on the greeting, and greet it again."""
        require_manager(request)
        code = reading.language_code(request.answer) if request.answer else request.language
        server = await self._services.access.change(request, {"language": code})
        say, listed = request.say_publicly, self.switched_on(server.id)
        return replace(greeting.hello(say, request.usage, listed, offered=say), replaces=True)

    async def _screen(self, request: Request, name: str | None) -> Reply:
        say, usage, place, services = request.say, request.usage, request.place, self._services
        listed, guesser = self.switched_on(place.server_id), self._guesser_for(request.typed_in)
        if name is None:
            me = services.gateway.me_in(place.server_id)
            return learning.first_screen(say, usage, me, listed, request.language, place.alone)
        if name == _MORE:
            return learning.command_list(say, usage, listed, of_cards=False)
        guess = guesser.named_in([name])
        if guess is None:
            near = guesser.near(name)
            raise UnknownCommand(name, near and near.suggestion)
        if guess.command.game:
            services.access.require_on(guess.command.game, request)
        if guess.pointer:
            return Reply(guess.pointer(say, usage))
        if not guess.command.in_slash:
            return await guess.command.run(request)
        dictionary = services.lexicons(request.language).dictionary
        return learning.command_help(say, usage, guess.command, dictionary)

    def _name(self, request: Request, text: str) -> str | None:
        """Return the command asked about. "How do I play" asks about the game, not about `play`."""
        name, rest = reading.split_command(text)
        if (name, rest) == ("help", _MORE):
            return _MORE
        words = [word.lower() for word in reading.arguments(f"{name} {rest}")]
        if words == ["about"]:
            return "about"
        asked = [w for w in words if not (_ASKING.fullmatch(w) or w in request.vocabulary.talk)]
        if len(asked) < len(words) and "play" in asked:
            asked.remove("play")
        if (joined := reading.squashed("".join(asked))) in (each.name for each in self._listed):
            return joined
        if asked[1:]:
            request.notes.append(refusals.left_out(request.say, asked[1:]))
        return next(iter(asked), None)

    def _declared(self) -> tuple[Command, ...]:
        return (
            Command(
                "rules",
                later("Show which hand beats which"),
                self.rules,
                Section.WORDS,
                order=1,
                cues=("hands", "ladder"),
                syntax=later("[game]"),
                options=(
                    Option("game", later("A game, for its own rules"), read=self._name),
                    PRIVATE,
                ),
                buttons={"rules": partial(self.rules, private=True)},
            ),
            Command(
                "help",
                later("Learn the game, or one command"),
                self.explain,
                Section.MORE,
                syntax=later("[command]"),
                examples=("rules",),
                aliases=("how", "commands"),
                cues=("instructions", "tutorial", "guide"),
                topics=(COMMANDS,),
                options=(
                    Option("command", later("The command to explain, or: about"), read=self._name),
                    PRIVATE,
                ),
                buttons={"commands": self.list_commands, "speak": self.switch_language},
                anywhere=True,
            ),
            Command(
                "about",
                later("Get my install link, my version and my owner's pages"),
                self.about,
                Section.MORE,
                order=4,
                aliases=("invite", "install", "version", "support"),
                cues=("terms", "privacy", "add"),
                from_text=lambda request, text: {},
                buttons={"about": partial(self.about, private=True)},
                anywhere=True,
                in_slash=False,
            ),
        )
