"""A finished run: the player's own result, and the one that they share, which names no word."""

from datetime import datetime

from bot.features.run.open_racks import action_id
from bot.features.run.rules.course import RACKS
from bot.features.run.rules.run import LegResult, Run
from bot.features.run.rules.scored_rack import WordScore
from bot.features.run.views import pieces, starting
from bot.language.catalogue import Language
from bot.messaging.card import RESULT
from bot.messaging.controls import Button
from bot.messaging.markup import (
    bold,
    capitalised,
    display_name,
    lines,
    paragraphs,
    small_print,
    timestamp,
)
from bot.messaging.prompts import which_language
from bot.messaging.reply import Picture, Reply, in_language
from bot.pictures.scenes import RunCard, RunStep
from bot.play.days import number_at, turns_at
from bot.play.views import badges
from scoring.explain import category_label
from scoring.ladder import WORDS


def result(say: Language, run: Run, now: datetime, lead: str | None) -> Reply:
    leg, words = run.current, run.course.language
    is_todays = run.day == number_at(now)
    missed = say("The target was {target}.", target=say.number(leg.target))
    text = paragraphs(
        lines(
            lead,
            f"{bold(pieces.title(say, run.day))} · {_outcome(say, run)}",
            pieces.best_of(say, leg),
            None if run.won else missed,
            badges.announced(say, run.seats),
        ),
        lines(
            say("Your words, and the best for your jokers:"),
            *(_compared(say, each) for each in run.results),
        ),
        small_print(say("The next run comes {when}.", when=timestamp(turns_at(number_at(now)))))
        if is_todays
        else None,
    )
    again = Button(say("Try again, unranked"), in_language("run-today:again", words), row=1)
    today = Button(say("Today's run"), in_language("run-today", words), row=1)
    buttons = (
        Button(say("Share"), action_id("run-share", run), primary=True),
        starting.practice_button(say, words),
        again if is_todays else today,
    )
    return Reply(text, buttons, _picture(say, run), RESULT, private=True)


def shared(say: Language, name: str, run: Run) -> Reply:
    marks = "".join("🟩" if each.reached_target else "🟥" for each in run.results)
    text = lines(
        f"{bold(display_name(say, name))} · {_heading(say, run)}",
        f"{marks.ljust(RACKS, '⬛')} {_outcome(say, run)}",
        _biggest_hand(say, run),
        " · ".join(pieces.label(say, each) for each in run.current.rack.jokers) or None,
        which_language(say, run.course.language),
    )
    play = Button(
        say("Play today's run"), in_language("run-play", run.course.language), primary=True
    )
    return Reply(text, (play,), _picture(say, run), RESULT)


def _heading(say: Language, run: Run) -> str:
    title = pieces.title(say, run.day)
    return say("{run}, unranked", run=title) if run.day and not run.ranked else title


def _how_far(say: Language, run: Run) -> str:
    if run.won:
        return say("Every rack cleared!")
    return say.plural(
        "{count} of {racks} racks cleared.",
        "{count} of {racks} racks cleared.",
        run.cleared,
        racks=RACKS,
    )


def _outcome(say: Language, run: Run) -> str:
    return f"{_how_far(say, run)} {say('Score {score}.', score=bold(say.number(run.score)))}"


def _biggest_hand(say: Language, run: Run) -> str:
    def size(score: WordScore) -> tuple[int, int]:
        return -WORDS.place(score.hand.category), score.points

    biggest = max((word for each in run.results for word in each.words), key=size)
    hand = category_label(say, biggest.hand.category)
    return say("Biggest hand: {hand}, {sum}", hand=hand, sum=pieces.product(say, biggest))


def _compared(say: Language, leg: LegResult) -> str:
    assert leg.best
    own, best = f"{leg.best.spelled} {say.number(leg.points)}", leg.rack.best
    mark = "🟩" if leg.reached_target else "🟥"
    if leg.found_best:
        return f"{mark} {own} ⭐"
    return f"{mark} {own} → {bold(best.spelled)} {say.number(best.points)}"


def _picture(say: Language, run: Run) -> Picture:
    played = [RunStep(say.number(each.points), each.reached_target) for each in run.results]
    scene = RunCard(
        _heading(say, run),
        _how_far(say, run),
        say.number(run.score),
        (*played, *[None] * (RACKS - len(played))),
        capitalised(_biggest_hand(say, run)),
        tuple(pieces.card(say, each) for each in run.current.rack.jokers),
    )
    alt = f"{scene.title}. {scene.subtitle} {say('Score {score}.', score=scene.score)}"
    return Picture("run.png", alt, scene)
