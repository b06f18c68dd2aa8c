"""Every command. To add one, write its file and name it here."""

from bot.commands import (
    daily,
    duel,
    export,
    forget,
    hand,
    judge,
    rules,
    settings,
    solo,
    stats,
    table,
    top,
)
from bot.commands.cards import cards, cut, deal, equity, odds, why
from bot.commands.command import Command
from bot.commands.help import help_for

BY_NAME: dict[str, Command] = {}
"""The commands by name and by alias."""

COMMANDS = (
    solo.COMMAND,
    daily.COMMAND,
    duel.COMMAND,
    table.COMMAND,
    judge.COMMAND,
    hand.COMMAND,
    rules.COMMAND,
    top.COMMAND,
    stats.COMMAND,
    cards.COMMAND,
    equity.COMMAND,
    deal.COMMAND,
    cut.COMMAND,
    odds.COMMAND,
    why.COMMAND,
    help_for(BY_NAME),
    settings.COMMAND,
    export.COMMAND,
    forget.COMMAND,
)

BY_NAME.update({name: each for each in COMMANDS for name in (each.name, *each.aliases)})
ACTIONS = {name: action for each in COMMANDS for name, action in each.actions.items()}
