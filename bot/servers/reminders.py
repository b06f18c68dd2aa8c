"""Who, in each server, has asked to be mentioned in one of its recurring events."""

from collections.abc import Sequence

from sqlalchemy import Connection, Index, Table, select

from bot.database.columns import key, metadata
from bot.database.dialects import insert_new
from bot.database.erasures import delete_some
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.servers import bars
from bot.servers.mistakes import TooManyReminders

MOST_REMINDERS = 1_000


class Reminders:
    """Declares a table of this name, which is also its section in an export."""

    def __init__(self, name: str) -> None:
        by_person = Index(f"{name}_by_person", "player_id")
        self.table = Table(name, metadata, key("server_id"), key("player_id"), by_person)

    def set(self, connection: Connection, server_id: int, player_id: int, wanted: bool) -> None:
        row = {"server_id": server_id, "player_id": player_id}
        erase(connection, self.table, **row)
        if wanted:
            if len(self._asked(connection, server_id)) >= MOST_REMINDERS:
                raise TooManyReminders(MOST_REMINDERS)
            connection.execute(insert_new(connection, self.table), row)

    def to_remind(self, connection: Connection, server_id: int) -> tuple[int, ...]:
        barred = frozenset(connection.scalars(bars.ids_in(server_id)))
        return tuple(each for each in self._asked(connection, server_id) if each not in barred)

    @property
    def data_owner(self) -> DataOwner:
        table = self.table

        def export(connection: Connection, player_id: int) -> Export:
            rows = rows_of(connection, select(table).filter_by(player_id=player_id))
            return {table.name: rows} if rows else {}

        return DataOwner(
            (table,),
            export,
            forget=lambda connection, id, now: erase(connection, table, player_id=id),
            purge_some=lambda connection, id: delete_some(
                connection, table, table.c.server_id == id
            ),
        )

    def _asked(self, connection: Connection, server_id: int) -> Sequence[int]:
        c = self.table.c
        query = select(c.player_id).filter_by(server_id=server_id).order_by(c.player_id)
        return connection.scalars(query).all()
