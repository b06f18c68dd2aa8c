"""A moderator's tools. They reach whatever every other feature declares."""

from collections.abc import Sequence

from bot.database.transactions import Database
from bot.features.declaration import Feature, data_owners_of
from bot.features.moderation.commands import Tools
from bot.features.moderation.store import Moderation
from bot.features.moderation.views import actions
from bot.hosting.keyed_hash import KeyedHash
from bot.hosting.timetable import Timetable
from bot.servers.access import Access


def feature(
    database: Database,
    access: Access,
    timetable: Timetable,
    keyed_hash: KeyedHash,
    others: Sequence[Feature],
) -> Feature:
    moderation = Moderation(
        [games for each in others for games in each.games],
        [review_samples for each in others for review_samples in each.review_samples],
        data_owners_of(others),
        keyed_hash,
    )
    tools = Tools(database, access, timetable, moderation)
    return Feature((tools.command,), refusals=(actions.refusal,))
