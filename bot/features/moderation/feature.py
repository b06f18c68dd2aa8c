"""A moderator's tools. They reach whatever every other feature declares."""

from bot.features.declaration import Feature, Services
from bot.features.moderation.commands import ModCommands
from bot.features.moderation.store import Moderation
from bot.features.moderation.views import actions
from bot.play.moderation import ModeratedGames


def feature(services: Services) -> Feature:
    samples = [each for feature in services.earlier_features for each in feature.review_samples]
    games = ModeratedGames(services.runtime.changes)
    moderation = Moderation(games, samples, services.data_owners, services.keyed_hash)
    tools = ModCommands(services.database, services.access, services.timetable, moderation)
    return Feature((tools.command,), refusals=(actions.refusal,))
