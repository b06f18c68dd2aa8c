"""Word Hold'em: its game for the engine, its command, its board and its line in `stats`."""

from random import Random

from bot.database.transactions import Database
from bot.features.declaration import Feature
from bot.features.holdem import open_racks, store
from bot.features.holdem.commands import command
from bot.features.holdem.opening import Opening
from bot.features.holdem.playing import Playing
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.views import podium, refusals, showdown, table
from bot.matches.boards import rating_board
from bot.matches.engine import Engine
from bot.matches.kind import GameKind
from bot.messaging.people import Person
from bot.messaging.request import Request
from scoring.wording import later
from scoring.words.lexicon import Lexicons

GAME = GameKind(
    Holdem, later("Hold'em"), table.offer, podium.podium, showdown.showdown, store.standings
)

_BOARD = rating_board("holdem", later("Top at Hold'em"), store.standings, podium.how_to_join)


def feature(database: Database, engine: Engine, lexicons: Lexicons, random: Random) -> Feature:
    async def record_line(request: Request, player: Person) -> str | None:
        server_id = request.place.server_id
        record = await database.read(store.record, server_id, player.id) if server_id else None
        return podium.record_line(request.say, *record) if record else None

    return Feature(
        (command(Opening(engine, Playing(engine), lexicons, random)),),
        refusals=(refusals.refusal,),
        data_owners=(store.DATA_OWNER,),
        leaderboards=(_BOARD,),
        rack_sources=(open_racks.source(engine.store),),
        record_lines=(record_line,),
    )
