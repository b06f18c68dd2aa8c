"""The lines that describe a hand, on the public table and on each player's panel."""

from bot.features.holdem.rules.bag import BOARD
from bot.features.holdem.rules.betting import blinds_of
from bot.features.holdem.rules.hand import Action, Bet, Hand, Phase
from bot.features.holdem.rules.table import MOST_MISSES, Table
from bot.features.holdem.views.names import name_at
from bot.language.catalogue import Language
from bot.messaging.markup import bold, lines, small_print
from scoring.wording import later

_BETS = {
    Bet.CHECK: later("{name} checks"),
    Bet.CALL: later("{name} calls {chips}"),
    Bet.BET: later("{name} bets {chips}"),
    Bet.RAISE: later("{name} raises to {chips}"),
    Bet.ALL_IN: later("{name} is all in for {chips}"),
    Bet.FOLD: later("{name} folds"),
    Bet.LATE_CHECK: later("{name} is away, and checks"),
    Bet.LATE_FOLD: later("{name} is away, and folds"),
    Bet.LEAVE: later("{name} leaves, and their bets stay in the pot"),
}


def heading(say: Language, table: Table, hand: Hand) -> str:
    big_blind = hand.betting.big_blind
    return say(
        "**Hand {number} of {hands}** · blinds {small}/{big}",
        number=hand.number,
        hands=table.hands,
        small=say.number(big_blind // 2),
        big=say.number(big_blind),
    )


def betting(say: Language, table: Table, hand: Hand) -> str:
    """Return the pot, every player's stack, and the latest bets."""
    players = (_player_line(say, table, hand, each) for each in _as_seated(hand))
    return lines(_pot(say, hand), *players, recent(say, table, hand))


def warning(say: Language, table: Table) -> str | None:
    """Tell those who have missed a turn what missing another does."""
    chairs = table.chairs
    names = [
        name_at(say, table, at) for at in table.in_play if chairs[at].misses == MOST_MISSES - 1
    ]
    text = say(
        "{names}: miss another turn and you sit out, checking or folding until you press "
        "**My tiles**.",
        names=", ".join(names),
    )
    return small_print(text) if names else None


def _pot(say: Language, hand: Hand) -> str:
    pot = say("Pot: **{chips}**", chips=say.number(hand.betting.pot))
    if to_come := BOARD[-1] - len(hand.board):
        more = say.plural_spelled("{count} tile to come", "{count} tiles to come", to_come)
        return f"{pot} · {more}"
    return pot


def _as_seated(hand: Hand) -> list[int]:
    return sorted(range(len(hand.players)), key=lambda each: hand.players[each].position)


def _player_line(say: Language, table: Table, hand: Hand, player: int) -> str:
    position, stake = hand.players[player].position, hand.betting.stakes[player]
    name, chair = name_at(say, table, position), table.chairs[position]
    if stake.folded:
        stack = say.number(stake.stack)
        if chair.out_at is None:
            return small_print(f"{name} · {stack} · {say('folded')}")
        return small_print(f"{name} · {say('left with {chips}', chips=stack)}")
    is_betting, (small, big) = hand.phase is Phase.BETTING, blinds_of(len(hand.players))
    chips, bet = say.number(stake.bet), None
    if is_betting and stake.bet and hand.street == 0 and stake.faced is None:
        blinds = {
            small: say("small blind {chips}", chips=chips),
            big: say("big blind {chips}", chips=chips),
        }
        bet = blinds[player]
    elif is_betting and stake.bet:
        bet = say("in for {chips}", chips=chips)
    parts = (
        f"▸ {bold(name)}" if player in hand.awaited else name,
        say.number(stake.stack),
        bet,
        say("all in") if stake.all_in else None,
        say("sitting out") if chair.sitting_out else None,
        say("dealer") if is_betting and player == len(hand.players) - 1 else None,
    )
    return " · ".join(filter(None, parts))


def recent(say: Language, table: Table, hand: Hand) -> str | None:
    told = [_told(say, table, hand, action) for action in hand.actions]
    return small_print(say("Just now: {actions}", actions=" · ".join(told))) if told else None


def _told(say: Language, table: Table, hand: Hand, action: Action) -> str:
    if action.kind is Bet.TILE:
        return say("new tile: **{letter}**", letter=hand.board[action.number - 1])
    name = name_at(say, table, hand.players[action.player].position)
    return say(_BETS[action.kind], name=name, chips=say.number(action.number))
