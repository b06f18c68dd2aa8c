"""What the runtime itself tells a channel or a player, whatever the game."""

from dataclasses import replace

from bot.language.catalogue import Language
from bot.messaging.markup import display_name, lines, small_print
from bot.messaging.reply import Reply
from bot.play.clocks import paused_in
from bot.play.game import Game
from bot.play.seat import Seat


def name_of(say: Language, seat: Seat) -> str:
    return say("A former player") if seat.player_id is None else display_name(say, seat.name)


def moved(say: Language) -> Reply:
    return Reply(small_print(say("This game has moved further down.")))


def panel_moved(say: Language) -> Reply:
    return Reply(small_print(say("Your tiles have moved further down.")), private=True)


def cannot_post(say: Language) -> Reply:
    return Reply(
        say("Discord doesn't let me post here, so this game is called off, and counts for nothing.")
    )


def by_direct_message(say: Language, result: Reply) -> Reply:
    note = small_print(say("I couldn't post this in the round's channel."))
    return replace(result, text=lines(result.text, note), buttons=())


def resumed(say: Language, game: Game) -> Reply:
    if game.shared_clock:
        everybody = tuple(seat.player_id for seat in game.people if seat.player_id)
        return Reply(say("Sorry for my outage. The game goes on now."), pings=everybody)
    text = say("My outage stopped your clock. Press **Play** on the offer to start it again.")
    return Reply(text, pings=tuple(paused_in(game)))


def interrupted(say: Language) -> str:
    return say("I was offline for too long, so the game has ended, and counts for nothing. Sorry.")
