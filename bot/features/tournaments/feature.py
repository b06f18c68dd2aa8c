"""Tournaments: their command, their clocks, the weekly one, and their line in `stats`."""

from random import Random

from bot.database.jobs import Job, Routine
from bot.database.transactions import Database
from bot.features.declaration import Feature
from bot.features.tournaments import keeping, open_racks, store
from bot.features.tournaments.announcing import Announcer
from bot.features.tournaments.changes import Changes
from bot.features.tournaments.commands import command
from bot.features.tournaments.opening import Opening
from bot.features.tournaments.overseen import REVIEW_SAMPLES, Overseen
from bot.features.tournaments.playing import Playing
from bot.features.tournaments.views import private, refusals
from bot.features.tournaments.weekly import Weekly
from bot.hosting.metrics import HourlyMetrics
from bot.hosting.timetable import Timetable
from bot.matches.minding import Minder
from bot.messaging.gateway import Gateway
from bot.messaging.outbox import Outbox
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.servers.access import Access
from scoring.words.lexicon import Lexicons


def feature(
    database: Database,
    gateway: Gateway,
    timetable: Timetable,
    access: Access,
    minder: Minder,
    outbox: Outbox,
    metrics: HourlyMetrics,
    lexicons: Lexicons,
    random: Random,
) -> Feature:
    async def record_line(request: Request, player: Person) -> str | None:
        server_id = request.place.server_id
        places = await database.read(store.record, server_id, player.id) if server_id else []
        return private.record_line(request.say, places)

    changes = Changes(store.Store(lexicons), minder.outages, random, access.boards_allowed)
    announcer = Announcer(database, gateway, timetable, outbox, metrics, minder, changes)
    opening = Opening(database, access, changes, announcer, Playing(database, changes, announcer))
    jobs: list[Job] = [announcer.job, Weekly(announcer).job]
    if not access.boards_allowed:
        jobs.append(
            Routine("old tournaments", lambda: database.write(keeping.prune, timetable.now()))
        )
    return Feature(
        (command(opening),),
        refusals=(refusals.refusal,),
        jobs=tuple(jobs),
        topics=announcer.topics,
        data_owners=(keeping.data_owner(changes),),
        record_lines=(record_line,),
        games=(Overseen(changes),),
        rack_sources=(open_racks.SOURCE,),
        review_samples=(REVIEW_SAMPLES,),
    )
