"""Tournaments and their entrants, in and out of their tables."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select, update

from bot.database import erasures
from bot.database.dialects import insert_new, put
from bot.database.personal_data import erase
from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.standings import MOST_MISSED, Entrant, Marked
from bot.features.tournaments.rules.tournament import Stage, Terms, Tournament
from bot.features.tournaments.tables import entrants, reminders, tournaments, words
from bot.messaging.people import Place
from bot.servers import store as servers
from scoring.words.lexicon import Lexicons

MOST_REMINDERS = 1_000
WORDS_RECALLED = 5
KEPT = tournaments.c.board_set_id.is_(None) | ~erasures.of_board_set(tournaments.c.board_set_id)
"""The condition that no reset is erasing a tournament."""

_PLAIN = [
    each.name for each in fields(Tournament) if each.name not in ("place", "terms", "stage", "rack")
]
_ENTRANT = entrants.c[tuple(each.name for each in fields(Entrant))]
_BY_ID = select(tournaments).where(tournaments.c.id == bindparam("id"), KEPT)
_ALL = select(*_ENTRANT).filter_by(tournament_id=bindparam("id"))
_ONE = _ALL.filter_by(player_id=bindparam("player"))
_WAITED_FOR = (
    select(entrants.c.player_id)
    .filter_by(tournament_id=bindparam("id"), word=None, dropped=False)
    .where(entrants.c.missed < MOST_MISSED)
)
_ANY_WAITED_FOR = _WAITED_FOR.limit(1)


class Scene(NamedTuple):
    """A tournament with all that its public messages show."""

    tournament: Tournament
    entrants: list[Entrant]
    """In the order that they joined."""
    marked: dict[int, Marked]
    """The words of the latest rack that was scored, by their players."""
    has_weekly: bool


class Standing(NamedTuple):
    entrant: Entrant
    field: int
    """How many have a place."""
    lead: int
    """The leader's total."""
    words: list[tuple[int, Marked]]
    """Their latest, by rack."""


@dataclass(frozen=True)
class Store:
    lexicons: Lexicons

    def find(self, connection: Connection, tournament_id: int) -> Tournament | None:
        row = connection.execute(_BY_ID, {"id": tournament_id}).first()
        return self._tournament_of(row) if row else None

    def get(self, connection: Connection, tournament_id: int) -> Tournament:
        if tournament := self.find(connection, tournament_id):
            return tournament
        raise mistakes.Over

    def open_in(self, connection: Connection, channel_id: int) -> Tournament | None:
        return next(iter(self.open_where(connection, tournaments.c.channel_id == channel_id)), None)

    def open_where(self, connection: Connection, wanted: ColumnElement[bool]) -> list[Tournament]:
        query = select(tournaments).where(tournaments.c.due_at.is_not(None), wanted)
        return list(map(self._tournament_of, connection.execute(query.order_by(tournaments.c.id))))

    def scene(self, connection: Connection, tournament_id: int) -> Scene:
        return scene_of(connection, self.get(connection, tournament_id))

    def _tournament_of(self, row: Row[Any]) -> Tournament:
        return Tournament(
            place=Place(row.channel_id, row.server_id),
            terms=Terms(row.racks, row.seconds, row.plain),
            stage=Stage(row.stage),
            rack=row.tiles and self.lexicons(row.language).rack(row.tiles, row.twist, row.key_tile),
            **{name: getattr(row, name) for name in _PLAIN},
        )


def save(connection: Connection, tournament: Tournament, due_at: datetime | None) -> None:
    rack = tournament.rack
    row = {name: getattr(tournament, name) for name in _PLAIN} | tournament.terms._asdict()
    row |= {
        "server_id": tournament.place.server_id,
        "channel_id": tournament.place.channel_id,
        "stage": tournament.stage.value,
        "due_at": due_at,
        "tiles": rack and rack.tiles,
        "twist": rack and rack.twist and rack.twist.value,
        "key_tile": rack and rack.key,
    }
    put(connection, tournaments, [row])


def scene_of(connection: Connection, tournament: Tournament) -> Scene:
    latest = select(*words.c["player_id", *Marked._fields]).filter_by(
        tournament_id=tournament.id, number=tournament.scored
    )
    return Scene(
        tournament,
        entrants_of(connection, tournament.id),
        {player_id: Marked(*mark) for player_id, *mark in connection.execute(latest)},
        servers.get(connection, tournament.server_id).weekly is not None,
    )


def entrants_of(connection: Connection, tournament_id: int) -> list[Entrant]:
    rows = connection.execute(_ALL, {"id": tournament_id})
    return sorted((Entrant(*row) for row in rows), key=lambda each: each.joined_at)


def entrant(connection: Connection, tournament_id: int, player_id: int) -> Entrant | None:
    row = connection.execute(_ONE, {"id": tournament_id, "player": player_id}).first()
    return Entrant(*row) if row else None


def standing(connection: Connection, tournament: Tournament, player_id: int) -> Standing | None:
    if (own := entrant(connection, tournament.id, player_id)) is None:
        return None
    c = entrants.c
    of_all = select(func.count(c.place), func.max(c.place), func.max(c.total))
    placed, last, lead = connection.execute(of_all.filter_by(tournament_id=tournament.id)).one()
    field = max(placed, last or 0)  # Somebody may have been erased since it ended.
    theirs = select(*words.c["number", *Marked._fields]).filter_by(
        tournament_id=tournament.id, player_id=player_id
    )
    latest = connection.execute(theirs.order_by(words.c.number.desc()).limit(WORDS_RECALLED))
    return Standing(own, field, lead, sorted((number, Marked(*mark)) for number, *mark in latest))


def count(connection: Connection, tournament_id: int, *wanted: ColumnElement[bool]) -> int:
    query = select(func.count()).where(entrants.c.tournament_id == tournament_id, *wanted)
    return connection.scalar(query) or 0


def waited_for(connection: Connection, tournament_id: int) -> list[int]:
    return list(connection.scalars(_WAITED_FOR, {"id": tournament_id}))


def all_are_in(connection: Connection, tournament_id: int) -> bool:
    return connection.scalar(_ANY_WAITED_FOR, {"id": tournament_id}) is None


def save_entrants(connection: Connection, tournament_id: int, changed: Iterable[Entrant]) -> None:
    put(connection, entrants, [vars(each) | {"tournament_id": tournament_id} for each in changed])


def clear_words(connection: Connection, tournament_id: int) -> None:
    its = update(entrants).filter_by(tournament_id=tournament_id)
    connection.execute(its.values(word=None, played_at=None))


def save_words(connection: Connection, tournament: Tournament, marked: dict[int, Marked]) -> None:
    assert tournament.rack
    common = {hand.word for hand in tournament.rack.common_words()}
    rack = {"tournament_id": tournament.id, "number": tournament.number}
    rows = [
        rack | mark._asdict() | {"player_id": player_id, "rare": mark.word not in common}
        for player_id, mark in marked.items()
    ]
    put(connection, words, rows)


def set_reminder(connection: Connection, server_id: int, player_id: int, wanted: bool) -> None:
    erase(connection, reminders, server_id=server_id, player_id=player_id)
    if wanted:
        if len(reminded(connection, server_id)) >= MOST_REMINDERS:
            raise mistakes.TooManyReminders(MOST_REMINDERS)
        row = {"server_id": server_id, "player_id": player_id}
        connection.execute(insert_new(connection, reminders), row)


def reminded(connection: Connection, server_id: int) -> list[int]:
    query = select(reminders.c.player_id).filter_by(server_id=server_id)
    return list(connection.scalars(query.order_by(reminders.c.player_id)))


def record(connection: Connection, server_id: int, player_id: int) -> list[int]:
    """Return a player's places in a server's finished tournaments."""
    theirs = (
        select(entrants.c.place)
        .join_from(entrants, tournaments)
        .where(entrants.c.player_id == player_id, entrants.c.place.is_not(None))
        .filter_by(counted=True, board_set_id=servers.get(connection, server_id).board_set_id)
    )
    return list(connection.scalars(theirs))
