"""A page of a board, and a player's record."""

from collections.abc import Iterable

from bot.features.boards.store import Profile
from bot.language.catalogue import Language
from bot.matches.ratings import PROVISIONAL_ROUNDS, Record
from bot.messaging.markup import Usage, bold, display_name, lines, printable, sentences, small_print
from bot.messaging.reply import Button, Picture, Reply
from bot.pictures.scenes import Chart
from bot.servers.boards import Leaderboard, Line, Page
from scoring import score
from scoring.explain import category_label


def rating(say: Language, line: Line) -> str:
    return f"{line.points}{'?' if line.rounds < PROVISIONAL_ROUNDS else ''}"


def provisional(say: Language, page: Page) -> str | None:
    if all(line.rounds >= PROVISIONAL_ROUNDS for line in page.lines):
        return None
    return small_print(
        say.plural(
            "? is provisional, until {count} round.",
            "? is provisional, until {count} rounds.",
            PROVISIONAL_ROUNDS,
        )
    )


def wins(say: Language, line: Line) -> str:
    return say.plural(
        "{count} win in {rounds}", "{count} wins in {rounds}", line.points, rounds=line.rounds
    )


def play_a_duel(say: Language, usage: Usage) -> str:
    return say("Finish a {duel} to get on it.", duel=usage("duel"))


def nobody_rated(say: Language, usage: Usage) -> str:
    return small_print(
        say("Nobody is rated here yet. A {duel} starts the players' board.", duel=usage("duel"))
    )


def board(say: Language, usage: Usage, board: Leaderboard, page: Page) -> Reply:
    title, how_to_join = bold(say(board.title)), board.how_to_join(say, usage)
    if not page.lines:
        return Reply(lines(title, sentences(say("This board is empty."), how_to_join)))
    own = None
    if page.own:
        place, points = say.ordinal(page.own.place), board.points(say, page.own)
        own = say("You are {place}: {points}", place=place, points=points)
    elif board.of_people:
        own = sentences(say("You aren't on this board yet."), how_to_join)
    paging = say("page {number} of {pages}", number=page.number, pages=say.number(page.pages))
    text = lines(
        f"{title} · {paging}" if page.pages > 1 else title,
        *(
            f"{say.ordinal(one.place)} {bold(display_name(say, one.name))} · "
            + board.points(say, one)
            for one in page.lines
        ),
        own,
        board.footnote(say, page),
    )
    buttons = (
        Button(say("Previous"), f"top:{board.name}:{page.number - 1}", disabled=page.number == 1),
        Button(
            say("Next"), f"top:{board.name}:{page.number + 1}", disabled=page.number == page.pages
        ),
    )
    return Reply(text, buttons if page.pages > 1 else ())


def stats(
    say: Language, usage: Usage, name: str, profile: Profile | None, more: Iterable[str | None]
) -> Reply:
    shown = bold(display_name(say, name))
    if profile is None:
        unrated = say(
            "{name} has no rated rounds here. Try a {duel} in a server.",
            name=shown,
            duel=usage("duel"),
        )
        return Reply(lines(unrated, *more))
    standing = profile.standing
    facts = {
        "name": shown,
        "rating": bold(str(standing.rating)),
        "place": say.ordinal(profile.place),
    }
    rivals = " · ".join(
        f"{display_name(say, each.name)} {_score(each.record)}" for each in profile.rivalries
    )
    text = lines(
        say("{name} is rated {rating} (provisional), {place} here.", **facts)
        if standing.provisional
        else say("{name} is rated {rating}, {place} here.", **facts),
        say("Record: {wins} won, {losses} lost, {ties} tied", **standing.record._asdict()),
        say(
            "Winning streak: {streak} (best {best})",
            streak=standing.streak,
            best=standing.best_streak,
        ),
        _best_hand(say, standing.best_word) if standing.best_word else None,
        say("Head to head: {rivals}", rivals=rivals) if rivals else None,
        *more,
    )
    return Reply(text, picture=_chart(say, name, profile.history) if profile.history else None)


def _best_hand(say: Language, word: str) -> str:
    return say(
        "Best hand: {word} · {hand}", word=word, hand=category_label(say, score(word).category)
    )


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
    return Picture("rating.png", alt, Chart(printable(name), say("Rating"), history, caption))


def _score(record: Record) -> str:
    return f"{record.wins}–{record.losses}" + (f"–{record.ties}" if record.ties else "")
