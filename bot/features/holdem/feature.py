"""Word Hold'em: its game for the runtime, its command, its board and its line in `stats`."""

from bot.features.declaration import Feature, Services
from bot.features.holdem import store
from bot.features.holdem.commands import command
from bot.features.holdem.opening import Opening
from bot.features.holdem.playing import Playing
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.views import lobby, panel, podium, refusals, table
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.play.game_type import GameType
from bot.servers.server import Server
from bot.standings.boards import rating_board
from bot.standings.counts_for import Rated
from bot.standings.personal_data import own_board_owner
from scoring.wording import later

GAMES = (
    GameType(
        Holdem,
        later("Hold'em"),
        live_message=table.offer,
        result=podium.podium,
        notice=table.notice,
        panel=panel.my_tiles,
        closed_lobby=lobby.begun,
        counts_for=Rated(store.standings),
        enter_button=panel.ENTER,
    ),
)

_BOARD = rating_board("holdem", later("Top at Hold'em"), store.standings, podium.how_to_join)


def feature(services: Services) -> Feature:
    async def record_line(request: Request, player: Person, server: Server | None) -> str | None:
        record = await services.database.read(store.record, server, player.id) if server else None
        return podium.record_line(request.say, *record) if record else None

    playing = Playing(services.runtime, panel.ENTER, "spelled")
    return Feature(
        (command(Opening(services.runtime, playing, services.random)),),
        refusals=(refusals.refusal,),
        data_owners=(own_board_owner(store.standings, "holdem_standings"),),
        leaderboards=(_BOARD,),
        record_lines=(record_line,),
    )
