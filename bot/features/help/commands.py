"""`!poker`, `!poker help` and `!poker rules`."""

import re
from collections.abc import Container, Iterable
from dataclasses import replace
from functools import partial

from bot.features.help import views
from bot.language.catalogue import language
from bot.messaging import reading, refusals
from bot.messaging.command import PRIVATE, Command, Option, Section, in_order
from bot.messaging.guessing import Guesser
from bot.messaging.mistakes import UnknownCommand
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring.wording import later

_ASKING = re.compile("a|about|can|do|does|game|how|i|is|it|me|poker|the|this|to|use|we|works?|you")


def commands(others: Iterable[Command]) -> tuple[Command, ...]:
    """Return the `rules` and `help` commands. `help` covers these two and `others`."""

    async def explain(request: Request, command: str | None = None, private: bool = False) -> Reply:
        say, usage = request.say, request.usage
        if command is None:
            screen = views.first_screen(say, usage, listed, request.language)
            return replace(screen, private=private)
        guess = guesser.named_in([command])
        if guess is None:
            near = guesser.near(command)
            raise UnknownCommand(command, near and near.suggestion)
        if guess.pointer:
            return Reply(guess.pointer(say, usage), private=private)
        return Reply(views.command_help(say, usage, guess.command), private=private)

    others = tuple(others)
    names = {each.name for each in others}
    own = (
        Command(
            "rules",
            later("Show which hand beats which"),
            _rules,
            Section.WORDS,
            order=1,
            cues=("hands", "ladder"),
            options=(PRIVATE,),
            buttons={"rules": partial(_rules, private=True)},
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
            anywhere=True,
        ),
    )
    listed = in_order((*own, *others))
    guesser = Guesser(listed)
    return own


async def _rules(request: Request, private: bool = False) -> Reply:
    text = views.rules(request.say, request.usage, language(request.language))
    return Reply(text, private=private)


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
