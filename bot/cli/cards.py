"""The card commands in the terminal."""

import asyncio
import json
import sys
from random import SystemRandom
from typing import Any

from bot.app.arguments import read_text
from bot.cli.terminal_text import TERMINAL, plain, require_short
from bot.features.cards.commands import commands
from bot.features.cards.dealer import Dealer, one_hand
from bot.features.cards.layouts import SHOWDOWN, SPOT
from bot.features.cards.views import data
from bot.features.cards.views.refusals import refusal
from bot.hosting.timetable import wall_clock
from bot.messaging import refusals
from bot.messaging.command import by_name
from bot.messaging.markup import lines
from bot.messaging.mistakes import Mistake
from bot.messaging.people import Person, Place
from bot.messaging.request import Request
from scoring.cards import BadCards
from scoring.cards.spot import spot_of


def run(name: str, text: str, as_json: bool = False) -> bool:
    """Print a card command's answer or its refusal, and return whether it succeeded."""
    dealer = Dealer(SystemRandom())
    command = by_name(commands(dealer))[name]
    request = Request(0, Person(0, ""), Place(0), wall_clock(), TERMINAL)

    async def answer() -> str:
        arguments = read_text(command, request, require_short(text))
        if as_json:
            return json.dumps(await _data(name, dealer, **arguments))
        reply = await command.run(request, **arguments)
        return plain(lines(reply.text, *request.notes))

    try:
        print(asyncio.run(answer()))
    except (Mistake, BadCards) as error:
        facts = error, request.say, TERMINAL
        print(plain(refusal(*facts) or refusals.refusal(*facts) or str(error)), file=sys.stderr)
        return False
    return True


async def _data(name: str, dealer: Dealer, text: str) -> dict[str, Any]:
    layout = await dealer.read(SPOT if name == "equity" else SHOWDOWN, text)
    if name == "equity":
        return data.equity(layout, spot := spot_of(layout), await dealer.equity(spot))
    scored = (await dealer.showdown(layout)).hands if layout.hands[1:] else [one_hand(layout)]
    return data.hands(layout, scored)
