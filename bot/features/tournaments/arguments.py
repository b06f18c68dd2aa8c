"""Reading what follows `tournament`."""

import re
from datetime import time

from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.terms import RACKS, SECONDS
from bot.messaging import reading
from bot.messaging.command import Arguments, pick
from bot.messaging.mistakes import NotATime, StrayWords, TwoAnswers
from bot.messaging.request import Request
from bot.messaging.times import split_off_time
from bot.play.twist_option import take_twist

ACTIONS = ("join", "start", "leave", "end", "standings", "remind", "unremind")

_SAME = {
    **dict.fromkeys(("stop", "cancel", "abort"), "end"),
    **dict.fromkeys(("quit", "drop", "resign"), "leave"),
    **dict.fromkeys(("notify", "subscribe", "reminders"), "remind"),
    **dict.fromkeys(("status", "place", "scores", "results"), "standings"),
    "enter": "join",
    "begin": "start",
    "unsubscribe": "unremind",
}
_FILLER = (
    *("a", "the", "with", "of", "for", "each", "per", "new", "open", "me", "my", "out"),
    *("this", "today"),
)
_OTHER_DAY = re.compile(
    r"(?i)\b(tomorrow|weekly|every|(mon|tues|wednes|thurs|fri|satur|sun)days?)\b"
)
_COUNT = re.compile(
    r"(?<!\S)([0-9]{1,9}) ?"
    r"(?:(racks?|rounds?)|(s|secs?|seconds?)|(m|mins?|minutes?))?(?: rack)?(?!\S)"
)


def from_text(request: Request, text: str) -> Arguments:
    if _OTHER_DAY.search(text):
        raise mistakes.OnlyToday
    if delay := re.search(r"(?i)\bin [0-9]+ ?\w*", text):
        raise NotATime(delay[0])
    at, rest = split_off_time(text)
    rest = re.sub(r"(?i)\b(no|without) twists?\b", "plain", rest)
    rest = re.sub(r"(?i)\b(remind(ers)?( me)? off|stop remind\w*)", "unremind", rest)
    words, twist = take_twist(rest, *_FILLER)
    words = [_SAME.get(word.lower(), word) for word in words]
    if any(map(reading.is_mention, words)):
        raise mistakes.NamedEntrants
    action, plain = pick(words, ACTIONS), pick(words, ("plain",))
    rest = " ".join(reading.in_digits(words, RACKS)).lower()
    if not rest[:1].isdecimal():
        rest = re.sub(r"(racks|seconds):? ?([0-9]+)", r"\2 \1", rest)
    if stray := _COUNT.sub("", rest).split() or re.findall(r"(?<![\w<])-\d+", text):
        raise StrayWords(" ".join(stray), "tournament")
    given: dict[str, object] = {"action": action, "at": at, "plain": bool(plain), "twist": twist}
    # "Start one with five racks" opens a tournament.
    if action == "start" and (at or plain or twist or rest):
        del given["action"]
    return {name: value for name, value in given.items() if value} | _counts(rest)


def time_of(request: Request, text: str) -> time:
    at, rest = split_off_time(text, bare=True)
    if at is None or rest.strip():
        raise mistakes.OnlyToday if _OTHER_DAY.search(text) else NotATime(text)
    return at


def _counts(text: str) -> dict[str, int]:
    """A number alone is racks if it is small, and otherwise seconds: the two never overlap."""
    counts: dict[str, int] = {}
    for digits, racks, seconds, minutes in _COUNT.findall(text):
        number = int(digits) * (60 if minutes else 1)
        is_racks = racks or (not (seconds or minutes) and number < SECONDS.start)
        name = "racks" if is_racks else "seconds"
        if name in counts:
            raise TwoAnswers(str(counts[name]), str(number))
        counts[name] = number
    return counts
