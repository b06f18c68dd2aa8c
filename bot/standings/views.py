"""What a result says about the standings: ratings, the running score, and why a game is unrated."""

from collections.abc import Sequence
from typing import Any

from bot.language.catalogue import Language
from bot.messaging.markup import small_print
from bot.play.match import Friendly, Match, Record, Result
from bot.play.seat import Seat
from bot.play.views.messages import name_of
from bot.standings.daily_limit import RATED_A_DAY


def rating_change(result: Result) -> str | None:
    if result.rating_before is None or result.rating_after is None:
        return None
    return f"{result.rating_after} ({signed(f'{result.rating_after - result.rating_before:+}')})"


def signed(number: str) -> str:
    return number.replace("-", "−")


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


def why_friendly(say: Language, match: Match[Any], more_may_join: bool = False) -> str | None:
    match match.friendly:
        case None | Friendly.NOT_A_CONTEST:
            return None
        case Friendly.NO_SERVER:
            why = say("Unrated: ratings need a server that I've been added to.")
        case Friendly.BOARDS_OFF:
            why = say("Unrated: the boards are off.")
        case Friendly.AGAINST_BOTS:
            why = say("Rounds against me are unrated.")
        case Friendly.VOIDED:
            why = say("A moderator has voided this game.")
        case Friendly.OUTAGE:
            why = say("A friendly: I was offline when a clock ran out.")
        case Friendly.DAILY_LIMIT if more_may_join:
            why = say.plural_spelled(
                "A friendly, unless somebody else joins: these players have had today's {count} "
                "rated round together.",
                "A friendly, unless somebody else joins: these players have had today's {count} "
                "rated rounds together.",
                RATED_A_DAY,
            )
        case Friendly.DAILY_LIMIT if match.is_open:
            why = say.plural_spelled(
                "A friendly, if it ends today: you've had today's {count} rated round together.",
                "A friendly, if it ends today: you've had today's {count} rated rounds together.",
                RATED_A_DAY,
            )
        case Friendly.DAILY_LIMIT:
            why = say.plural_spelled(
                "A friendly: you've had today's {count} rated round together.",
                "A friendly: you've had today's {count} rated rounds together.",
                RATED_A_DAY,
            )
    return small_print(why)
