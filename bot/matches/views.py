"""What every game says in the same way: names, scores, pings, and why a match is unrated."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from bot.language.catalogue import Language
from bot.matches.friendly import RATED_A_DAY, Friendly
from bot.matches.match import Match, Result
from bot.matches.ratings import Record
from bot.matches.seat import Seat, Turn
from bot.messaging.markup import display_name, lines, mention, small_print
from bot.messaging.reply import Reply

LONG_WAIT = timedelta(minutes=2)


def name_of(say: Language, seat: Seat) -> str:
    return say("A former player") if seat.player_id is None else display_name(say, seat.name)


def moved_down(say: Language) -> str:
    return small_print(say("This game has moved further down."))


def cannot_post(say: Language) -> str:
    return say(
        "Discord doesn't let me post here, so this game is called off, and counts for nothing."
    )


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


def waiting(match: Match[Any]) -> tuple[int, ...]:
    """Return the people who played so long before the end that they will have looked away."""
    return tuple(
        seat.player_id
        for seat in match.game.seats
        if seat.turn is Turn.PLAYED and seat.player_id and not match.game.against_bots
        if seat.done_at and match.ended_at and match.ended_at - seat.done_at > LONG_WAIT
    )


def calling(say: Language, reply: Reply, player_ids: Sequence[int]) -> Reply:
    if not player_ids:
        return reply
    thanks = say("Thanks for waiting, {names}.", names=say.all_of([*map(mention, player_ids)]))
    return replace(reply, text=lines(reply.text, thanks), pings=tuple(player_ids))


def why_friendly(say: Language, match: Match[Any], more_may_join: bool = False) -> str | None:
    match match.friendly:
        case None:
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
