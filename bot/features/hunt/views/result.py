"""The end of a hunt: what was found and missed, who found most, and the channel's run."""

from bot.features.hunt.rules.hunt import Hunt, points_of
from bot.features.hunt.views.board import next_rack
from bot.features.hunt.views.rows import name_of, rows
from bot.language.catalogue import Language
from bot.messaging.card import RESULT
from bot.messaging.markup import bold, lines, paragraphs, small_print
from bot.messaging.reply import Reply
from bot.play.game import State
from bot.play.match import Match
from bot.play.views import badges, racks, twists


def result(say: Language, match: Match[Hunt]) -> Reply | None:
    hunt = match.game
    if hunt.state is not State.REVEALED:
        return None
    twist = twists.recalled(say, hunt.rack)
    text = paragraphs(
        lines(_headline(say, hunt), rows(say, hunt)),
        lines(
            None if hunt.alone else _found_most(say, match),
            _run(say, hunt),
            badges.announced(say, hunt.seats),
            small_print(twist) if twist else None,
            small_print(say("Rack: {rack}", rack=hunt.rack)),
        ),
    )
    return Reply(text, (next_rack(say, match),), racks.picture(say, hunt.rack), RESULT)


def haul(say: Language, rows: int, points: int) -> str:
    worth = say.plural("{count} point", "{count} points", points)
    return f"{worth} · {say.plural('{count} word', '{count} words', rows)}"


def _headline(say: Language, hunt: Hunt) -> str:
    if hunt.is_cleared:
        return bold(say("Rack cleared!"))
    facts = {"found": len(hunt.filled), "rows": len(hunt.targets)}
    if hunt.given_up:
        return say("**Given up,** with {found} of {rows} found.", **facts)
    return say("**Time is up,** with {found} of {rows} found.", **facts)


def _found_most(say: Language, match: Match[Hunt]) -> str | None:
    seats = match.game.seats
    best = [seats[at] for at, each in match.results.items() if each.place == 1 and seats[at].rows]
    if not best:
        return None
    names = say.all_of([bold(name_of(say, seat)) for seat in best])
    most = say("Most found: {names}", names=names)
    return lines(most, small_print(haul(say, len(best[0].rows), points_of(best[0]))))


def _run(say: Language, hunt: Hunt) -> str | None:
    if hunt.is_cleared:
        return say.plural("{count} rack cleared.", "{count} racks cleared in a row.", hunt.run + 1)
    if not hunt.run:
        return None
    return say.plural(
        "That ends a run of {count} cleared rack.",
        "That ends a run of {count} cleared racks.",
        hunt.run,
    )
