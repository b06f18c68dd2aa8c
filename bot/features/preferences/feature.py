"""A person's preferences. They are stored below, where matches can see them."""

from bot.database.transactions import Database
from bot.features.declaration import Feature
from bot.features.preferences.commands import command
from bot.servers import preferences
from bot.servers.languages import Languages


def feature(database: Database, languages: Languages) -> Feature:
    return Feature((command(database, languages),), data_owners=(preferences.DATA_OWNER,))
