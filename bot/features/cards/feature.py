"""The card table."""

from bot.features.cards.commands import commands
from bot.features.cards.dealer import Dealer
from bot.features.cards.views.refusals import refusal
from bot.features.declaration import Feature, Services


def feature(services: Services) -> Feature:
    return Feature(commands(Dealer(services.random)), refusals=(refusal,))
