"""`!poker`, `!poker help` and `!poker rules`."""

from collections.abc import Iterable

from bot.features.help import views
from bot.messaging import reading
from bot.messaging.command import Command, Option, Section, by_name, in_order, nearest
from bot.messaging.mistakes import UnknownCommand
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring.wording import later


def commands(others: Iterable[Command]) -> tuple[Command, ...]:
    """Return the commands that explain these others, and themselves."""

    async def explain(request: Request, command: str | None = None) -> Reply:
        if command is None:
            return views.first_screen(request.say, request.usage, listed)
        named = by_name(listed)
        if command not in named:
            raise UnknownCommand(command, nearest(command, named))
        return Reply(views.command_help(request.say, request.usage, named[command]))

    own = (
        Command("rules", later("Show which hand beats which"), _rules, Section.WORDS, order=1),
        Command(
            "help",
            later("Learn the game, or one command"),
            explain,
            Section.MORE,
            syntax=later("[command]"),
            examples=("rules",),
            options=(Option("command", later("The command to explain"), read=_name),),
            buttons={"rules": _rules_in_private},
            anywhere=True,
        ),
    )
    listed = in_order((*own, *others))
    return own


async def _rules(request: Request) -> Reply:
    return Reply(views.rules(request.say, request.usage))


async def _rules_in_private(request: Request) -> Reply:
    return Reply(views.rules(request.say, request.usage), private=True)


def _name(request: Request, text: str) -> str | None:
    return reading.split_command(text)[0] or None
