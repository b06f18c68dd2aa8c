"""The daily rack: the invitation, each player's private progress, a shared result, the recap."""

from bot.games.attempt import TRIES, Attempt, DailyRecord
from bot.games.boards import Line, Recap
from bot.games.puzzle import turns_at
from bot.render.reply import Button, Reply
from bot.render.rounds import rack_line
from bot.render.text import count, display_name, lines, opening, ordinal, timestamp
from scoring import Hand
from scoring.explain import category_phrase, listing

PLAY = Button("Play today's rack", "daily", primary=True)


def invitation(number: int) -> Reply:
    text = (
        f"**Daily rack #{number}**\nTwelve letters, the same for everyone. Find the best hand in "
        f"three words, with no clock. {_next(number)}"
    )
    return Reply(text, (Button("Play", PLAY.id, primary=True),))


def progress(attempt: Attempt, streak: int, refusal: str | None = None) -> Reply:
    puzzle = attempt.puzzle
    text = lines(
        refusal or f"**Daily rack #{puzzle.number}**",
        rack_line(puzzle.rack),
        *(_feedback(attempt, hand) for hand in attempt.hands),
        _ending(attempt, streak) if attempt.finished else _hint(attempt),
    )
    if attempt.finished:
        share = Button("Share", f"daily-share:{puzzle.number}", primary=True)
        return Reply(text, (share, Button("Copy", f"daily-copy:{puzzle.number}")), private=True)
    enter = Button("Enter word", f"daily-enter:{puzzle.number}", primary=True)
    return Reply(text, (enter,), private=True)


def result(attempt: Attempt, streak: int) -> str:
    """Return a result that gives nothing away, as plain text that can be pasted anywhere."""
    scores = map(attempt.puzzle.score_of, attempt.hands)
    return lines(
        f"Word Poker #{attempt.puzzle.number}",
        *("🟩" * 5 if score == 100 else ("🟨" * (score // 20)).ljust(5, "⬛") for score in scores),
        f"Score {attempt.score} · streak {streak}",
    )


def shared(name: str, attempt: Attempt, streak: int) -> Reply:
    return Reply(f"**{display_name(name)}** played {result(attempt, streak)}", (PLAY,))


def record_line(record: DailyRecord) -> str | None:
    if not record.played:
        return None
    streak = f"streak {record.streak.current} (best {record.streak.best})"
    return f"Daily: {record.solved} solved of {record.played}, {streak}"


def recap(recap: Recap) -> Reply:
    answer = recap.puzzle.answer if recap.puzzle else None
    best = [display_name(line.name) for line in recap.leaders if line.place == 1]
    text = lines(
        f"**Daily rack #{recap.number}**"
        + (
            f" was topped by **{answer.word}** ({answer.category})."
            if answer
            else " went unplayed."
        ),
        f"Won here by {listing(best)}, with {points(recap.leaders[0])}." if best else None,
        f"This server's streak: {count(recap.streak, 'day')}." if recap.streak else None,
        "A new rack is waiting.",
    )
    return Reply(text, (PLAY,))


def points(line: Line) -> str:
    return f"{line.points} in {count(line.rounds, 'try', 'tries')}"


def _feedback(attempt: Attempt, hand: Hand) -> str:
    place, hands = attempt.puzzle.place_of(hand), len(attempt.puzzle.hands)
    return f"**{hand.word}** · {hand.category} · {ordinal(place)} of {hands} hands"


def _hint(attempt: Attempt) -> str:
    if not attempt.hands:
        return "Find the best five-letter word in three tries. Repeated letters win, and A is high."
    target = attempt.puzzle.answer.category
    out_there = category_phrase(target)
    if target is attempt.best.category:
        out_there = f"a better {target}"
    left = count(TRIES - len(attempt.hands), "try", "tries")
    return f"{opening(out_there)} is still out there. {left} left."


def _ending(attempt: Attempt, streak: int) -> str:
    answer = attempt.puzzle.answer
    verdict = "That's the best there is!" if attempt.solved else f"The best was ||{answer.word}||."
    return f"{verdict} Score {attempt.score}, streak {streak}. {_next(attempt.puzzle.number)}"


def _next(number: int) -> str:
    turn = turns_at(number)
    return f"The next rack comes at {timestamp(turn, 't')}, {timestamp(turn)}."
