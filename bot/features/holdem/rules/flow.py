"""What happens between people's moves: deals, the bots' turns, payouts and the clock."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from bot.features.holdem.rules import bag, bots
from bot.features.holdem.rules.betting import blinds_of
from bot.features.holdem.rules.hand import Hand, Phase
from bot.features.holdem.rules.table import T, Table, Uncalled
from bot.matches.game import State
from bot.matches.seat import GRACE, RATED_OVERTIME, Excused

TURN_SECONDS, LAST_CALL_SECONDS = 45, 30
CLOCKS = {
    Phase.BETTING: timedelta(seconds=TURN_SECONDS),
    Phase.LAST_CALL: timedelta(seconds=LAST_CALL_SECONDS),
    Phase.OVER: timedelta(seconds=8),
}


def next_hand(table: T, now: datetime) -> T:
    order, number = _order(table), table.dealt + 1
    deal = bag.deal(table.dictionary, len(order), Random(f"{table.seed} {number}"))
    hand = Hand.dealt(
        number, order, [table.chairs[at].chips for at in order], deal, table.dictionary.language
    )
    return carried_on(replace(table, hand=None, dealt=number, chapter=table.chapter + 1), hand, now)


def carried_on(table: T, hand: Hand, now: datetime) -> T:
    """Return the table with its changed hand, played on until a person has something to do."""
    before = table.hand
    while unattended := [at for at in hand.awaited if _is_unattended(table, hand, at)]:
        hand = _played_for(table, hand, unattended[0])
    table = replace(table, hand=hand)
    if before and _wait_in(before) == _wait_in(hand):
        return table
    closes_at = now + CLOCKS[hand.phase]
    table = replace(table, step=table.step + 1, closes_at=closes_at, first_deadline=None)
    return _paid_out(table, hand) if hand.phase is Phase.OVER else table


def next_change(table: Table) -> datetime:
    return table.closes_at + GRACE if table.hand and table.hand.awaited else table.closes_at


def at(table: T, now: datetime, excused: Excused) -> T:
    """Return the table as its clock leaves it. An outage starts the clock afresh."""
    hand = table.hand
    if not table.is_open or now < table.closes_at:
        return table
    if hand is None:
        return table.ended(State.VOID)
    if _is_excused(table, hand, excused):
        return put_off(table, now)
    if now < next_change(table):
        return table
    if hand.phase is Phase.BETTING:
        position = hand.players[hand.betting.actor].position
        table = table.with_chair(position, misses=table.chairs[position].misses + 1)
        return carried_on(table, hand.miss(), now)
    if hand.phase is Phase.LAST_CALL:
        return carried_on(table, replace(hand, phase=Phase.OVER), now)
    if table.is_decided:  # The last hand's message stays as it is.
        return replace(table, chapter=table.chapter + 1).ended(State.REVEALED)
    return next_hand(table, now)


def put_off(table: T, now: datetime) -> T:
    """Return the table with its clock started afresh. A lobby has none to lose on, and closes."""
    hand, first = table.hand, table.first_deadline or table.closes_at
    if hand is None:
        return table.ended(State.VOID)
    if hand.awaited and now - first > RATED_OVERTIME:
        table = table.with_seat(hand.players[hand.awaited[0]].position, spoiled=True)
    return replace(table, closes_at=now + CLOCKS[hand.phase], first_deadline=first)


def _order(table: Table) -> list[int]:
    """Return the next hand's positions. The big blind moves on by one, so nobody pays it twice."""
    positions, last = table.in_play, table.hand
    big_blind = blinds_of(len(positions))[1]
    if last is None:
        return [*positions[1:], positions[0]]
    paid_it = last.players[blinds_of(len(last.players))[1]].position
    first = sum(position <= paid_it for position in positions) - big_blind
    return [positions[(first + step) % len(positions)] for step in range(len(positions))]


def _wait_in(hand: Hand) -> tuple[object, ...]:
    """Return what a clock is running for. Somebody leaving need not change it."""
    if hand.phase is not Phase.BETTING:
        return (hand.phase,)
    betting = hand.betting
    return hand.street, betting.turn, betting.pot, betting.top


def _is_unattended(table: Table, hand: Hand, player: int) -> bool:
    chair = table.chairs[hand.players[player].position]
    return bool(chair.level) or chair.sitting_out


def _played_for(table: Table, hand: Hand, player: int) -> Hand:
    position, tiles, *_ = hand.players[player]
    level = table.chairs[position].level
    if level is None:
        return hand.miss() if hand.phase is Phase.BETTING else hand.show(player)
    seed = f"{table.seed} {hand.number} {position}"
    sight = bots.Sight(table.dictionary, level, tiles, hand.board, seed)
    if hand.phase is Phase.LAST_CALL:
        return (hand.enter(player, word) if (word := sight.word) else hand).show(player)
    random = Random(f"{seed} {hand.street} {hand.betting.pot}")
    total = bots.decide(sight, hand.betting, random, last_hand=hand.number == table.hands)
    if total is None:
        return hand.fold(player)
    return hand.raise_to(total) if total else hand.call()


def _paid_out(table: T, hand: Hand) -> T:
    for player, stake, won in zip(hand.players, hand.betting.stakes, hand.winnings, strict=True):
        position, chair = player.position, table.chairs[player.position]
        table = table.with_chair(position, chips=stake.stack + won)
        if chair.out_at is None and not stake.stack + won:
            table = table.with_chair(position, out_at=table.step, had=chair.chips)
        if not (hand.contested or stake.folded or chair.level):
            win = Uncalled(hand.number, position, won, hand.board, player.tiles, player.word)
            table = replace(table, uncalled=(*table.uncalled, win))
    return table


def _is_excused(table: Table, hand: Hand, excused: Excused) -> bool:
    """One player's trouble puts a clock off once, so that they cannot hold up the others."""
    awaited = [table.seats[hand.players[each].position].player_id for each in hand.awaited]
    everybody = None
    return any(
        excused(everybody if table.first_deadline else each, table.closes_at) for each in awaited
    )
