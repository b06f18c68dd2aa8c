"""`!poker` and `!poker help`: the first screen, and one command in full."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from bot.commands import reading
from bot.commands.command import Command, Option
from bot.commands.request import Request
from bot.errors import UnknownCommand
from bot.render import teaching
from bot.render.reply import Reply
from bot.render.text import Usage


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """Return the command that this is probably a slip for."""
    return next(iter(get_close_matches(typed, names, n=1, cutoff=0.75)), None)


def help_for(commands: Mapping[str, Command]) -> Command:
    """Return the help command for these commands, keyed by name and alias."""

    async def run(request: Request) -> Reply:
        name, _ = reading.split_command(request.text)
        if not name:
            return _first_screen(commands, request.usage)
        if name not in commands:
            raise UnknownCommand(name, nearest(name, commands))
        return Reply(_explain(commands[name], request.usage))

    return Command(
        "help",
        "Learn the game, or one command",
        run,
        section="More",
        syntax="[command]",
        examples=("rules",),
        options=(Option("command", "The command to explain"),),
        anywhere=True,
    )


def written(command: Command, arguments: str, usage: Usage) -> str:
    """Return a command with its arguments, as the reader would enter it."""
    if command.name == "judge":
        return usage.judging(arguments)
    return usage(f"{command.name} {arguments}".strip())


def _first_screen(commands: Mapping[str, Command], usage: Usage) -> Reply:
    sections: dict[str, list[str]] = {}
    for name, command in commands.items():
        if name == command.name and (name != "judge" or usage.needs_verb):
            sections.setdefault(command.section, []).append(name)
    return teaching.first_screen(usage, sections)


def _explain(command: Command, usage: Usage) -> str:
    examples = [written(command, example, usage) for example in command.examples]
    synopsis = written(command, command.syntax, usage)
    return teaching.command_help(synopsis, command.summary, command.detail, examples)
