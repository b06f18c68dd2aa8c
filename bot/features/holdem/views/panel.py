"""My tiles: one player's private screen, from which they can play the whole game."""

from dataclasses import replace

from bot.features.holdem.rules.hand import Hand, Phase
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.table import Bettor
from bot.features.holdem.views import bets, hand_lines, showdown
from bot.features.holdem.views.names import board_line, spaced, tiles_picture
from bot.features.holdem.views.table import bluff_button, show_button, waiting_for
from bot.language.catalogue import Language
from bot.messaging import prompts
from bot.messaging.card import GAME, RESULT
from bot.messaging.controls import Button
from bot.messaging.markup import bold, lines, paragraphs, sentences, small_print
from bot.messaging.reply import Reply
from bot.play.match import Match
from bot.play.seat import Turn
from bot.play.secret_racks import action_id, open_rack
from bot.play.views.racks import time_is_up
from scoring.explain import category_phrase

ENTER = "spell"
"""The action of the Enter word button."""


def my_tiles(say: Language, match: Match[Holdem], player_id: int, lead: str | None = None) -> Reply:
    """Return the panel. A `lead`, such as a refusal, goes last, next to the buttons."""
    table, hand, position = match.game, match.game.hand, match.game.position_of(player_id)
    player = hand.player_at(position) if hand and position is not None else None
    if position is None or table.seats[position].turn in (Turn.OUT, Turn.RESERVED):
        return Reply(lines(_gone(say, table, position), lead), private=True)
    if hand is None or player is None:
        return _after_the_game(say, match, position, lead)
    tiles, is_over = hand.players[player].tiles, hand.phase is Phase.OVER
    own_hand = lines(
        hand_lines.heading(say, table, hand),
        "### " + say("Your tiles: {tiles}", tiles=spaced(tiles)),
        f"### {board_line(say, hand.board)}",
        prompts.which_language(say, match.language),
        _word(say, hand, player, table.seats[position]),
    )
    chips = showdown.outcome(say, table, hand) if is_over else _betting(say, table, hand, player)
    return Reply(
        paragraphs(own_hand, lines(chips, lead)),
        _buttons(say, match, hand, player),
        tiles_picture(say, hand.board, tiles),
        RESULT if is_over else GAME,
        private=True,
        shows_rack=open_rack(ENTER, match, player_id),
    )


def _gone(say: Language, table: Holdem, position: int | None) -> str:
    if position is None or not table.seats[position].begun:
        return say("You've left the table.")
    return say(
        "You've left the table. Your {chips} chips leave the game, and your bets stay in the pot.",
        chips=say.number(table.stack_of(position)),
    )


def _after_the_game(say: Language, match: Match[Holdem], position: int, lead: str | None) -> Reply:
    table, result, win = match.game, match.results.get(position), match.game.uncalled_win
    if result:
        ending = say("You finished {place}.", place=bold(say.ordinal(result.place)))
    else:
        ending = say("That was your last hand.") if table.is_open else say("The game is over.")
    may_show = win and win.position == position and not win.shown
    text = lines(ending, _last_hand(say, table.seats[position]), lead)
    return Reply(text, (bluff_button(say, match),) if may_show else (), card=RESULT, private=True)


def _word(say: Language, hand: Hand, player: int, seat: Bettor) -> str | None:
    word = hand.players[player].word
    if hand.phase is Phase.OVER:
        if seat.missed_word:
            held = category_phrase(say, hand.scored(seat.missed_word).category)
            return say(
                "You could have made {word}, {held}.", word=bold(seat.missed_word), held=held
            )
        return word and say("No common word beats your {word}.", word=bold(word))
    if player not in hand.betting.live:
        return say("You've folded, and are back in for the next hand.")
    if word:
        held = category_phrase(say, hand.scored(word).category)
        return say("Your best so far: {word}, {held}.", word=bold(word), held=held)
    if hand.number > 1:
        return lines(say("No word yet."), None if hand.street else _last_hand(say, seat))
    return say("No word yet. Make five letters from both rows, at any time: your best counts.")


def _last_hand(say: Language, seat: Bettor) -> str | None:
    missed = seat.missed_word
    return missed and small_print(say("Last hand, you could have made {word}.", word=missed))


def _betting(say: Language, table: Holdem, hand: Hand, player: int) -> str:
    if player not in hand.awaited:
        turn = waiting_for(say, table, hand)
    elif hand.phase is Phase.LAST_CALL:
        turn = say("**Last call:** enter a last word, or press **Show**.")
    else:
        turn = bold(say("It's your turn."))
    chair = table.chairs[hand.players[player].position]
    return lines(
        hand_lines.betting(say, table, hand),
        sentences(turn, time_is_up(say, table.closes_at)),
        say("You're sitting out. **Refresh** brings you back.")
        if chair.sitting_out
        else hand_lines.warning(say, table),
    )


def _buttons(say: Language, match: Match[Holdem], hand: Hand, player: int) -> tuple[Button, ...]:
    """The panel may be redrawn under a thumb, so only Check ever takes the place of Leave."""
    table, position, win = match.game, hand.players[player].position, match.game.uncalled_win
    may_enter = hand.phase is not Phase.OVER and player in hand.betting.live
    is_done = table.is_decided or position not in table.in_play
    always = (
        replace(prompts.enter_word(say, action_id(ENTER, match)), disabled=not may_enter),
        Button(say("Refresh"), f"tiles:{match.id}", disabled=is_done),
    )
    leave = Button(say("Leave"), f"leave:{match.id}", disabled=is_done, row=1)
    if win and win.position == position and not win.shown:
        return *always, leave, replace(bluff_button(say, match), row=1)
    if player not in hand.awaited:
        return *always, leave
    if hand.phase is Phase.LAST_CALL:
        return *always, leave, replace(show_button(say, match), row=1)
    return *always, *bets.buttons(say, match, hand.betting)
