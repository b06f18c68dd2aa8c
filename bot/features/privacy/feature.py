"""`export` and `forget`, and erasing a server's data some time after the bot has left it."""

from datetime import timedelta

from bot.database.jobs import Routine
from bot.features.declaration import Feature, Services
from bot.features.privacy.commands import PersonalData
from bot.servers import store as servers
from bot.servers.erasing import Eraser

KEPT_AFTER_LEAVING = timedelta(days=30)


def feature(services: Services) -> Feature:
    database, gateway, timetable = services.database, services.gateway, services.timetable
    eraser = Eraser(database, timetable, services.data_owners)

    async def erase_departed_servers() -> None:
        now, shards = timetable.now(), gateway.shards
        await database.write(servers.note_present, gateway.servers(), shards, now)
        for server_id in await database.read(servers.left_before, now - KEPT_AFTER_LEAVING, shards):
            await eraser.purge(server_id)

    return Feature(
        PersonalData(database, eraser).commands,
        jobs=(Routine("departed servers", erase_departed_servers), eraser.job),
    )
