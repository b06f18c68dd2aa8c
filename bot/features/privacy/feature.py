"""A person's say over their data, and the end of a server's."""

from collections.abc import Sequence
from datetime import timedelta

from bot.database.jobs import Routine
from bot.database.transactions import Database
from bot.features.declaration import Feature, data_owners_of
from bot.features.privacy.commands import PersonalData
from bot.hosting.timetable import Timetable
from bot.messaging.gateway import Gateway
from bot.servers import store as servers
from bot.servers.erasing import Eraser

KEPT_AFTER_LEAVING = timedelta(days=30)


def feature(
    database: Database, gateway: Gateway, timetable: Timetable, others: Sequence[Feature]
) -> Feature:
    eraser = Eraser(database, timetable, data_owners_of(others))

    async def erase_departed_servers() -> None:
        now, shards = timetable.now(), gateway.shards
        await database.write(servers.note_present, gateway.servers(), shards, now)
        for server_id in await database.read(servers.left_before, now - KEPT_AFTER_LEAVING, shards):
            await eraser.purge(server_id)

    return Feature(
        PersonalData(database, eraser).commands,
        jobs=(Routine("departed servers", erase_departed_servers), eraser.job),
    )
