"""A table before its first hand: who sits, and who may start it."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.features.holdem.rules import flow, mistakes
from bot.features.holdem.rules.table import CHIPS, MOST_HANDS, MOST_SEATS, Chair, T, Table
from bot.matches.game import State
from bot.matches.levels import Level
from bot.matches.seat import Seat, Turn
from bot.messaging.people import Person

MINUTES = 10
WAIT = timedelta(minutes=MINUTES)
HOSTS_MINUTE = timedelta(minutes=1)
"""How long only the host may start it."""


def seat_for(person: Person) -> Seat:
    return Seat(person.id, person.name, Turn.THINKING)


def anyone_may_start_at(table: Table) -> datetime:
    return table.closes_at - WAIT + HOSTS_MINUTE


def is_full(table: Table) -> bool:
    return len(table.people) + len(table.bots) >= MOST_SEATS


def require_hands(hands: int) -> int:
    if not 1 <= hands <= MOST_HANDS:
        raise mistakes.CannotPlayHands(hands)
    return hands


def join(table: T, person: Person) -> T:
    """Return the table with this person seated. If it is full, a bot gives way."""
    _require_lobby(table)
    position = table.position_of(person.id)
    if position is not None and table.seats[position].begun:
        raise mistakes.AlreadySeated
    if is_full(table):
        if not table.bots:
            raise mistakes.TableFull
        table = replace(table, bots=table.bots[:-1])
    if position is None:
        return replace(table, seats=(*table.seats, seat_for(person)))
    return table.with_seat(position, name=person.name, turn=Turn.THINKING)


def leave(table: T, position: int) -> T:
    table = table.with_seat(position, turn=Turn.RESERVED)
    return table if table.people else table.ended(State.WITHDRAWN)


def add_bot(table: T, player_id: int, level: Level, seen: int) -> T:
    """`seen` is how many bots there were, so that a double press adds one."""
    _require_host(table, player_id)
    if seen != len(table.bots):
        return table
    if is_full(table):
        raise mistakes.TableFull
    return replace(table, bots=(*table.bots, level))


def remove_bot(table: T, player_id: int, seen: int) -> T:
    _require_host(table, player_id)
    return replace(table, bots=table.bots[:-1]) if seen == len(table.bots) else table


def set_terms(table: T, player_id: int, hands: int | None, bots: tuple[Level, ...]) -> T:
    _require_host(table, player_id)
    if len(table.people) + len(bots) > MOST_SEATS:
        raise mistakes.TableFull
    return replace(table, hands=hands or table.hands, bots=bots or table.bots)


def start(table: T, player_id: int, now: datetime) -> T:
    _require_lobby(table)
    seated = [seat.player_id for seat in table.people]
    if player_id not in seated:
        raise mistakes.NotAtTable
    if len(seated) + len(table.bots) < 2:
        raise mistakes.NobodyToPlay
    if player_id != seated[0] and now < anyone_may_start_at(table):
        raise mistakes.TooSoonToStart(anyone_may_start_at(table))
    chairs = [Chair(CHIPS if seat.begun else 0) for seat in table.seats]
    chairs += [Chair(CHIPS, level) for level in table.bots]
    seats = (*table.seats, *(Seat(None, "", Turn.THINKING) for _ in table.bots))
    return flow.next_hand(replace(table, seats=seats, chairs=tuple(chairs), started_at=now), now)


def _require_lobby(table: Table) -> None:
    if not table.is_open:
        raise mistakes.GameOver
    if table.dealt:
        raise mistakes.GameBegun


def _require_host(table: Table, player_id: int) -> None:
    _require_lobby(table)
    if table.people[0].player_id != player_id:
        raise mistakes.NotTheHost
