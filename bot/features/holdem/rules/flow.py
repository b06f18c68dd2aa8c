"""What happens between people's moves: deals, the bots' turns, payouts and the clock."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from bot.features.holdem.rules import bag, bots
from bot.features.holdem.rules.betting import blinds_of
from bot.features.holdem.rules.hand import Hand, Phase, Player
from bot.features.holdem.rules.table import CHIPS, Bettor, Chair, Nudge, T, Table, Uncalled
from bot.play.game import State
from bot.play.seat import RATED_OVERTIME, Turn

TURN_SECONDS, LAST_CALL_SECONDS = 45, 30
NUDGE_AFTER = timedelta(seconds=20)
CLOCKS = {
    Phase.BETTING: timedelta(seconds=TURN_SECONDS),
    Phase.LAST_CALL: timedelta(seconds=LAST_CALL_SECONDS),
    Phase.OVER: timedelta(seconds=8),
}


def first_hand(table: T, now: datetime) -> T:
    """Return the table with its bots seated, the chips given out, and the first hand dealt."""
    chairs = [Chair(CHIPS if seat.begun else 0) for seat in table.seats]
    chairs += [Chair(CHIPS, level) for level in table.bots]
    seats = (*table.seats, *(Bettor(None, "", Turn.THINKING) for _ in table.bots))
    return next_hand(replace(table, seats=seats, chairs=tuple(chairs), started_at=now), now)


def next_hand(table: T, now: datetime) -> T:
    order, number = _order(table), table.dealt + 1
    deal = bag.deal(table.dictionary, len(order), Random(f"{table.seed} {number}"))
    hand = Hand.dealt(
        number, order, [table.chairs[at].chips for at in order], deal, table.dictionary.language
    )
    return carried_on(replace(table, hand=None, dealt=number, stage=table.stage + 1), hand, now)


def carried_on(table: T, hand: Hand, now: datetime) -> T:
    """Return the table with its changed hand, played on until a person has something to do."""
    before = table.hand
    while unattended := [at for at in hand.awaited if _is_unattended(table, hand, at)]:
        hand = _played_for(table, hand, unattended[0])
    table = replace(table, hand=hand)
    if before and _wait_in(before) == _wait_in(hand):
        return table
    closes_at = now + CLOCKS[hand.phase]
    table = replace(
        table, step=table.step + 1, closes_at=closes_at, first_deadline=None, nudge=Nudge.DUE
    )
    return _paid_out(table, hand) if hand.phase is Phase.OVER else table


def nudge_at(table: Table) -> datetime | None:
    """Return when to mention a player who has done nothing in their turn."""
    if table.to_act is None or table.nudge is not Nudge.DUE:
        return None
    return table.closes_at - CLOCKS[Phase.BETTING] + NUDGE_AFTER


def timed_out(table: T, now: datetime) -> T:
    """Return the table once its lobby, a turn, the last call or a pause has run out."""
    hand = table.hand
    if hand is None:
        return table.ended(State.VOID)
    if hand.phase is Phase.BETTING:
        position = hand.players[hand.betting.actor].position
        table = table.with_chair(position, misses=table.chairs[position].misses + 1)
        return carried_on(table, hand.miss(), now)
    if hand.phase is Phase.LAST_CALL:
        return carried_on(table, replace(hand, phase=Phase.OVER), now)
    if table.is_decided:  # In a stage of its own, so that the last hand's message stays as it is.
        return replace(table, stage=table.stage + 1).ended(State.REVEALED)
    return next_hand(table, now)


def postponed(table: T, now: datetime) -> T:
    """Return the table with its clock started afresh. Too much extra time makes it a friendly."""
    hand, first = table.hand, table.first_deadline or table.closes_at
    assert hand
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


def _missed_word(table: Table, hand: Hand, player: Player) -> str | None:
    dictionary = table.dictionary
    spelled = dictionary.spelled_from(player.tiles + hand.board)
    best = dictionary.strongest(spelled & dictionary.common)
    return best.spelled if best and not (player.word and hand.scored(player.word) >= best) else None


def _paid_out(table: T, hand: Hand) -> T:
    for player, stake, won in zip(hand.players, hand.betting.stakes, hand.winnings, strict=True):
        position, chair = player.position, table.chairs[player.position]
        table = table.with_chair(position, chips=stake.stack + won)
        if table.seats[position].present:
            table = table.with_seat(position, missed_word=_missed_word(table, hand, player))
        if chair.out_at is None and not stake.stack + won:
            table = table.with_chair(position, out_at=table.step, had=chair.chips)
        if not (hand.contested or stake.folded or chair.level):
            win = Uncalled(hand.number, position, won, hand.board, player.tiles, player.word)
            table = replace(table, uncalled=(*table.uncalled, win))
    return table
