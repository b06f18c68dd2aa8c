"""What a person can do once the first hand is dealt."""

from dataclasses import replace
from datetime import datetime, timedelta

from bot.features.holdem.rules import amounts, flow, mistakes
from bot.features.holdem.rules.bag import BOARD
from bot.features.holdem.rules.hand import Bet, Hand, Phase
from bot.features.holdem.rules.table import Nudge, T, Table, Uncalled
from bot.play.game import State
from bot.play.mistakes import GameBegun
from bot.play.moves import Word
from bot.play.seat import Turn

BETS_APART = timedelta(seconds=1)
"""Against a bot the next turn is drawn at once, so a double tap would land on its buttons."""
LEAVING_GRACE = timedelta(seconds=5)
"""How long after Start somebody who leaves is taken to have left the lobby."""


def look(table: T, player_id: int) -> T:
    """Return the table with this player present, and no longer sitting out."""
    position = _seated(table, player_id)[1]
    table = table.with_chair(position, misses=0)
    return replace(table, nudge=Nudge.NEEDLESS) if position == table.to_act else table


def call(table: T, player_id: int, step: int, owed: int, now: datetime) -> T:
    hand = hand_to_bet_in(table, player_id, step, now)
    if owed != hand.betting.owed:
        raise mistakes.StaleButton(own_turn=True)
    return _after_bet(table, player_id, hand.call(), now)


def raise_to(table: T, player_id: int, step: int, amount: str, now: datetime) -> T:
    hand = hand_to_bet_in(table, player_id, step, now)
    total = amounts.total_of(amount, hand.betting)
    return _after_bet(table, player_id, hand.raise_to(total), now)


def fold(table: T, player_id: int, step: int, sure: bool, now: datetime) -> T:
    hand = hand_to_bet_in(table, player_id, step, now)
    if not (hand.betting.owed or sure):
        raise mistakes.CouldCheck
    return _after_bet(table, player_id, hand.fold(hand.betting.actor), now)


def enter(table: T, player_id: int, entered: Word, now: datetime) -> T:
    """Return the table with a word entered. A word from the whole board ends a last call."""
    hand, player = still_in(table, player_id, entered.stage)
    last_call = hand.phase is Phase.LAST_CALL
    if last_call and now > table.closes_at:
        raise mistakes.HandOver
    hand = hand.enter(player, table.rack_to_play(player_id, now).accept(entered.text).spelled)
    # A word that was already on its way when the betting ended does not give up the last call.
    began_at = (table.first_deadline or table.closes_at) - flow.CLOCKS[hand.phase]
    if last_call and entered.tiles_shown == BOARD[-1] and now >= began_at:
        hand = hand.show(player)
    return flow.carried_on(look(table, player_id), hand, now)


def show(table: T, player_id: int, number: int, sure: bool, now: datetime) -> T:
    hand, player = still_in(table, player_id, number)
    if hand.phase is not Phase.LAST_CALL:
        raise mistakes.StaleButton(own_turn=False)
    if not (sure or hand.players[player].showing):
        _require_no_double_tap(table, hand.players[player].position, now)
        if hand.players[player].word is None:
            raise mistakes.ShowWithoutWord
    return flow.carried_on(look(table, player_id), hand.show(player), now)


def show_uncalled(table: T, player_id: int, number: int) -> T:
    """Return the table with a win shown. A game that is over stays as it is."""
    win = uncalled_win(table, player_id, number)
    wins = tuple(each._replace(shown=True) if each == win else each for each in table.uncalled)
    table = replace(table, uncalled=wins)
    return look(table, player_id) if table.is_open and win.position in table.in_play else table


def quit(table: T, player_id: int, now: datetime) -> T:
    """Return the table without this player, who folds, and is placed behind all who play on."""
    hand, position = _dealt_in(table, player_id)
    if position not in table.in_play or table.is_decided:
        return table
    # Later than anybody who has already gone out in this step, and earlier than the next.
    had = max(chair.had + 1 for chair in table.chairs)
    table = table.with_seat(position, turn=Turn.OUT)
    table = table.with_chair(position, out_at=table.step, had=had)
    player = hand.player_at(position)
    if hand.phase is not Phase.OVER and player is not None and player in hand.betting.live:
        table = flow.carried_on(table, hand.fold(player, Bet.LEAVE), now)
    won = table.is_decided and not (table.hand and table.hand.contested)
    return table.ended(State.REVEALED) if won or not table.people else table


def leave_as_it_begins(table: T, player_id: int, now: datetime) -> T:
    """Return the table as if this player had left before Start, which they may have raced."""
    hand, position = _seated(table, player_id)
    raced = table.started_at is not None and now <= table.started_at + LEAVING_GRACE
    if not raced or hand.phase is not Phase.BETTING or table.seats[position].played_at:
        raise GameBegun(table.name)
    table = erase(table, player_id, now).with_seat(position, turn=Turn.RESERVED)
    return table if table.is_open else table.ended(State.WITHDRAWN)


def erase(table: T, player_id: int, now: datetime) -> T:
    """Return the table without this player, or any word of theirs."""
    position = table.position_of(player_id)
    if position is None or not table.seats[position].begun:
        return table
    table = quit(table, player_id, now)
    table = replace(table, uncalled=tuple(w for w in table.uncalled if w.position != position))
    hand = table.hand
    # A showdown's words stay for the few seconds until it has been posted.
    if hand and not (hand.phase is Phase.OVER and hand.contested):
        player = hand.player_at(position)
        return table if player is None else replace(table, hand=hand.erase_word(player))
    return table


def hand_to_bet_in(table: Table, player_id: int, step: int, now: datetime) -> Hand:
    """Return the hand, or raise the reason that this player's button is of no use."""
    hand, position = _seated(table, player_id)
    if table.chairs[position].sitting_out:
        raise mistakes.SittingOut
    actor = table.to_act
    if step != table.step or actor is None:
        raise mistakes.StaleButton(own_turn=actor == position)
    if actor != position:
        raise mistakes.NotYourTurn(table.seats[actor])
    if now > table.closes_at:
        raise mistakes.OutOfTime
    return hand


def uncalled_win(table: Table, player_id: int, number: int) -> Uncalled:
    win = table.uncalled_win_in(number)
    if win is None:
        raise mistakes.TilesGone
    if win.position != table.position_of(player_id):
        raise mistakes.NotYourWin
    return win


def _after_bet(table: T, player_id: int, hand: Hand, now: datetime) -> T:
    position = _seated(table, player_id)[1]
    _require_no_double_tap(table, position, now)
    return flow.carried_on(look(table, player_id).with_seat(position, played_at=now), hand, now)


def _require_no_double_tap(table: Table, position: int, now: datetime) -> None:
    last_bet_at = table.seats[position].played_at
    if last_bet_at and now < last_bet_at + BETS_APART:
        raise mistakes.DoubleTap


def _dealt_in(table: Table, player_id: int) -> tuple[Hand, int]:
    table.require_open()
    position = table.position_of(player_id)
    if table.hand is None:
        raise mistakes.GameNotBegun
    if position is None or not table.seats[position].begun:
        raise mistakes.NotAtTable
    return table.hand, position


def _seated(table: Table, player_id: int) -> tuple[Hand, int]:
    hand, position = _dealt_in(table, player_id)
    if position not in table.in_play:
        raise mistakes.OutOfGame
    return hand, position


def still_in(table: Table, player_id: int, number: int) -> tuple[Hand, int]:
    """Return this hand and the player's index in it, or raise the reason that they are out."""
    hand, position = _seated(table, player_id)
    player = hand.player_at(position)
    if number != hand.number or hand.phase is Phase.OVER or player is None:
        raise mistakes.HandOver
    if player not in hand.betting.live:
        raise mistakes.Folded
    return hand, player
