"""The invitation, each player's private progress, a shared result, and the recap."""

from collections.abc import Sequence

from bot.features.daily.rules import mistakes
from bot.features.daily.rules.attempt import TRIES, Attempt, DailyRecord
from bot.features.daily.rules.puzzle import Puzzle, turns_at
from bot.language.catalogue import Language
from bot.messaging.markup import Usage, bold, display_name, lines, opening, sentences, timestamp
from bot.messaging.prompts import enter_word, rack_line
from bot.messaging.reply import Button, Reply
from bot.servers.boards import Line
from scoring import Category, Hand
from scoring.explain import category_label, category_phrase
from scoring.words.rack import TILES


def invitation(say: Language, number: int) -> Reply:
    idea = say.plural_spelled(
        "{tiles} letters, the same for everyone. "
        "Find the best hand in {count} word, with no clock.",
        "{tiles} letters, the same for everyone. "
        "Find the best hand in {count} words, with no clock.",
        TRIES,
        tiles=say.spelled(TILES),
    )
    text = lines(_title(say, number), sentences(opening(idea), _next(say, number)))
    return Reply(text, (Button(say("Play"), "daily", primary=True),))


def progress(say: Language, attempt: Attempt, streak: int, refusal: str | None = None) -> Reply:
    puzzle = attempt.puzzle
    text = lines(
        refusal or _title(say, puzzle.number),
        rack_line(puzzle.rack),
        *(_feedback(say, puzzle, hand) for hand in attempt.hands),
        _ending(say, attempt, streak) if attempt.finished else _hint(say, attempt),
    )
    if attempt.finished:
        share = Button(say("Share"), f"daily-share:{puzzle.number}", primary=True)
        return Reply(
            text, (share, Button(say("Copy"), f"daily-copy:{puzzle.number}")), private=True
        )
    return Reply(text, (enter_word(say, f"daily-enter:{puzzle.number}"),), private=True)


def shared(say: Language, name: str, attempt: Attempt, streak: int) -> Reply:
    played = say(
        "{name} played Word Poker #{number}",
        name=bold(display_name(say, name)),
        number=attempt.puzzle.number,
    )
    return Reply(lines(played, _squares(say, attempt, streak)), (_play_today(say),))


def to_copy(say: Language, attempt: Attempt, streak: int) -> Reply:
    # On a phone one copies a whole message, so this one holds nothing else.
    title = say("Word Poker #{number}", number=attempt.puzzle.number)
    return Reply(lines(title, _squares(say, attempt, streak)), private=True)


def record_line(say: Language, record: DailyRecord) -> str | None:
    if not record.played:
        return None
    return say(
        "Daily: {solved} solved of {played}, streak {streak} (best {best})",
        solved=record.solved,
        played=record.played,
        streak=record.streak.current,
        best=record.streak.best,
    )


def recap(
    say: Language, number: int, puzzle: Puzzle | None, leaders: Sequence[Line], streak: int
) -> Reply:
    title, winners = _title(say, number), [line for line in leaders if line.place == 1]
    if puzzle:
        word, hand = bold(puzzle.answer.word), category_label(say, puzzle.answer.category)
        parts = [say("{puzzle} was topped by {word} ({hand}).", puzzle=title, word=word, hand=hand)]
    else:
        parts = [say("{puzzle} went unplayed.", puzzle=title)]
    if winners:
        parts.append(
            say.plural(
                "Won here by {names}, with {score} in {count} try.",
                "Won here by {names}, with {score} in {count} tries.",
                winners[0].rounds,
                names=say.all_of([display_name(say, line.name) for line in winners]),
                score=winners[0].points,
            )
        )
    if streak:
        parts.append(
            say.plural(
                "This server's streak: {count} day.", "This server's streak: {count} days.", streak
            )
        )
    return Reply(lines(*parts, say("A new rack is waiting.")), (_play_today(say),))


def points(say: Language, line: Line) -> str:
    return say.plural(
        "{score} in {count} try", "{score} in {count} tries", line.rounds, score=line.points
    )


def how_to_join(say: Language, usage: Usage) -> str:
    return say("Play {daily} to get on it.", daily=usage("daily"))


def refusal(error: Exception, say: Language, usage: Usage) -> str | Reply | None:
    match error:
        case mistakes.PuzzleTurned():
            text = say("That rack has closed, and today's is waiting.")
            return Reply(text, (_play_today(say),), private=True)
        case mistakes.NothingToShare():
            return say("You have no result for that rack. Try {daily}.", daily=usage("daily"))
        case mistakes.SameHand() | mistakes.PuzzleFinished():
            return uncounted(error, say)
    return None


def uncounted(error: mistakes.SameHand | mistakes.PuzzleFinished, say: Language) -> str:
    if isinstance(error, mistakes.PuzzleFinished):
        return say("You've finished this rack, so that word doesn't count.")
    return say(
        "That has the same letters as {word}, so it costs no try. Find another.",
        word=bold(error.word),
    )


def _title(say: Language, number: int) -> str:
    return bold(say("Daily rack #{number}", number=number))


def _play_today(say: Language) -> Button:
    return Button(say("Play today's rack"), "daily", primary=True)


def _squares(say: Language, attempt: Attempt, streak: int) -> str:
    """Return a result that gives nothing away, as plain text that can be pasted anywhere."""
    scores = map(attempt.puzzle.score_of, attempt.hands)
    return lines(
        *("🟩" * 5 if score == 100 else ("🟨" * (score // 20)).ljust(5, "⬛") for score in scores),
        say("Score {score} · streak {streak}", score=attempt.score, streak=streak),
    )


def _feedback(say: Language, puzzle: Puzzle, hand: Hand) -> str:
    place = say.ordinal(puzzle.place_of(hand))
    among = say.plural(
        "{place} of {count} hand", "{place} of {count} hands", len(puzzle.hands), place=place
    )
    return f"{bold(hand.word)} · {category_label(say, hand.category)} · {among}"


def _hint(say: Language, attempt: Attempt) -> str:
    if not attempt.hands:
        return say.plural_spelled(
            "Find the best five-letter word in {count} try. Repeated letters win, and A is high.",
            "Find the best five-letter word in {count} tries. Repeated letters win, and A is high.",
            TRIES,
        )
    left = say.plural("{count} try left.", "{count} tries left.", TRIES - len(attempt.hands))
    return sentences(_out_there(say, attempt.puzzle.answer.category, attempt.best.category), left)


def _out_there(say: Language, target: Category, found: Category) -> str:
    if target is found:
        return say("A better {hand} is still out there.", hand=category_label(say, target))
    return opening(say("{hand} is still out there.", hand=category_phrase(say, target)))


def _ending(say: Language, attempt: Attempt, streak: int) -> str:
    puzzle = attempt.puzzle
    if attempt.solved:
        verdict = say("That's the best there is!")
    else:
        verdict = say("The best was ||{word}||.", word=puzzle.answer.word)
    score = say("Score {score}, streak {streak}.", score=attempt.score, streak=streak)
    return sentences(verdict, score, _next(say, puzzle.number))


def _next(say: Language, number: int) -> str:
    turn = turns_at(number)
    return say(
        "The next rack comes at {time}, {when}.", time=timestamp(turn, "t"), when=timestamp(turn)
    )
