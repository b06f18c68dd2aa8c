"""A page of a board."""

from bot.language.catalogue import DEFAULT, Language
from bot.messaging.card import INFO
from bot.messaging.controls import Button
from bot.messaging.markup import (
    Usage,
    bold,
    capitalised,
    display_name,
    lines,
    sentences,
    small_print,
)
from bot.messaging.reply import Reply, in_language
from bot.servers.boards import Leaderboard, Line, Page


def rated_only(say: Language, page: Page) -> str:
    return small_print(say("Only rated rounds count."))


def wins(say: Language, line: Line) -> str:
    won = say.plural("{count} win", "{count} wins", line.points)
    tied = say.plural("{count} tie", "{count} ties", line.ties)
    results = [won] * bool(line.points or not line.ties) + [tied] * bool(line.ties)
    return say("{results} in {rounds}", results=say.all_of(results), rounds=line.rounds)


def play_a_duel(say: Language, usage: Usage) -> str:
    return say("Finish a {duel} to get on it.", duel=usage(say, "duel"))


def see_this_week(say: Language, usage: Usage) -> str:
    return say("{week} shows the week that is under way.", week=usage(say, "top week"))


def nobody_rated(say: Language, usage: Usage) -> str:
    return small_print(
        say(
            "Nobody is rated here yet. A {duel} starts the players' board.", duel=usage(say, "duel")
        )
    )


def board(say: Language, usage: Usage, board: Leaderboard, page: Page, words: str) -> Reply:
    title, how_to_join = bold(say(board.title)), board.how_to_join(say, usage)
    if board.by_language and (words, say.code) != (DEFAULT, DEFAULT):
        title = f"{title} · {capitalised(say.name_of(words))}"
    if board.by_language and words != say.code:  # Judged words count only in the server's language.
        how_to_join = say("Finish a {duel} to get on it.", duel=usage(say, f"duel {words}"))
    if not page.lines:
        return Reply(lines(title, sentences(say("This board is empty."), how_to_join)), card=INFO)
    own = None
    if page.own:
        place, points = say.ordinal(page.own.place), board.points(say, page.own)
        own = say("You are {place}: {points}", place=place, points=points)
    elif board.of_people:
        own = sentences(say("You aren't on this board yet."), how_to_join)
    paging = say("page {number} of {pages}", number=page.number, pages=say.number(page.pages))
    text = lines(
        f"{title} · {paging}" if page.pages > 1 else title,
        *(f"{_heading(say, one)} · {board.points(say, one)}" for one in page.lines),
        own,
        board.footnote(say, page),
    )
    back, on = (in_language(f"top:{board.name}:{page.number + by}", words) for by in (-1, 1))
    buttons = (
        Button(say("Previous"), back, disabled=page.number == 1),
        Button(say("Next"), on, disabled=page.number == page.pages),
    )
    return Reply(text, buttons if page.pages > 1 else (), card=INFO)


def for_all_languages(say: Language) -> str:
    return say("This board is for all languages together.")


def _heading(say: Language, line: Line) -> str:
    name = bold(display_name(say, line.name))
    return (
        f"{say.month(line.month)} · {name}" if line.month else f"{say.ordinal(line.place)} {name}"
    )
