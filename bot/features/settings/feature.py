"""A server's settings. A reset reaches whatever every other feature keeps."""

from bot.features.declaration import Feature, Services
from bot.features.settings.commands import ServerSettings
from bot.features.settings.views import refusals
from bot.servers.erasing import Eraser


def feature(services: Services) -> Feature:
    eraser = Eraser(services.database, services.timetable, services.data_owners)
    settings = ServerSettings(services.access, services.gateway, services.timetable, eraser)
    return Feature((settings.command,), refusals=(refusals.refusal,))
