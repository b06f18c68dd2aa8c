"""Reading what follows `solo`, `duel` and `table`."""

import re
from datetime import timedelta

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.duel import LENGTHS
from bot.features.rounds.rules.table import MOST_SEATS
from bot.messaging import reading, refusals
from bot.messaging.command import Arguments, WordsToJudge, pick
from bot.messaging.guessing import looks_like_hands, nearest
from bot.messaging.mistakes import TwoAnswers, UnknownChoice
from bot.messaging.request import Request
from bot.messaging.times import split_off_duration
from bot.play.bot_levels import LEVELS, Level
from bot.play.twist_option import TWISTS, take_twist

_FILLER = (
    "a",
    "the",
    "with",
    "against",
    "at",
    "in",
    "on",
    "for",
    "of",
    "game",
    "round",
    "mode",
    "tile",
    "level",
)
_ANYONE = ("anyone", "anybody", "someone", "somebody")
_SERIES = re.compile(
    r"(?i)\b(?:best[ _-]?of[ :=-]*|bo ?(?=[0-9])|(?=[0-9] rounds))([0-9]{1,9}|[a-z]*)(?: rounds)?\b"
)


def solo(request: Request, text: str) -> Arguments:
    words, twist = take_twist(text, *_FILLER, "you", "bot")
    level, review = pick(words, LEVELS), pick(words, ("review",))
    if any(map(reading.is_mention, words)):
        raise mistakes.NobodyChallenged
    if words:
        raise UnknownChoice(" ".join(words), (*LEVELS, *TWISTS, "review"))
    return {"level": Level(level or Level.NORMAL), "twist": twist, "review": bool(review)}


def duel(request: Request, text: str) -> Arguments:
    named = reading.in_digits(_SERIES.findall(text), range(1, max(LENGTHS) + 1))
    lengths = [int(each) if each.isdecimal() else 0 for each in named]
    if len(set(lengths)) > 1:
        raise TwoAnswers(*(f"best of {each}" for each in lengths[:2]))
    words, twist = take_twist(
        _SERIES.sub(" ", text), *_FILLER, *_ANYONE, *["series"] * bool(lengths)
    )
    if any(word.lower() == "series" for word in words):
        raise mistakes.OddSeries(LENGTHS)
    if words and not any("@" in word for word in words):
        if words[1:] and not (twist or lengths) and looks_like_hands(words, request.typed_in):
            raise WordsToJudge(reading.words(text))
        if words[1:] or words[0].lower() == "me":
            raise mistakes.NobodyChallenged
    if slips := [word for word in words if "@" not in word and nearest(word, TWISTS)]:
        raise UnknownChoice(slips[0], TWISTS)
    guests, talk = reading.people(words, request.mentions)
    if guests[1:] or (guests and any("@" in word for word in talk)):
        raise mistakes.ChallengedSeveral
    if talk:
        request.notes.append(refusals.left_out(request.say, talk))
    return {
        "opponent": next(iter(guests), None),
        "twist": twist,
        "best_of": max(lengths, default=1),
    }


def table(request: Request, text: str) -> Arguments:
    open_for, text = split_off_duration(text)
    filler = *_FILLER, *_ANYONE, "up", "to", "seats", "players", "people", "open"
    words, twist = take_twist(text, *filler)
    if any(map(reading.is_mention, words)):
        raise mistakes.TableIsOpen
    words = reading.in_digits(words, range(2 * MOST_SEATS))
    if stray := [word for word in words if not re.fullmatch(r"[0-9]{1,9}", word)]:
        raise UnknownChoice(" ".join(stray), (*TWISTS, "24 hours"))
    if words[1:] and int(words[1]) > MOST_SEATS and open_for is None:
        raise mistakes.NotADuration(words[1])
    if words[1:]:
        raise TwoAnswers(*words[:2])
    return {"twist": twist, "open_for": open_for} | ({"seats": int(words[0])} if words else {})


def duration(request: Request, text: str) -> timedelta:
    """Read the slash field that says how long a table stays open."""
    open_for, rest = split_off_duration(text)
    if open_for is None or reading.arguments(rest, *_FILLER):
        raise mistakes.NotADuration(text)
    return open_for
