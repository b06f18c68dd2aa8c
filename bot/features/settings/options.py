"""Each setting, and how its value is read."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.features.settings.mistakes import CannotPost, NotAChannel
from bot.features.settings.time_zones import time_zone
from bot.messaging import reading
from bot.messaging.command import Arguments, Option, values_of
from bot.messaging.gateway import Gateway
from bot.messaging.mistakes import UnknownChoice
from bot.messaging.request import Request
from bot.servers.access import require_server
from scoring.wording import later

_SWITCH = ("on", "off")
_RECAP_OFF = 0


def options(gateway: Gateway) -> tuple[Option, ...]:
    return (
        Option(
            "channels", later("The #channels to play in, or: all"), read=partial(_channels, gateway)
        ),
        Option("boards", later("Ratings and leaderboards"), choices=_SWITCH, read=_switch),
        Option(
            "timezone",
            later("When days and weeks begin, such as Europe/Paris"),
            read=lambda request, text: time_zone(text),
        ),
        Option(
            "recap",
            later("The #channel for the daily's results at {time}, or: off"),
            read=partial(_recap_channel, gateway),
        ),
        Option("reset", later("Erase this server's boards, after confirming"), "flag"),
    )


def from_text(options: Sequence[Option], request: Request, text: str) -> Arguments:
    """Read each setting from what follows its name."""
    names = tuple(option.name for option in options)
    text = re.sub(r"(?i)\btime[ _-]zone\b", "timezone", text)
    stray, *parts = re.split(rf"(?i)(?<!\S)({'|'.join(names)})\b[:=]?", text)
    if stray.strip():
        raise UnknownChoice(stray.split()[0], names)
    given = {
        name.lower(): value.strip() for name, value in zip(parts[::2], parts[1::2], strict=True)
    }
    return values_of(options, request, {**given, "reset": "reset" in given})


def as_changes(values: Arguments) -> dict[str, Any]:
    """Return the values under the names that a `Server` has for them."""
    changes = dict(values)
    if "timezone" in changes:
        changes["time_zone"] = changes.pop("timezone")
    if "recap" in changes:
        recap = changes.pop("recap")
        changes["recap_channel_id"] = None if recap == _RECAP_OFF else recap
    return changes


def _channel(gateway: Gateway, request: Request, token: str) -> int:
    tag = re.fullmatch(r"<#(\d+)>", token)
    if not tag or int(tag[1]) not in gateway.channels(require_server(request)):
        raise NotAChannel(token)
    return int(tag[1])


def _channels(gateway: Gateway, request: Request, text: str) -> tuple[int, ...]:
    if text.strip().lower() == "all":
        return ()
    tokens = reading.words(text) or [""]
    return tuple(dict.fromkeys(_channel(gateway, request, token) for token in tokens))


def _recap_channel(gateway: Gateway, request: Request, text: str) -> int:
    if text.strip().lower() == "off":
        return _RECAP_OFF
    channel_id = _channel(gateway, request, text.strip())
    if not gateway.channels(require_server(request))[channel_id]:
        raise CannotPost
    return channel_id


def _switch(request: Request, text: str) -> bool:
    chosen = reading.choice(text, _SWITCH)
    if chosen is None:
        raise UnknownChoice("", _SWITCH)
    return chosen == "on"
