"""A server's settings. A reset reaches whatever every other feature keeps."""

from collections.abc import Sequence

from bot.database.transactions import Database
from bot.features.declaration import Feature, data_owners_of
from bot.features.settings import views
from bot.features.settings.commands import ServerSettings
from bot.hosting.timetable import Timetable
from bot.messaging.gateway import Gateway
from bot.servers.access import Access
from bot.servers.erasing import Eraser


def feature(
    database: Database,
    access: Access,
    gateway: Gateway,
    timetable: Timetable,
    others: Sequence[Feature],
) -> Feature:
    settings = ServerSettings(
        access, gateway, timetable, Eraser(database, timetable, data_owners_of(others))
    )
    return Feature((settings.command,), refusals=(views.refusal,))
