"""The end of a game, and a player's record."""

from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.table import Table
from bot.features.holdem.views.names import name_at, plain_name_at, why_friendly
from bot.language.catalogue import Language
from bot.messaging.card import RESULT
from bot.messaging.controls import Button
from bot.messaging.markup import Usage, bold, lines, small_print
from bot.messaging.reply import Reply
from bot.play.game import State
from bot.play.match import Match
from bot.play.seat import Turn
from bot.play.views import podium as pictures
from bot.play.views.messages import interrupted
from bot.standings.ratings import Standing
from bot.standings.views import rating_change
from scoring.wording import later

LEAVERS = later(
    "A player who leaves takes their chips out of the game, loses their bets to the pot, and "
    "finishes behind all who play on."
)


def podium(say: Language, match: Match[Holdem]) -> Reply | None:
    table = match.game
    if not table.dealt:
        return None
    rematch = (Button(say("Rematch"), f"again:{match.id}", primary=True),)
    if table.state is not State.REVEALED:
        return Reply(_why_no_result(say, table), rematch, card=RESULT)
    placed = sorted(match.results.items(), key=lambda each: each[1].place)
    winners = [position for position, result in placed if result.place == 1]
    rows = [
        (
            f"{say.ordinal(result.place)} {bold(name_at(say, table, position))}",
            _outcome(say, table, position),
            rating_change(result),
        )
        for position, result in placed
    ]
    length = say.plural("After {count} hand.", "After {count} hands.", table.dealt)
    text = lines(
        _headline(say, [bold(name_at(say, table, each)) for each in winners]),
        _why_early(say, table) or length,
        *(" · ".join(filter(None, row)) for row in rows),
        small_print(say(LEAVERS)) if any(seat.turn is Turn.OUT for seat in table.seats) else None,
        why_friendly(say, match),
    )
    steps = [
        (result.place, plain_name_at(say, table, position), _outcome(say, table, position))
        for position, result in placed
    ]
    return Reply(text, rematch, pictures.podium(say, say("Word Hold'em"), length, steps), RESULT)


def record_line(say: Language, standing: Standing, place: int) -> str:
    return say.plural(
        "Hold'em: rated {rating}, {place} here, with {wins} won in {count} game",
        "Hold'em: rated {rating}, {place} here, with {wins} won in {count} games",
        standing.played,
        rating=f"{standing.rating}{'?' * standing.provisional}",
        place=say.ordinal(place),
        wins=standing.wins,
    )


def how_to_join(say: Language, usage: Usage) -> str:
    return say("Finish a game of {holdem} without bots to get on it.", holdem=usage(say, "holdem"))


def _why_no_result(say: Language, table: Table) -> str:
    match table.state:
        case State.CANCELLED:
            return say("A moderator has cancelled this game of Word Hold'em.")
        case State.INTERRUPTED:
            return interrupted(say)
        case State.WITHDRAWN:
            return say("A player left as the game of Word Hold'em began, so it is called off.")
    return say("The game of Word Hold'em is called off, and counts for nothing.")


def _headline(say: Language, winners: list[str]) -> str:
    if winners[1:]:
        return say("Tie: {names} share the game.", names=say.all_of(winners))
    return say("{name} wins the game!", name=winners[0])


def _why_early(say: Language, table: Table) -> str | None:
    if table.dealt == table.hands or len(table.in_play) < 2:
        return None
    return say.plural(
        "It ended after {count} hand, because no person was still playing.",
        "It ended after {count} hands, because no person was still playing.",
        table.dealt,
    )


def _outcome(say: Language, table: Table, position: int) -> str:
    chips = table.chairs[position].chips
    if table.seats[position].turn is Turn.OUT:
        return say("left with {chips}", chips=say.number(chips))
    return say.plural("{count} chip", "{count} chips", chips) if chips else say("out of chips")
