"""The boards, and a player's record."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.games.attempt import DailyRecord
from bot.games.boards import Line, Page, Profile
from bot.games.ratings import PROVISIONAL_ROUNDS
from bot.games.round import Record
from bot.render import daily
from bot.render.reply import Button, Picture, Reply
from bot.render.text import Usage, count, display_name, lines, ordinal, printable
from scoring import score


class _Look(NamedTuple):
    title: str
    points: Callable[[Line], str]
    how_to_join: Callable[[Usage], str]


def _rating(line: Line) -> str:
    return f"{line.points}{'?' if line.rounds < PROVISIONAL_ROUNDS else ''}"


def _play_a_duel(usage: Usage) -> str:
    return f"Finish a {usage('duel')} to get on it."


_LOOKS = {
    "players": _Look("Top players", _rating, _play_a_duel),
    "week": _Look(
        "This week, since Monday",
        lambda line: f"{count(line.points, 'win')} in {line.rounds}",
        _play_a_duel,
    ),
    "words": _Look(
        "Top words",
        lambda line: f"has beaten {count(line.points, 'word')}",
        lambda usage: f"Judge two real words, like {usage.judging('apple happy')}, to start it.",
    ),
    "daily": _Look(
        "Today's rack", daily.points, lambda usage: f"Play {usage('daily')} to get on it."
    ),
}


def board(name: str, page: Page, usage: Usage) -> Reply:
    look = _LOOKS[name]
    if not page.lines:
        return Reply(f"**{look.title}**\nThis board is empty. {look.how_to_join(usage)}")
    own: str | None
    if page.own:
        own = f"You are {ordinal(page.own.place)}: {look.points(page.own)}"
    else:
        own = (
            None if name == "words" else f"You aren't on this board yet. {look.how_to_join(usage)}"
        )
    provisional = name == "players" and any(line.rounds < PROVISIONAL_ROUNDS for line in page.lines)
    text = lines(
        f"**{look.title}**"
        + (f" · page {page.number} of {page.pages:,}" if page.pages > 1 else ""),
        *(
            f"{ordinal(one.place)} **{display_name(one.name)}** · {look.points(one)}"
            for one in page.lines
        ),
        own,
        f"-# ? is provisional, until {PROVISIONAL_ROUNDS} rounds." if provisional else None,
    )
    buttons = (
        Button("Previous", f"top:{name}:{page.number - 1}", disabled=page.number == 1),
        Button("Next", f"top:{name}:{page.number + 1}", disabled=page.number == page.pages),
    )
    return Reply(text, buttons if page.pages > 1 else ())


def nobody_rated(usage: Usage) -> str:
    return f"-# Nobody is rated here yet. A {usage('duel')} starts the players' board."


def stats(name: str, profile: Profile | None, record: DailyRecord, usage: Usage) -> Reply:
    if profile is None:
        unrated = (
            f"**{display_name(name)}** has no rated rounds here. Try a {usage('duel')} in a server."
        )
        return Reply(lines(unrated, daily.record_line(record)))
    standing = profile.standing
    best = score(standing.best_word) if standing.best_word else None
    rivals = [f"{display_name(rival.name)} {_tally(rival.record)}" for rival in profile.rivalries]
    text = lines(
        f"**{display_name(name)}** is rated **{standing.rating}**"
        f"{' (provisional)' if standing.provisional else ''}, {ordinal(profile.place)} here.",
        f"Record: {standing.wins} won, {standing.losses} lost, {standing.ties} tied",
        f"Winning streak: {standing.streak} (best {standing.best_streak})",
        f"Best hand: {best.word} · {best.category}" if best else None,
        f"Head to head: {' · '.join(rivals)}" if rivals else None,
        daily.record_line(record),
    )
    return Reply(text, picture=_chart(name, profile.history) if profile.history else None)


def _chart(name: str, history: list[int]) -> Picture:
    span = f"Rating over the last {count(len(history) - 1, 'round')}"
    alt = f"{span}: from {history[0]} to {history[-1]}, with a peak of {max(history)}."
    return Picture("rating.png", alt, partial(_draw_chart, printable(name), history, span))


def _draw_chart(name: str, history: list[int], caption: str) -> bytes:
    from bot.render.pictures import chart

    return chart.draw(name, history, caption)


def _tally(record: Record) -> str:
    return f"{record.wins}–{record.losses}" + (f"–{record.ties}" if record.ties else "")
