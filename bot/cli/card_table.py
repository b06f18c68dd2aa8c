"""The card commands in the terminal."""

import asyncio
import sys
from random import SystemRandom

from bot.cli.screen import TERMINAL, plain, require_short
from bot.features.cards.commands import commands
from bot.features.cards.dealer import Dealer
from bot.features.cards.views.refusals import refusal
from bot.hosting.timetable import wall_clock
from bot.language.catalogue import language
from bot.messaging import refusals
from bot.messaging.command import by_name
from bot.messaging.markup import lines
from bot.messaging.mistakes import Mistake
from bot.messaging.people import Person, Place
from bot.messaging.request import Request
from scoring.cards import BadCards


def run(name: str, text: str) -> bool:
    """Print a card command's answer, and return whether there was one."""
    command = by_name(commands(Dealer(SystemRandom())))[name]
    request = Request(0, Person(0, ""), Place(0), wall_clock(), language(), TERMINAL)

    async def answer() -> str:
        reply = await command.run(request, **command.read_text(request, require_short(text)))
        return lines(reply.text, *request.notes)

    try:
        print(plain(asyncio.run(answer())))
    except (Mistake, BadCards) as error:
        facts = error, request.say, TERMINAL
        print(plain(refusal(*facts) or refusals.refusal(*facts) or str(error)), file=sys.stderr)
        return False
    return True
