"""A player's private view of a rack, and the answer to their word."""

from bot.language.catalogue import Language
from bot.messaging.markup import bold, lines, sentences, timestamp
from bot.messaging.open_racks import OpenRack
from bot.messaging.prompts import enter_word, rack_line
from bot.messaging.reply import Reply
from bot.play.game import Game
from bot.play.seat import Turn
from bot.play.views import twists
from scoring import Hand, Rack
from scoring.explain import category_phrase


def panel(
    say: Language, game: Game, player_id: int, rack: Rack, shown: OpenRack, lead: str | None
) -> Reply:
    seat = game.seat_of(player_id)
    deadline = seat.deadline if seat and seat.deadline else game.closes_at
    clock = say("Time is up {when}.", when=timestamp(deadline))
    if seat and seat.turn is Turn.PAUSED and not game.shared_clock:
        clock = say("Your clock is stopped, because I was offline.")
    text = lines(
        lead,
        twists.task(say, rack),
        rack_line(say, rack),
        twists.key_tile(say, rack),
        sentences(
            say("It must be in the dictionary, and your first accepted word is final."), clock
        ),
    )
    return Reply(text, (enter_word(say, shown.button_id),), private=True, shows_rack=shown)


def locked_in(say: Language, hand: Hand, what_next: str | None) -> Reply:
    word, held = bold(hand.word), category_phrase(say, hand.category)
    text = lines(say("{word} is locked in: {held}.", word=word, held=held), what_next)
    return Reply(text, private=True)
