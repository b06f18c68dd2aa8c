"""A hand's public message. It holds nobody's tiles or word, unless they choose to show them."""

from bot.features.holdem.rules.hand import Hand, Phase
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.table import Table
from bot.features.holdem.views import bets, hand_lines, lobby, showdown
from bot.features.holdem.views.names import board_line, name_at, tiles_picture
from bot.language.catalogue import Language
from bot.messaging.card import GAME, RESULT
from bot.messaging.controls import Button
from bot.messaging.markup import bold, lines, mention, sentences, small_print
from bot.messaging.reply import Reply
from bot.play.game import State
from bot.play.match import Match
from bot.play.views.racks import time_is_up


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
        hand_lines.heading(say, table, hand),
        f"### {board_line(say, hand.board)}",
        hand_lines.betting(say, table, hand),
        sentences(waiting_for(say, table, hand), time_is_up(say, table.closes_at)),
        hand_lines.warning(say, table),
        _lesson(say, hand) if hand.number == 1 or hand.phase is Phase.LAST_CALL else None,
        small_print(say("Dealt in: {names}", names=" ".join(map(mention, newcomers))))
        if newcomers
        else None,
    )
    if hand.phase is Phase.LAST_CALL:
        moves: tuple[Button, ...] = (show_button(say, match),)
    else:
        moves = bets.buttons(say, match, hand.betting)
    buttons = _my_tiles(say, match), *moves
    return Reply(text, buttons, tiles_picture(say, hand.board), GAME, pings=newcomers)


def notice(say: Language, match: Match[Holdem]) -> Reply:
    """Return the showdown or, during the betting, the nudge for the player to act."""
    table = match.game
    if table.to_act is None:
        return showdown.showdown(say, match)
    text = sentences(say("It's your turn."), time_is_up(say, table.closes_at))
    return Reply(text, (_my_tiles(say, match),), pings=(table.seats[table.to_act].player_id or 0,))


def waiting_for(say: Language, table: Table, hand: Hand) -> str:
    names = [bold(name_at(say, table, hand.players[each].position)) for each in hand.awaited]
    if hand.phase is Phase.LAST_CALL:
        return say("**Last call** for words. Waiting for {names}.", names=say.all_of(names))
    return say("It's {name}'s turn.", name=names[0])


def show_button(say: Language, match: Match[Holdem]) -> Button:
    return Button(say("Show"), f"show:{match.id}:{match.game.dealt}")


def bluff_button(say: Language, match: Match[Holdem]) -> Button:
    return Button(say("Show the bluff"), f"bluff:{match.id}:{match.game.dealt}")


def _my_tiles(say: Language, match: Match[Holdem]) -> Button:
    return Button(say("My tiles"), f"tiles:{match.id}", primary=True)


def _ended(say: Language, table: Table) -> str:
    if table.state is State.VOID:
        return say("This game of Word Hold'em is called off: I couldn't keep its table on show.")
    return say("This game of Word Hold'em is over.")


def _over(say: Language, match: Match[Holdem], hand: Hand) -> Reply:
    table, heading = match.game, hand_lines.heading(say, match.game, hand)
    recent, warning = hand_lines.recent(say, table, hand), hand_lines.warning(say, table)
    if hand.contested:  # The showdown has a message of its own.
        return Reply(lines(heading, recent, warning))
    text = lines(
        heading,
        board_line(say, hand.board),
        recent,
        showdown.outcome(say, table, hand),
        warning,
    )
    win = table.uncalled_win
    return Reply(text, (bluff_button(say, match),) if win and not win.shown else (), card=RESULT)


def _lesson(say: Language, hand: Hand) -> str:
    """Return what a newcomer needs to know at this point of the first hand."""
    if hand.phase is Phase.LAST_CALL:
        lesson = say(
            "Enter a last word in My tiles, or press Show to stand on the word you have. "
            "Without a word, you lose to any."
        )
    elif hand.betting.owed:
        lesson = say(
            "Call matches the bet, Fold gives up this hand, and the rest raise. "
            "Enter words in My tiles, at any time."
        )
    else:
        lesson = say(
            "Check stays in for free, and a raise makes the others pay or fold. "
            "Enter words in My tiles, at any time."
        )
    return small_print(lesson)


def _dealt_in(table: Table, hand: Hand) -> tuple[int, ...]:
    """Return the people to call to the first hand: they may have looked away from the lobby."""
    people = [seat.player_id for seat in table.people if seat.player_id]
    return tuple(people) if people[1:] and (hand.number, hand.street) == (1, 0) else ()
