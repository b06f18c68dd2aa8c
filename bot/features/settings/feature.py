"""A server's settings. A reset reaches whatever every other feature keeps."""

from bot.features.declaration import Feature, Services
from bot.features.settings.commands import ServerSettings
from bot.features.settings.own_words import OwnWordsPanel
from bot.features.settings.views import refusals
from bot.messaging.command import in_order
from bot.servers.erasing import Eraser


def feature(services: Services) -> Feature:
    eraser = Eraser(services.database, services.timetable, services.data_owners)
    access = services.access
    commands = in_order(each for feature in services.earlier_features for each in feature.commands)
    games = {each.game: None for each in commands if each.game and not access.is_off(each.game)}
    words = OwnWordsPanel(access, services.server_words)
    settings = ServerSettings(access, services.gateway, services.timetable, eraser, words, [*games])
    return Feature((settings.command,), refusals=(refusals.refusal,))
