"""The daily rack: which days have a twist, and how a rack is dealt around its answer."""

from calendar import SATURDAY, TUESDAY
from collections.abc import Container
from dataclasses import dataclass
from random import Random

from bot.play.days import turns_at
from bot.play.rack_scores import RackScores
from scoring import Hand, Lexicon, Rack, Twist, score

NO_REPEAT_DAYS = 366

_MOST_DEALS = 200


@dataclass(frozen=True)
class Puzzle(RackScores):
    """One day's rack in one language, with its answer."""

    number: int
    language: str


def twist_on(number: int) -> Twist | None:
    """Saturdays are wild, and Tuesdays take turns at a key tile and lowball."""
    in_turn = Twist.KEY if number % 2 else Twist.LOWBALL
    return {SATURDAY: Twist.WILD, TUESDAY: in_turn}.get(turns_at(number - 1).weekday())


def deal(number: int, lexicon: Lexicon, used: Container[Hand], random: Random) -> Puzzle:
    """Return a puzzle whose answer no word beats, and is not spelled like one of the used hands."""
    if twist := twist_on(number):
        rack = _with_twist(lexicon, twist, used, random)
    else:
        answers = lexicon.dealer.answers
        unused = [hand for hand in answers if hand not in used]
        rack = lexicon.dealer.around(unused or answers, random)
    return Puzzle(rack, rack.common_words()[0], number, lexicon.language)


def _with_twist(lexicon: Lexicon, twist: Twist, used: Container[Hand], random: Random) -> Rack:
    for _ in range(_MOST_DEALS):
        rack = lexicon.deal(random, twist)
        answer = rack.common_words()[0]
        if answer == rack.words()[0] and score(answer.word, language=rack.language) not in used:
            break
    return rack
