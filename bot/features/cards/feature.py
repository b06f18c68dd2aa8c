"""The card table."""

from random import Random

from bot.features.cards.commands import commands
from bot.features.cards.dealer import Dealer
from bot.features.cards.views.refusals import refusal
from bot.features.declaration import Feature


def feature(random: Random) -> Feature:
    return Feature(commands(Dealer(random)), refusals=(refusal,))
