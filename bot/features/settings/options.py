"""Each setting, and how its value is read."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.features.settings import games, mistakes, own_words, weekly
from bot.features.settings.time_zones import time_zone
from bot.language.vocabulary import COMMANDS, OPTIONS, TIMES
from bot.messaging import reading
from bot.messaging.command import LANGUAGE, Arguments, Option, named_values, switch, values_of
from bot.messaging.gateway import Gateway, Reach, RoleProblem
from bot.messaging.request import Request
from bot.messaging.times import split_off_time
from bot.servers.access import require_server
from bot.servers.server import Weekly
from scoring.wording import later

_OFF = 0
_FIELDS = {
    "timezone": "time_zone",
    "hunt": "hunt_channel_id",
    "tournament": "weekly",
    "role": "role_id",
}


def options(gateway: Gateway, game_names: Sequence[str]) -> tuple[Option, ...]:
    others = (
        replace(
            LANGUAGE,
            description=later("The language of this server's words and public messages"),
            read=lambda request, text: reading.language_code(text),
        ),
        Option(
            "channels",
            later("The #channels to play in, or: all"),
            read=partial(_channels, gateway),
            topics=(OPTIONS,),
        ),
        switch("boards", later("Ratings and leaderboards")),
        Option(
            "timezone",
            later("When days and weeks begin, such as Europe/Paris"),
            read=lambda request, text: time_zone(text, request.sent_at),
        ),
        Option(
            "recap",
            later("The #channel and the time for the daily's results and the winners, or: off"),
            read=partial(_recap, gateway),
            topics=(OPTIONS, TIMES),
        ),
        Option(
            "hunt",
            later("The #channel in which one hunt follows another, or: off"),
            read=partial(_channel_or_off, gateway),
            topics=(OPTIONS,),
        ),
        Option(
            "tournament",
            later("Hold one each week, such as: friday 20:00 #channel. Or: off"),
            read=partial(_weekly, gateway),
            topics=(OPTIONS, TIMES),
        ),
        Option(
            "role",
            later("The @role that passes to each month's champion, or: off"),
            read=partial(_role, gateway),
            topics=(OPTIONS,),
        ),
        Option(
            "games",
            later("Switch games on or off, such as: holdem off"),
            read=partial(games.switches, game_names),
            topics=(COMMANDS, OPTIONS),
            holds=("hunt", "tournament", "games"),
        ),
        Option(
            "reset",
            later("Erase this server's boards, after confirming"),
            "flag",
            read=_reset,
            topics=(OPTIONS,),
        ),
    )
    words = Option(
        "words",
        later("wide, standard or list. Or allow, ban or remove, and then words"),
        read=own_words.read,
        holds=("words", *(option.name for option in others)),
    )
    return (*others[:-1], words, others[-1])


def from_text(
    options: Sequence[Option], game_names: Sequence[str], request: Request, text: str
) -> Arguments:
    text = re.sub(r"(?i)\btime[ _-]zone\b", "timezone", text)
    text = re.sub(r"(?i)(?<!role )\bchampion('?s)?([ _-]role)?\b", "role", text)
    text = re.sub(r"(?i)^(word|game)\b", r"\1s", text)
    first = reading.squashed(reading.split_command(text)[0])
    if first in game_names and first not in (option.name for option in options):
        text = f"games {text}"
    return _renamed(named_values(options, request, text))


def from_fields(options: Sequence[Option], request: Request, fields: Arguments) -> Arguments:
    return _renamed(values_of(options, request, fields))


def _renamed(values: Arguments) -> Arguments:
    """The dispatcher would take an argument called `words` for words to judge."""
    return {"word_change" if name == "words" else name: value for name, value in values.items()}


def as_changes(values: Arguments) -> dict[str, Any]:
    """Return the values keyed by `Server`'s field names, with None for `off`."""
    changes = {
        _FIELDS.get(name, name): (value or None) if name in _FIELDS else value
        for name, value in values.items()
        if name != "recap"
    }
    return {**changes, **values.get("recap", {})}


def _channel(gateway: Gateway, request: Request, token: str) -> int:
    tag = re.fullmatch(r"<#(\d+)>", token)
    if not tag or int(tag[1]) not in gateway.channels(require_server(request)):
        raise mistakes.NotAChannel(token)
    return int(tag[1])


def _channels(gateway: Gateway, request: Request, text: str) -> tuple[int, ...]:
    if text.strip().lower() == "all":
        return ()
    tokens = reading.arguments(text) or [""]
    chosen = tuple(dict.fromkeys(_channel(gateway, request, token) for token in tokens))
    reach = gateway.channels(require_server(request))
    if shut := tuple(each for each in chosen if reach[each] is Reach.NONE):
        raise mistakes.CannotPost(shut)
    return chosen


def _channel_or_off(gateway: Gateway, request: Request, text: str) -> int:
    if text.strip().lower() in ("here", "on"):
        text = f"<#{request.place.channel_id}>"
    return _OFF if is_off(text) else _posting_channel(gateway, request, text.strip())


def _recap(gateway: Gateway, request: Request, text: str) -> dict[str, Any]:
    """Return the changes for a channel, a time, or both. What is not named stays as it is."""
    at, rest = split_off_time(text, bare=True)
    channel = " ".join(reading.arguments(rest, "at", "in", "time", "hour", "every", "day"))
    changes: dict[str, Any] = {} if at is None else {"recap_time": at}
    if channel or at is None:
        changes["recap_channel_id"] = _channel_or_off(gateway, request, channel) or None
    return changes


def _weekly(gateway: Gateway, request: Request, text: str) -> Weekly | int:
    if is_off(text):
        return _OFF
    weekday, at, tag = weekly.parts_of(text)
    return Weekly(
        weekday, at, _posting_channel(gateway, request, tag or f"<#{request.place.channel_id}>")
    )


def _role(gateway: Gateway, request: Request, text: str) -> int:
    if is_off(text):
        return _OFF
    tag = re.fullmatch(r"<@&(\d+)>", text.strip())
    fault = gateway.role_fault(require_server(request), int(tag[1])) if tag else None
    if not tag or (fault and fault.problem is RoleProblem.UNKNOWN):
        raise mistakes.NotARole(text.strip())
    if fault:
        raise mistakes.UnfitRole(fault, int(tag[1]))
    return int(tag[1])


def is_off(text: str) -> bool:
    return text.strip().lower() in ("off", "none")


def _posting_channel(gateway: Gateway, request: Request, token: str) -> int:
    channel_id = _channel(gateway, request, token)
    if gateway.channels(require_server(request))[channel_id] is not Reach.CHANNEL:
        raise mistakes.CannotPost((channel_id,))
    return channel_id


def _reset(request: Request, text: str) -> bool:
    if reading.arguments(text, "all", "everything", "true", "yes"):
        raise mistakes.ResetIsForAll
    return True
