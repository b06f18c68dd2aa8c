"""A person's preferences. They are stored below, where matches can see them."""

from bot.database.transactions import Database
from bot.features.declaration import Feature
from bot.features.preferences.commands import command
from bot.servers import preferences


def feature(database: Database) -> Feature:
    return Feature((command(database),), keepers=(preferences.KEEPER,))
