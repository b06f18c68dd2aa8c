"""The card commands in the terminal."""

import asyncio
import sys
from importlib import import_module
from random import SystemRandom

from bot.cli.screen import TERMINAL, plain
from bot.commands.cards.dealer import Dealer
from bot.render import mistakes


def run(name: str, text: str) -> bool:
    """Print a card command's answer, and return whether there was one."""
    command = import_module(f"bot.commands.cards.{name}")
    try:
        reply = asyncio.run(command.answer(text, Dealer(SystemRandom())))
    except mistakes.REFUSALS as error:
        print(plain(mistakes.refusal(error, TERMINAL)), file=sys.stderr)
        return False
    print(plain(reply.text))
    return True
