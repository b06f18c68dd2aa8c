"""The invitation, each player's private progress, and a shared result."""

from bisect import bisect_left
from datetime import datetime
from functools import partial

from bot.features.daily.open_racks import open_rack
from bot.features.daily.rules import mistakes
from bot.features.daily.rules.attempt import TRIES, Attempt, DailyRecord, Progress
from bot.features.daily.rules.puzzle import Puzzle
from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.card import GAME, RESULT
from bot.messaging.controls import Button
from bot.messaging.markup import (
    Usage,
    bold,
    capitalised,
    display_name,
    lines,
    sentences,
    small_print,
    timestamp,
)
from bot.messaging.people import Person
from bot.messaging.prompts import words_in
from bot.messaging.reply import Reply, in_language
from bot.messaging.spelling import quoted
from bot.play.days import closes_at, turns_at
from bot.play.views import badges, racks, twists
from bot.servers.boards import Line
from scoring import Category, Hand
from scoring.explain import category_label, category_phrase
from scoring.words.rack import TILES

_LAST_PLACES = (1, 2, 3, 5, 7, 10, 14, 20, 30, 50)
"""The last place that earns each row, from five green squares down by half a square at a time."""


def invitation(say: Language, puzzle: Puzzle) -> Reply:
    number = puzzle.number
    idea = say.plural_spelled(
        "{tiles} letters, the same for everyone. "
        "Find the best hand in {count} word, with no clock.",
        "{tiles} letters, the same for everyone. "
        "Find the best hand in {count} words, with no clock.",
        TRIES,
        tiles=say.spelled(TILES),
    )
    text = lines(
        title(say, number),
        sentences(capitalised(idea), _next(say, number)),
        twists.announced(say, puzzle.rack.twist),
    )
    play = Button(say("Play"), in_language("daily", say.code), primary=True)
    return Reply(text, (play,), card=GAME)


def late_invitation(say: Language, puzzle: Puzzle, now: datetime) -> Reply:
    number, terms = puzzle.number, _late(say)
    if now < closes_at(number):
        terms = say(
            "This is yesterday's rack. It's ranked until {time}, and counts for your streak.",
            time=timestamp(closes_at(number), "t"),
        )
    return Reply(
        lines(title(say, number), terms, twists.announced(say, puzzle.rack.twist)),
        (Button(say("Play"), in_language(f"daily:{number}", say.code), primary=True),),
        card=GAME,
    )


def panel(say: Language, progress: Progress, shuffles: int, refusal: str | None) -> Reply:
    attempt = progress.attempt
    puzzle, number = attempt.puzzle, attempt.puzzle.number
    text = lines(
        refusal,
        title(say, number),
        racks.line(say, puzzle.rack, shuffles),
        twists.reminder(say, puzzle.rack),
        *(_feedback(say, puzzle, hand) for hand in attempt.hands),
        _hint(say, attempt) if attempt.is_open else _ending(say, progress),
        badges.announced(say, attempt.seats),
        _why_unranked(say, progress),
        _explanation(say) if progress.first_finish and not attempt.is_open else None,
    )
    action, shown = partial(in_language, code=puzzle.language), open_rack(puzzle)
    picture = racks.picture(say, puzzle.rack, shuffles)
    if attempt.is_open:
        playing = racks.buttons(say, shown.button_id, shuffles)
        return Reply(text, playing, picture, GAME, private=True, shows_rack=shown)
    buttons = [
        Button(say("Share"), action(f"daily-share:{number}"), primary=True),
        Button(say("Copy"), action(f"daily-copy:{number}")),
    ]
    if progress.missed_yesterday:
        buttons.append(Button(say("Catch up on yesterday"), action(f"daily:{number - 1}")))
    return Reply(text, tuple(buttons), picture, RESULT, private=True, closes_rack=shown.button_id)


def shared(say: Language, me: Person, name: str, progress: Progress) -> Reply:
    played = say(
        "{name} played {bot} #{number}",
        bot=display_name(say, me.name),
        name=bold(display_name(say, name)),
        number=progress.attempt.puzzle.number,
    )
    play = play_today(say, progress.attempt.puzzle.language)
    return Reply(lines(played, _squares(say, progress)), (play,), card=RESULT)


def to_copy(say: Language, me: Person, progress: Progress) -> Reply:
    # On a phone one copies a whole message, so this one holds nothing else.
    number = progress.attempt.puzzle.number
    heading = say("{bot} #{number}", bot=display_name(say, me.name), number=number)
    return Reply(lines(heading, _squares(say, progress)), private=True)


def how_to_share(say: Language, usage: Usage) -> str:
    return say(
        "The **Share** button appears when you finish the {daily}.", daily=usage(say, "daily")
    )


def record_line(say: Language, record: DailyRecord) -> str | None:
    if not record.played:
        return None
    return say("Daily: {solved} solved of {played}", solved=record.solved, played=record.played)


def points(say: Language, line: Line) -> str:
    return say.plural(
        "{score} in {count} try", "{score} in {count} tries", line.rounds, score=line.points
    )


def how_to_join(say: Language, usage: Usage) -> str:
    return say("Play {daily} to get on it.", daily=usage(say, "daily"))


def refusal(error: Exception, say: Language, usage: Usage) -> str | Reply | None:
    match error:
        case mistakes.PuzzleTurned(words):
            text = say("That rack has closed, and today's is waiting.")
            return Reply(text, (play_today(say, words),), private=True)
        case mistakes.UnknownDay(typed):
            return say(
                "I don't know {typed} here. {today} is today's rack, and {yesterday} the last.",
                typed=quoted(say, typed),
                today=usage(say, "daily"),
                yesterday=usage(say, "daily yesterday"),
            )
        case mistakes.AlreadyShared():
            return say("You've already shared that here. **Copy** gives you it as text.")
        case mistakes.CannotShareHere():
            return say(
                "This server lets me answer you only in private. **Copy** gives you it as text, "
                "to paste here yourself."
            )
        case mistakes.NothingToShare():
            return say("You have no result for that rack. Try {daily}.", daily=usage(say, "daily"))
        case mistakes.SameHand() | mistakes.PuzzleFinished():
            return uncounted(error, say)
    return None


def uncounted(error: mistakes.SameHand | mistakes.PuzzleFinished, say: Language) -> str:
    if isinstance(error, mistakes.PuzzleFinished):
        return say("You've finished this rack, so that word doesn't count.")
    if not error.is_anagram:
        return say(
            "That makes the same hand as {word}, so it costs no try. Find another.",
            word=bold(error.word),
        )
    return say(
        "That has the same letters as {word}, so it costs no try. Find another.",
        word=bold(error.word),
    )


def title(say: Language, number: int) -> str:
    return bold(say("Daily rack #{number}", number=number))


def play_today(say: Language, words: str) -> Button:
    return Button(say("Play today's rack"), in_language("daily", words), primary=True)


def _squares(say: Language, progress: Progress) -> str:
    """Return a result that gives nothing away, as plain text that can be pasted anywhere."""
    attempt = progress.attempt
    facts = {"score": attempt.score, "streak": progress.streak}
    return lines(
        *(squares_for(attempt.puzzle.place_of(hand)) for hand in attempt.hands),
        say("Score {score}, unranked · streak {streak}", **facts)
        if attempt.unranked
        else say("Score {score} · streak {streak}", **facts),
        words_in(say, attempt.puzzle.language),
    )


def squares_for(place: int) -> str:
    green, yellow = divmod(len(_LAST_PLACES) - bisect_left(_LAST_PLACES, place), 2)
    return ("🟩" * green + "🟨" * yellow).ljust(5, "⬛")


def _feedback(say: Language, puzzle: Puzzle, hand: Hand) -> str:
    place = say.ordinal(puzzle.place_of(hand))
    among = say.plural(
        "{place} of {count} hand", "{place} of {count} hands", len(puzzle.hands), place=place
    )
    word = verdicts.word_and_wilds(say, hand, bold(hand.spelled))
    return f"{word} · {category_label(say, hand.category)} · {among}"


def _hint(say: Language, attempt: Attempt) -> str:
    if attempt.puzzle.rack.lowball:
        first = None if attempt.hands else say("Avoid pairs, and letters near A.")
        lower = say("A lower hand is still out there.") if attempt.hands else None
        return sentences(first, lower, tries_left(say, attempt))
    if not attempt.hands:
        return say.plural_spelled(
            "Find the best five-letter word in {count} try. It must be in the dictionary. "
            "Repeated letters win, and A is high.",
            "Find the best five-letter word in {count} tries. It must be in the dictionary. "
            "Repeated letters win, and A is high.",
            TRIES,
        )
    better = _out_there(say, attempt.puzzle.answer.category, attempt.best.category)
    return sentences(better, tries_left(say, attempt))


def tries_left(say: Language, attempt: Attempt) -> str:
    return say.plural("{count} try left.", "{count} tries left.", TRIES - len(attempt.hands))


def _out_there(say: Language, target: Category, found: Category) -> str:
    if target is found:
        return say("A better {hand} is still out there.", hand=category_label(say, target))
    return capitalised(say("{hand} is still out there.", hand=category_phrase(say, target)))


def _late(say: Language) -> str:
    return say("This is yesterday's rack, so it's unranked. It counts for your streak.")


def _why_unranked(say: Language, progress: Progress) -> str | None:
    attempt = progress.attempt
    if not (attempt.is_open or attempt.unranked):
        return None
    if progress.late and attempt.ranked.hands:
        return small_print(say("This rack has closed, so only your earlier words are ranked."))
    if progress.late:
        return small_print(_late(say))
    if attempt.second_go:
        return small_print(say("You played this rack before erasing your data, so it's unranked."))
    return None


def _explanation(say: Language) -> str:
    return small_print(
        say(
            "Your score is the percentage of this rack's other hands that your best word beats. "
            "When you share, each word is a row of squares: five 🟩 for the best hand, and "
            "fewer for each step down from it."
        )
    )


def _ending(say: Language, progress: Progress) -> str:
    attempt, puzzle = progress.attempt, progress.attempt.puzzle
    if attempt.solved:
        verdict = say("That's the best there is!")
    else:
        verdict = say("The best was ||{word}||.", word=puzzle.answer.spelled)
    score = say("Score {score}, streak {streak}.", score=attempt.score, streak=progress.streak)
    return sentences(verdict, score, None if progress.turned else _next(say, puzzle.number))


def _next(say: Language, number: int) -> str:
    turn = turns_at(number)
    return say(
        "The next rack comes at {time}, {when}.", time=timestamp(turn, "t"), when=timestamp(turn)
    )
