"""A server's recap of yesterday's puzzle, and the reminders that come with it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from bot.features.daily.rules.puzzle import Puzzle
from bot.features.daily.views import playing
from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.card import RESULT
from bot.messaging.command import RUN
from bot.messaging.controls import Button
from bot.messaging.markup import (
    Usage,
    bold,
    lines,
    literal,
    mention,
    paragraphs,
    small_print,
    timestamp,
)
from bot.messaging.reply import Reply
from bot.play.views import twists
from bot.servers.boards import Line
from bot.servers.server import Server
from scoring import Twist

MOST_NAMED = 200

_ROOM_FOR_NAMES = 2_200
"""A card holds 4,000 characters, and the mentions need up to 1,000 of them."""
_LONGEST_NAME = 20
_MENTIONS_A_MESSAGE = 40


class Recap(NamedTuple):
    number: int
    puzzle: Puzzle | None
    results: Sequence[Line]
    """The first of the day's results, best first."""
    players: int
    other_games: Sequence[str]
    streak: int
    next_twist: Twist | None
    going_quiet: bool


def messages(say: Language, recap: Recap, reminded: Sequence[int]) -> list[Reply]:
    """Return the recap, and after it any reminders that it has no room for."""
    first, waiting = _recap(say, recap), Reply(say("A new rack is waiting."))
    starts = range(0, len(reminded), _MENTIONS_A_MESSAGE)
    return [
        _mentioning(waiting if at else first, reminded[at : at + _MENTIONS_A_MESSAGE])
        for at in starts
    ] or [first]


def reminded(say: Language, usage: Usage, server: Server, pinged: bool, now: datetime) -> Reply:
    text = lines(
        say("I'll mention you in each daily recap here."),
        say("The next is {when}.", when=timestamp(server.next_recap(now)))
        if server.recap_channel_id
        else say(
            "There is none yet. A manager can set one with {settings}.",
            settings=usage(say, "settings recap here"),
        ),
        None
        if pinged
        else say("Your pings are off, so first send {on}.", on=usage(say, "preferences pings on")),
    )
    return Reply(text, (Button(say("Stop reminding me"), "daily-remind:off"),), private=True)


def not_reminded(say: Language) -> Reply:
    return Reply(say("I won't mention you in the daily recap here."), private=True)


def _mentioning(reply: Reply, player_ids: Sequence[int]) -> Reply:
    text = lines(reply.text, small_print(" ".join(map(mention, player_ids))))
    return replace(reply, text=text, pings=tuple(player_ids))


def _recap(say: Language, recap: Recap) -> Reply:
    title, puzzle = playing.title(say, recap.number), recap.puzzle
    if puzzle:
        word, hand = bold(puzzle.answer.spelled), verdicts.label(say, puzzle.answer)
        answer = say("{puzzle} was topped by {word} ({hand}).", puzzle=title, word=word, hand=hand)
    else:
        answer = say("{puzzle} went unplayed.", puzzle=title)
    streak = say.plural(
        "This server's streak: {count} day.", "This server's streak: {count} days.", recap.streak
    )
    quiet = small_print(say("I'll keep quiet now, until somebody here plays."))
    text = paragraphs(
        lines(answer, *_results(say, recap)),
        lines(*recap.other_games),
        lines(
            streak if recap.streak else None,
            say("A new rack is waiting."),
            twists.announced(say, recap.next_twist),
            quiet if recap.going_quiet else None,
        ),
    )
    buttons = (
        playing.play_today(say, say.code),
        Button(say("Today's run"), f"{RUN}:run"),
        Button(say("Remind me"), "daily-remind:on", row=1),
    )
    return Reply(text, buttons, card=RESULT)


def _results(say: Language, recap: Recap) -> list[str]:
    """Return a line for each result, with everybody who had it, for as long as there is room."""
    shown, room, named = [], _ROOM_FOR_NAMES, 0
    for _, equals in groupby(recap.results, key=lambda line: line.place):
        first, *_ = tied = list(equals)
        result = playing.points(say, first) if first.points == 100 else str(first.points)
        room -= len(result) + len("\n****: ")
        names = []
        for line in tied:
            name = literal(say, line.name, _LONGEST_NAME) or say("Someone")
            if (room := room - len(name) - 2) > 0:
                names.append(name)
        if names:
            shown.append(say.labelled(bold(result), ", ".join(names)))
            named += len(names)
    if more := (recap.players - named if shown else 0):
        shown.append(say.plural("And {count} more.", "And {count} more.", more))
    return shown
