"""The replies of `top` and `stats`: a page of a board, and a player's record."""

from collections.abc import Container, Iterable

from bot.features.boards.store import Profile
from bot.language.catalogue import DEFAULT, Language
from bot.messaging.card import INFO
from bot.messaging.controls import Button
from bot.messaging.markup import (
    Usage,
    bold,
    capitalised,
    display_name,
    lines,
    printable,
    sentences,
    small_print,
)
from bot.messaging.reply import Picture, Reply, in_language
from bot.pictures.scenes import Chart
from bot.play.match import Record
from bot.servers.boards import Leaderboard, Line, Page
from scoring import Hand
from scoring.explain import category_label


def rated_only(say: Language, page: Page) -> str:
    return small_print(say("Only rated rounds count."))


def wins(say: Language, line: Line) -> str:
    won = say.plural("{count} win", "{count} wins", line.points)
    tied = say.plural("{count} tie", "{count} ties", line.ties)
    results = [won] * bool(line.points or not line.ties) + [tied] * bool(line.ties)
    return say("{results} in {rounds}", results=say.all_of(results), rounds=line.rounds)


def play_a_duel(say: Language, usage: Usage) -> str:
    return say("Finish a {duel} to get on it.", duel=usage("duel"))


def see_this_week(say: Language, usage: Usage) -> str:
    return say("{week} shows the week that is under way.", week=usage("top week"))


def barred(say: Language, name: str) -> Reply:
    return Reply(say("{name} isn't on this server's boards.", name=bold(display_name(say, name))))


def nobody_rated(say: Language, usage: Usage) -> str:
    return small_print(
        say("Nobody is rated here yet. A {duel} starts the players' board.", duel=usage("duel"))
    )


def board(say: Language, usage: Usage, board: Leaderboard, page: Page, words: str) -> Reply:
    title, how_to_join = bold(say(board.title)), board.how_to_join(say, usage)
    if board.by_language and (words, say.code) != (DEFAULT, DEFAULT):
        title = f"{title} · {capitalised(say.name_of(words))}"
    if board.by_language and words != say.code:  # Judged words count only in the server's language.
        how_to_join = say("Finish a {duel} to get on it.", duel=usage(f"duel {words}"))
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


def stats(
    say: Language,
    usage: Usage,
    name: str,
    profile: Profile | None,
    more: Iterable[str | None],
    coarse: Container[str],
) -> Reply:
    shown = bold(display_name(say, name))
    if profile is None:
        unrated = say(
            "{name} has no rated rounds here. Try a {duel} in a server.",
            name=shown,
            duel=usage("duel"),
        )
        return Reply(lines(unrated, *more), card=INFO)
    standing = profile.standing
    rating, place = bold(str(standing.rating)), say.ordinal(profile.place)
    facts = {"name": shown, "rating": rating, "place": place}
    record = standing.record._asdict()
    text = lines(
        say("{name} is rated {rating} (provisional), {place} here.", **facts)
        if standing.provisional
        else say("{name} is rated {rating}, {place} here.", **facts),
        say(
            "Record: {wins} won, {losses} lost, {ties} tied, {between} mid-table",
            between=standing.mid_table,
            **record,
        )
        if standing.mid_table
        else say("Record: {wins} won, {losses} lost, {ties} tied", **record),
        say(
            "Winning streak: {streak} (best {best})",
            streak=standing.streak,
            best=standing.best_streak,
        ),
        _best_hand(say, standing.best_hand, coarse) if standing.best_hand else None,
        small_print(say("Those count rated rounds only.")),
        say("Head to head, friendlies too:") if profile.rivalries else None,
        *(_against(say, *each) for each in profile.rivalries),
        *more,
    )
    chart = _chart(say, name, profile.history) if profile.history else None
    return Reply(text, picture=chart, card=INFO)


def for_all_languages(say: Language) -> str:
    return say("This board is for all languages together.")


def one_at_a_time(say: Language, usage: Usage) -> str:
    return say("I show one player at a time. {top} compares everyone.", top=usage("top"))


def _heading(say: Language, line: Line) -> str:
    name = bold(display_name(say, line.name))
    return (
        f"{say.month(line.month)} · {name}" if line.month else f"{say.ordinal(line.place)} {name}"
    )


def _best_hand(say: Language, best: Hand, coarse: Container[str]) -> str:
    word, hand = best.word, category_label(say, best.category)
    if word in coarse:
        return say("Best hand: {hand}", hand=hand)
    return say("Best hand: {word} · {hand}", word=word, hand=hand)


def _against(say: Language, name: str, record: Record) -> str:
    facts = {"name": display_name(say, name), **record._asdict()}
    if record.ties:
        return say("against {name}: {wins} won, {losses} lost, {ties} tied", **facts)
    return say("against {name}: {wins} won, {losses} lost", **facts)


def _chart(say: Language, name: str, history: list[int]) -> Picture:
    rounds = len(history) - 1
    caption = say.plural(
        "Rating over the last {count} round", "Rating over the last {count} rounds", rounds
    )
    alt = say.plural(
        "Rating over the last {count} round: from {first} to {last}, with a peak of {peak}.",
        "Rating over the last {count} rounds: from {first} to {last}, with a peak of {peak}.",
        rounds,
        first=history[0],
        last=history[-1],
        peak=max(history),
    )
    return Picture("rating.png", alt, Chart(printable(say, name), say("Rating"), history, caption))
