"""Each setting, and how its value is read."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.features.settings.mistakes import CannotPost, NotAChannel, ResetIsForAll
from bot.features.settings.time_zones import time_zone
from bot.messaging import reading
from bot.messaging.command import Arguments, Option, named_values, switch
from bot.messaging.gateway import Gateway, Reach
from bot.messaging.request import Request
from bot.servers.access import require_server
from scoring.wording import later

_RECAP_OFF = 0


def options(gateway: Gateway) -> tuple[Option, ...]:
    return (
        Option(
            "channels", later("The #channels to play in, or: all"), read=partial(_channels, gateway)
        ),
        switch("boards", later("Ratings and leaderboards")),
        Option(
            "timezone",
            later("When days and weeks begin, such as Europe/Paris"),
            read=lambda request, text: time_zone(text, request.sent_at),
        ),
        Option(
            "recap",
            later("The #channel for the daily's results at {time}, or: off"),
            read=partial(_recap_channel, gateway),
        ),
        Option("reset", later("Erase this server's boards, after confirming"), "flag", read=_reset),
    )


def from_text(options: Sequence[Option], request: Request, text: str) -> Arguments:
    return named_values(options, request, re.sub(r"(?i)\btime[ _-]zone\b", "timezone", text))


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
    tokens = reading.arguments(text) or [""]
    chosen = tuple(dict.fromkeys(_channel(gateway, request, token) for token in tokens))
    reach = gateway.channels(require_server(request))
    if shut := tuple(each for each in chosen if reach[each] is Reach.NONE):
        raise CannotPost(shut)
    return chosen


def _recap_channel(gateway: Gateway, request: Request, text: str) -> int:
    if text.strip().lower() == "off":
        return _RECAP_OFF
    channel_id = _channel(gateway, request, text.strip())
    if gateway.channels(require_server(request))[channel_id] is not Reach.CHANNEL:
        raise CannotPost((channel_id,))
    return channel_id


def _reset(request: Request, text: str) -> bool:
    if reading.arguments(text, "all", "everything", "true", "yes"):
        raise ResetIsForAll
    return True
