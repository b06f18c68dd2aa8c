"""The run: its command, its board, and its lines in `stats` and in the daily recap."""

from sqlalchemy import Connection, select

from bot.features.declaration import Feature, Services
from bot.features.run import open_racks, store
from bot.features.run.commands import Runs
from bot.features.run.rules.run import Run
from bot.features.run.store import BOARD
from bot.features.run.views import refusals, standing
from bot.language.catalogue import language
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.play.days import number_at
from bot.play.game_type import GameType, OwnTables
from bot.play.json_fields import JsonFields
from bot.servers.boards import Leaderboard
from bot.servers.server import Server
from bot.standings.day_boards import Day
from bot.standings.erased_tries import ErasedTries
from scoring.wording import later

_BOARD = Leaderboard(
    "run",
    later("Today's run"),
    lambda server, request: BOARD.ranking(
        server, Day(number_at(request.sent_at), request.language)
    ),
    standing.points,
    standing.how_to_join,
    standing.rule,
    aliases=("runs", "the run"),
    by_language=True,
)

GAMES = (
    GameType(
        Run, later("The run"), own_tables=OwnTables(select(store.runs.c.player_id), store.played_on)
    ),
)


def feature(services: Services) -> Feature:
    async def record_line(request: Request, player: Person, server: Server | None) -> str | None:
        return standing.record_line(request.say, await services.database.read(store.record, player))

    erased = ErasedTries(Run.name, services.keyed_hash)
    run_store = store.RunStore(JsonFields(services.lexicons), erased)
    runs = Runs(services.runtime, open_racks.ENTER, "run-word", services, run_store)
    return Feature(
        (runs.command,),
        refusals=(refusals.refusal,),
        data_owners=(run_store.data_owner,),
        leaderboards=(_BOARD,),
        rack_sources=(open_racks.source(run_store),),
        record_lines=(record_line,),
        recap_lines=(_recap_line,),
    )


def _recap_line(connection: Connection, server: Server, number: int) -> str | None:
    ranking = BOARD.ranking(server, Day(number, server.language))
    if not (first_page := ranking.page(connection, 1, None).lines):
        return None
    return standing.leaders(
        language(server.language), first_page, ranking.sharing_first(connection)
    )
