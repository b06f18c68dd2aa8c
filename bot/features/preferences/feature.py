"""A person's preferences. They are stored in `bot.servers`, where games can read them."""

from bot.features.declaration import Feature, Services
from bot.features.preferences.commands import command
from bot.servers import preferences


def feature(services: Services) -> Feature:
    commands = (command(services.database, services.access.languages),)
    return Feature(commands, data_owners=(preferences.DATA_OWNER,))
