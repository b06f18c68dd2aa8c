"""What every game says in the same way: names, running scores, and why a match is unrated."""

from collections.abc import Sequence
from typing import Any

from bot.language.catalogue import Language
from bot.matches.friendly import RATED_A_DAY, Friendly
from bot.matches.match import Match
from bot.matches.ratings import Record
from bot.matches.seat import Seat
from bot.messaging.markup import display_name, small_print


def name_of(say: Language, seat: Seat) -> str:
    return say("A former player") if seat.player_id is None else display_name(say, seat.name)


def running_score(say: Language, pair: Sequence[Seat], score: Record) -> str:
    first, second = (name_of(say, seat) for seat in pair)
    facts = {"first": first, "second": second, "wins": score.wins, "losses": score.losses}
    if not score.ties:
        return say("Running score: {first} {wins}–{losses} {second}.", **facts)
    return say.plural(
        "Running score: {first} {wins}–{losses} {second}, with {count} tie.",
        "Running score: {first} {wins}–{losses} {second}, with {count} ties.",
        score.ties,
        **facts,
    )


def why_friendly(say: Language, match: Match[Any]) -> str | None:
    match match.friendly:
        case None:
            return None
        case Friendly.NO_SERVER:
            why = say("Unrated: ratings need a server that I've been added to.")
        case Friendly.BOARDS_OFF:
            why = say("Unrated: the boards are off.")
        case Friendly.AGAINST_BOTS:
            why = say("Rounds against me are unrated.")
        case Friendly.OUTAGE:
            why = say("A friendly: I was offline when a clock ran out.")
        case Friendly.DAILY_LIMIT:
            why = say.plural_spelled(
                "A friendly: you've had today's {count} rated round together.",
                "A friendly: you've had today's {count} rated rounds together.",
                RATED_A_DAY,
            )
    return small_print(why)
