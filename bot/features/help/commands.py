"""`!poker`, `!poker help` and `!poker rules`."""

import re
from collections.abc import Container, Iterable
from dataclasses import replace
from functools import partial

from bot.features.help import views
from bot.messaging import reading, refusals
from bot.messaging.command import PRIVATE, Command, Option, Section, in_order
from bot.messaging.guessing import Guesser
from bot.messaging.mistakes import UnknownCommand
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring.wording import later
from scoring.words.lexicon import Lexicons

_MORE = "more"
_ASKING = re.compile(
    "a|about|can|do|does|for|game|how|i|is|it|me|of|poker|the|this|to|use|we|works?|you"
)


def commands(others: Iterable[Command], lexicons: Lexicons) -> tuple[Command, ...]:
    """Return the `rules` and `help` commands. `help` covers these two and `others`."""

    async def explain(request: Request, command: str | None = None, private: bool = False) -> Reply:
        return replace(screen(request, command), private=private)

    def screen(request: Request, command: str | None) -> Reply:
        say, usage, words = request.say, request.usage, request.language
        if command is None:
            return views.first_screen(say, usage, listed, words, request.place.alone)
        if command == _MORE:
            return views.command_list(say, usage, listed, of_cards=False)
        guess = guesser.named_in([command])
        if guess is None:
            near = guesser.near(command)
            raise UnknownCommand(command, near and near.suggestion)
        if guess.pointer:
            return Reply(guess.pointer(say, usage))
        return views.command_help(say, usage, guess.command, lexicons(words).dictionary)

    async def rules(request: Request, game: str | None = None, private: bool = False) -> Reply:
        if game:
            return await explain(request, game, private)
        ladder = views.rules(request.say, request.usage, lexicons(request.language).dictionary)
        return replace(ladder, private=private)

    async def list_commands(request: Request, which: str) -> Reply:
        reply = views.command_list(request.say, request.usage, listed, of_cards=which != _MORE)
        return replace(reply, private=True)

    others = tuple(others)
    names = {each.name for each in others}
    own = (
        Command(
            "rules",
            later("Show which hand beats which"),
            rules,
            Section.WORDS,
            order=1,
            cues=("hands", "ladder"),
            syntax=later("[game]"),
            options=(
                Option("game", later("A game, for its own rules"), read=partial(_name, names)),
                PRIVATE,
            ),
            buttons={"rules": partial(rules, private=True)},
        ),
        Command(
            "help",
            later("Learn the game, or one command"),
            explain,
            Section.MORE,
            syntax=later("[command]"),
            examples=("rules",),
            aliases=("how", "commands"),
            cues=("info", "instructions", "tutorial", "guide"),
            options=(
                Option("command", later("The command to explain"), read=partial(_name, names)),
                PRIVATE,
            ),
            buttons={"commands": list_commands},
            anywhere=True,
        ),
    )
    listed = in_order((*own, *others))
    guesser = Guesser(listed)
    return own


def _name(names: Container[str], request: Request, text: str) -> str | None:
    """Return the command asked about. "How do I play" asks about the game, not about `play`."""
    words = [word.lower() for word in reading.arguments(text)]
    asked = [word for word in words if not _ASKING.fullmatch(word)]
    if len(asked) < len(words) and "play" in asked:
        asked.remove("play")
    if (joined := reading.squashed("".join(asked))) in names:
        return joined
    if asked[1:]:
        request.notes.append(refusals.left_out(request.say, asked[1:]))
    return next(iter(asked), None)
