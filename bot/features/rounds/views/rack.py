"""What one player sees in private."""

from bot.features.rounds.open_racks import open_rack
from bot.features.rounds.rules.round import Round
from bot.language.catalogue import Language
from bot.matches import twists
from bot.matches.match import Match
from bot.matches.seat import Seat
from bot.messaging.markup import bold, lines, sentences, timestamp
from bot.messaging.prompts import enter_word, rack_line
from bot.messaging.reply import Reply
from scoring import Hand
from scoring.explain import category_phrase


def rack(say: Language, match: Match[Round], seat: Seat, refusal: str | None = None) -> Reply:
    if seat.deadline:
        clock = say("Time is up {when}.", when=timestamp(seat.deadline))
    else:
        clock = say("Your clock is stopped, because I was offline.")
    text = lines(
        refusal,
        twists.task(say, match.game.rack),
        rack_line(say, match.game.rack),
        twists.key_tile(say, match.game.rack),
        sentences(
            say("It must be in the dictionary, and your first accepted word is final."), clock
        ),
    )
    shown = open_rack(match)
    return Reply(text, (enter_word(say, shown.button_id),), private=True, shows_rack=shown)


def locked_in(say: Language, match: Match[Round], hand: Hand) -> Reply:
    text = lines(
        say(
            "{word} is locked in: {held}.",
            word=bold(hand.word),
            held=category_phrase(say, hand.category),
        ),
        say("The reveal comes when everyone is done.")
        if match.is_open
        else say("That ends the round."),
    )
    return Reply(text, private=True, replaces=True, confirms=True)
