"""The tiles of Hold'em players who are still in a hand."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from bot.features.declaration import RackSource
from bot.features.holdem.rules.hand import Phase
from bot.features.holdem.rules.holdem import Holdem
from bot.matches.match import Match
from bot.matches.store import Store
from bot.matches.tables import matches
from bot.messaging.open_racks import OpenRack

_LONGEST_HAND = timedelta(hours=1)


def enter_button_id(match_id: int) -> str:
    return f"spell:{match_id}"


def open_rack(match: Match[Holdem], player_id: int, whole_board: bool = True) -> OpenRack | None:
    """Return a player's tiles and the board, by default with the tiles that are yet to come."""
    table, hand, position = match.game, match.game.hand, match.game.position_of(player_id)
    if hand is None or hand.phase is Phase.OVER or position is None:
        return None
    player = hand.player_at(position)
    if player is None or player not in hand.betting.live:
        return None
    tiles = hand.players[player].tiles + (hand.whole_board if whole_board else hand.board)
    return OpenRack(
        enter_button_id(match.id), tiles, match.language, table.closes_at + _LONGEST_HAND
    )


def source(store: Store) -> RackSource:
    def of_player(connection: Connection, player_id: int, now: datetime) -> Iterator[OpenRack]:
        # Only the tiles that show, or a word that is held back would tell what is to come.
        for match in store.open_for(connection, [player_id]):
            if isinstance(match.game, Holdem) and (
                rack := open_rack(match, player_id, whole_board=False)
            ):
                yield rack

    def of_everybody(connection: Connection, now: datetime) -> Iterator[tuple[int, OpenRack]]:
        tables = select(matches.c.id).where(
            matches.c.due_at.is_not(None), matches.c.game == Holdem.name
        )
        for match in store.several(connection, connection.scalars(tables).all()):
            for seat in match.game.people:
                if rack := open_rack(match, seat.player_id):
                    yield seat.player_id, rack

    return RackSource(of_player, of_everybody)
