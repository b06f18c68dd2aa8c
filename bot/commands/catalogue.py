"""Every command. To add one, write its file and name it here."""

from bot.commands import hand, judge, rules
from bot.commands.command import Command
from bot.commands.help import help_for

BY_NAME: dict[str, Command] = {}
"""The commands by name and by alias."""

COMMANDS = (
    judge.COMMAND,
    hand.COMMAND,
    rules.COMMAND,
    help_for(BY_NAME),
)

BY_NAME.update({name: each for each in COMMANDS for name in (each.name, *each.aliases)})
ACTIONS = {name: action for each in COMMANDS for name, action in each.actions.items()}
