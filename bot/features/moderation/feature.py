"""A moderator's tools. They reach whatever every other feature declares."""

from collections.abc import Sequence

from bot.database.transactions import Database
from bot.features.declaration import Feature, keepers_of
from bot.features.moderation.commands import Tools
from bot.features.moderation.store import Moderation
from bot.features.moderation.views import deeds
from bot.hosting.seal import Seal
from bot.hosting.timetable import Timetable
from bot.servers.access import Access


def feature(
    database: Database, access: Access, timetable: Timetable, seal: Seal, others: Sequence[Feature]
) -> Feature:
    moderation = Moderation(
        [games for each in others for games in each.games],
        [witness for each in others for witness in each.witnesses],
        keepers_of(others),
        seal,
    )
    tools = Tools(database, access, timetable, moderation)
    return Feature((tools.command,), refusals=(deeds.refusal,))
