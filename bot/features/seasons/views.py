"""The messages about a season: points, the rule, the week's winner and the crowning."""

from collections.abc import Sequence
from datetime import date

from bot.features.seasons.store import Crown
from bot.language.catalogue import Language
from bot.messaging.card import RESULT
from bot.messaging.controls import Button
from bot.messaging.gateway import RoleFault
from bot.messaging.markup import Usage, bold, display_name, lines, small_print
from bot.messaging.reply import Reply
from bot.play.views.podium import podium
from bot.servers.boards import Line, Page
from bot.servers.views import role_fault, role_tag
from bot.standings import season_points

_TITLES_NAMED = 3
_CHAMPIONS_NAMED = 18
"""How many champions a message names. More of the longest names would not fit."""


def points(say: Language, line: Line) -> str:
    return say.plural("{count} point", "{count} points", line.points)


def rule(say: Language, page: Page) -> str:
    return lines(
        small_print(
            say(
                "Beat someone in a rated game: {rival} points, once a week each. "
                "Solve the daily: {daily}.",
                rival=season_points.FOR_A_RIVAL,
                daily=season_points.FOR_A_DAILY,
            )
        ),
        small_print(
            say(
                "A day's best tournament of {field} or more: {each} for each player below you, "
                "up to {first} for 1st, {second} for 2nd…",
                field=season_points.SMALLEST_FIELD,
                each=season_points.FOR_A_RIVAL,
                first=season_points.FOR_A_RIVAL * season_points.PAID_PLACES,
                second=season_points.FOR_A_RIVAL * (season_points.PAID_PLACES - 1),
            )
        ),
    )


def how_to_score(say: Language, usage: Usage) -> str:
    return say(
        "Win a {duel}, solve the {daily} or place in a {tournament} to score.",
        duel=usage(say, "duel"),
        daily=usage(say, "daily"),
        tournament=usage(say, "tournament"),
    )


def see_this_month(say: Language, usage: Usage) -> str:
    return say("{month} shows the season that is under way.", month=usage(say, "top month"))


def record_lines(say: Language, standing: Line | None, titles: Sequence[date]) -> str | None:
    months = [say.month(each) for each in titles[:_TITLES_NAMED]]
    if earlier := len(titles[_TITLES_NAMED:]):
        months.append(say.plural("{count} earlier month", "{count} earlier months", earlier))
    text = lines(
        standing
        and say(
            "This season: {points}, {place} here",
            points=points(say, standing),
            place=say.ordinal(standing.place),
        ),
        say("🏆 Champion of {months}", months=say.all_of(months)) if months else None,
    )
    return text or None


def weeks_winner(say: Language, winners: Sequence[Line], sharing: int) -> Reply:
    names = [bold(display_name(say, each.name)) for each in winners]
    facts = {"names": say.some_of(names, sharing)}
    if sharing > 1:
        headline = say.plural(
            "{names} share last week, with {count} win each.",
            "{names} share last week, with {count} wins each.",
            winners[0].points,
            **facts,
        )
    else:
        headline = say.plural(
            "{names} won last week, with {count} win.",
            "{names} won last week, with {count} wins.",
            winners[0].points,
            **facts,
        )
    text = lines(headline, say("Each Monday starts a new board."))
    return Reply(text, (Button(say("Last week's board"), "top:last week:1"),), card=RESULT)


def crowning(
    say: Language,
    crown: Crown,
    leaders: Sequence[Line],
    role_id: int | None,
    fault: RoleFault | None,
) -> Reply:
    month = say.month(crown.month)
    named = [bold(display_name(say, each.name)) for each in crown.champions[:_CHAMPIONS_NAMED]]
    names = say.some_of(named, len(crown.champions))
    role = None
    if role_id and fault:
        role = small_print(role_fault(say, fault, role_id))
    elif role_id and crown.champions[1:]:
        role = say("The {role} role passes to each of them.", role=role_tag(role_id))
    elif role_id:
        role = say("The {role} role passes to {names}.", role=role_tag(role_id), names=names)
    text = lines(
        say("🏆 {names} share the crown for {month}!", names=names, month=month)
        if crown.champions[1:]
        else say("🏆 {name} is the champion of {month}!", name=names, month=month),
        *(
            f"{say.ordinal(each.place)} {bold(display_name(say, each.name))} · {points(say, each)}"
            for each in leaders[:3]
        ),
        role,
        say("Each month is a new season. Ratings carry on."),
    )
    buttons = (
        Button(say("Final board"), "top:last month:1"),
        Button(say("Hall of fame"), "top:champions:1"),
    )
    steps = [(each.place, each.name, points(say, each)) for each in leaders]
    return Reply(text, buttons, podium(say, say("Season champion"), month, steps), RESULT)
