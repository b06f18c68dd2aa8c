"""A hand's public message. It holds nobody's tiles or word, unless they choose to show them."""

from dataclasses import replace

from bot.features.holdem.rules.bag import BOARD
from bot.features.holdem.rules.betting import Size, blinds_of
from bot.features.holdem.rules.hand import Action, Bet, Hand, Phase
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.table import Table
from bot.features.holdem.views import lobby, showdown
from bot.features.holdem.views.names import board_line, name_at, spaced
from bot.language.catalogue import Language
from bot.messaging.markup import bold, lines, mention, sentences, small_print, timestamp
from bot.messaging.reply import Button, Picture, Reply
from bot.pictures.scenes import Board
from bot.play.game import State
from bot.play.match import Match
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
    Bet.LEAVE: later("{name} leaves"),
}
_SIZES = {
    Size.MINIMUM: later("Min {chips}"),
    Size.HALF_POT: later("Half pot {chips}"),
    Size.POT: later("Pot {chips}"),
    Size.ALL_IN: later("All in {chips}"),
}


def offer(say: Language, match: Match[Holdem]) -> Reply:
    table, hand = match.game, match.game.hand
    if not table.dealt:
        return lobby.invitation(say, match) if table.is_open else lobby.closed(say, table)
    if hand is None:
        return Reply(_ended(say, table))
    if hand.phase is Phase.OVER:
        return _over(say, match, hand)
    newcomers = _dealt_in(table, hand)
    text = lines(
        _heading(say, table, hand),
        f"### {board_line(say, hand.board)}",
        _pot(say, hand),
        *(_player_line(say, table, hand, each) for each in _as_seated(hand)),
        _recent(say, table, hand),
        whose_turn(say, table, hand),
        _lesson(say, hand) if hand.number == 1 else None,
        small_print(say("Dealt in: {names}", names=" ".join(map(mention, newcomers))))
        if newcomers
        else None,
    )
    return Reply(text, _buttons(say, match, hand), _picture(say, hand), pings=newcomers)


def whose_turn(say: Language, table: Table, hand: Hand) -> str:
    names = [bold(name_at(say, table, hand.players[each].position)) for each in hand.awaited]
    clock = say("Time is up {when}.", when=timestamp(table.closes_at))
    if hand.phase is Phase.LAST_CALL:
        wait = say(
            "**Last call:** enter a last word in **My tiles**, or press **Show** to stand on the "
            "word you have. Waiting for {names}.",
            names=say.all_of(names),
        )
    else:
        wait = say("It's {name}'s turn.", name=names[0])
    return sentences(wait, clock)


def check_button(say: Language, match: Match[Holdem]) -> Button:
    return Button(say("Check"), f"check:{match.id}:{match.game.step}", primary=True, row=1)


def _check_and_call(say: Language, match: Match[Holdem], owed: int) -> tuple[Button, Button]:
    """Each has a place of its own, so that a tap meant for Check can never call a bet."""
    check, call_id = check_button(say, match), f"call:{match.id}:{match.game.step}:{owed}"
    if not owed:
        return check, Button(say("Call"), call_id, disabled=True, row=1)
    call = Button(say("Call {chips}", chips=say.number(owed)), call_id, primary=True, row=1)
    return replace(check, primary=False, disabled=True), call


def _ended(say: Language, table: Table) -> str:
    if table.state is State.VOID:
        return say("This game of Word Hold'em is called off: I couldn't keep its table on show.")
    return say("This game of Word Hold'em is over.")


def _over(say: Language, match: Match[Holdem], hand: Hand) -> Reply:
    table, heading = match.game, _heading(say, match.game, hand)
    if hand.contested:
        shown_down = say("It went to a showdown, for {chips}.", chips=say.number(hand.betting.pot))
        return Reply(
            lines(heading, board_line(say, hand.board), _recent(say, table, hand), shown_down)
        )
    winner = hand.players[hand.betting.live[0]]
    win = next((each for each in table.uncalled if each.number == hand.number), None)
    text = lines(
        heading,
        board_line(say, hand.board),
        _recent(say, table, hand),
        showdown.uncalled(say, table, winner.position, hand.betting.pot),
        showdown.shown(say, table, win) if win and winner.showing else None,
        showdown.stacks(say, table, hand),
        showdown.what_next(say, table),
    )
    bluff = Button(say("Show the bluff"), f"bluff:{match.id}:{hand.number}")
    return Reply(text, (bluff,) if win and not winner.showing else ())


def _heading(say: Language, table: Table, hand: Hand) -> str:
    big_blind = hand.betting.big_blind
    return say(
        "**Hand {number} of {hands}** · blinds {small}/{big}",
        number=hand.number,
        hands=table.hands,
        small=say.number(big_blind // 2),
        big=say.number(big_blind),
    )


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
        state = say("folded") if chair.out_at is None else say("left")
        return small_print(f"{name} {say.number(stake.stack)} · {state}")
    betting, (small, big) = hand.phase is Phase.BETTING, blinds_of(len(hand.players))
    chips, bet = say.number(stake.bet), None
    if betting and stake.bet and hand.street == 0 and stake.faced is None:
        blinds = {
            small: say("small blind {chips}", chips=chips),
            big: say("big blind {chips}", chips=chips),
        }
        bet = blinds[player]
    elif betting and stake.bet:
        bet = say("in for {chips}", chips=chips)
    parts = (
        f"{'▸ ' + bold(name) if player in hand.awaited else name} {say.number(stake.stack)}",
        bet,
        say("all in") if stake.all_in else None,
        say("sitting out") if chair.sitting_out else None,
        say("dealer") if betting and player == len(hand.players) - 1 else None,
    )
    return " · ".join(filter(None, parts))


def _recent(say: Language, table: Table, hand: Hand) -> str | None:
    told = [_told(say, table, hand, action) for action in hand.actions]
    return say("Just now: {actions}", actions=" · ".join(told)) if told else None


def _told(say: Language, table: Table, hand: Hand, action: Action) -> str:
    if action.kind is Bet.TILE:
        return say("new tile: **{letter}**", letter=hand.board[action.number - 1])
    name = name_at(say, table, hand.players[action.player].position)
    return say(_BETS[action.kind], name=name, chips=say.number(action.number))


def _lesson(say: Language, hand: Hand) -> str:
    """Return what a newcomer needs to know at this point of the first hand."""
    if hand.phase is Phase.LAST_CALL:
        lesson = say("The best word takes the pot. Without a word, you lose to any.")
    elif hand.betting.owed:
        lesson = say(
            "Call matches the bet, Raise or the row below ups it, and Fold gives up this hand. "
            "Enter words in My tiles, at any time."
        )
    else:
        lesson = say(
            "Check stays in for free. Raise, or the row below, makes the others pay or fold. "
            "Enter words in My tiles, at any time."
        )
    return small_print(lesson)


def _dealt_in(table: Table, hand: Hand) -> tuple[int, ...]:
    """Return the people to call to the first hand: they may have looked away from the lobby."""
    people = [seat.player_id for seat in table.people if seat.player_id]
    return tuple(people) if people[1:] and (hand.number, hand.street) == (1, 0) else ()


def _buttons(say: Language, match: Match[Holdem], hand: Hand) -> tuple[Button, ...]:
    tiles = Button(say("My tiles"), f"tiles:{match.id}", row=0)
    if hand.phase is Phase.LAST_CALL:
        show = Button(say("Show"), f"show:{match.id}:{hand.number}")
        return replace(tiles, primary=True), show
    betting, turn = hand.betting, f"{match.id}:{match.game.step}"
    totals = {betting.sized(size): size for size in Size} if betting.raises else {}
    if totals and betting.raises[1:]:
        totals[betting.raises[0]] = Size.MINIMUM
    return (
        tiles,  # In a row of its own: a phone fits only four buttons across.
        *_check_and_call(say, match, betting.owed),
        Button(say("Raise"), f"size:{turn}", disabled=not totals, row=1),
        Button(say("Fold"), f"fold:{turn}", row=1),
        *(
            Button(
                say(_SIZES[size], chips=say.number(total)),
                f"raise:{turn}:{total}",
                danger=size is Size.ALL_IN,
                row=2,
            )
            for total, size in totals.items()
        ),
    )


def _picture(say: Language, hand: Hand) -> Picture:
    alt = say("The board as letter tiles: {tiles}.", tiles=spaced(hand.board))
    return Picture("board.png", alt, Board(hand.board, BOARD[-1]))
