"""`!poker settings`: a server's options, for those who manage it."""

import re
from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from bot.commands import reading
from bot.commands.access import require_asker, require_manager
from bot.commands.command import Command, Option
from bot.commands.request import Request
from bot.errors import CannotPost, NotAChannel, UnknownChoice, UnknownTimeZone
from bot.render import options
from bot.render.reply import Reply
from bot.storage import servers
from scoring.words.spelling import plain_letter


async def settings(request: Request) -> Reply:
    server_id, services = require_manager(request), request.services
    clauses = _clauses(request.text)
    changes = {
        field: read(clauses[word], request)
        for word, (field, read) in _SETTINGS.items()
        if word in clauses
    }
    if changes:
        server = await services.database.write(
            servers.change, server_id, lambda server: replace(server, **changes), request.now
        )
        services.play_channels[server_id] = server.channels
    else:
        server = await services.database.read(servers.get, server_id)
    if "reset" in clauses:
        asker = request.author.id
        private = request.can_be_private
        return options.confirm_reset(asker) if private else options.in_private(f"reset:{asker}")
    return options.settings(server, services.leaderboards, bool(changes), request.usage)


async def ask_to_reset(request: Request, asker_id: str) -> Reply:
    require_asker(request, asker_id)
    require_manager(request)
    return options.confirm_reset(request.author.id)


async def reset(request: Request, asker_id: str) -> Reply:
    require_asker(request, asker_id)
    server_id, services = require_manager(request), request.services
    await services.tally.flush(services.database)
    await services.database.write(servers.reset, server_id)
    return options.was_reset()


def _clauses(text: str) -> dict[str, str]:
    """Return what follows each setting's name."""
    names = (*_SETTINGS, "reset")
    text = re.sub(r"(?i)\btime[ _-]zone\b", "timezone", text)
    stray, *parts = re.split(rf"(?i)(?<!\S)({'|'.join(names)})\b[:=]?", text)
    if stray.strip():
        raise UnknownChoice(stray.split()[0], names)
    return {
        name.lower(): value.strip() for name, value in zip(parts[::2], parts[1::2], strict=True)
    }


def _channel(token: str, request: Request) -> int:
    tag = re.fullmatch(r"<#(\d+)>", token)
    if not tag or int(tag[1]) not in request.services.courier.channels(require_manager(request)):
        raise NotAChannel(token)
    return int(tag[1])


def _channels(text: str, request: Request) -> tuple[int, ...]:
    if text.lower() == "all":
        return ()
    return tuple(dict.fromkeys(_channel(token, request) for token in reading.words(text) or [""]))


def _recap_channel(text: str, request: Request) -> int | None:
    if text.lower() == "off":
        return None
    channel_id = _channel(text, request)
    if not request.services.courier.channels(require_manager(request))[channel_id]:
        raise CannotPost
    return channel_id


def _switch(text: str, request: Request) -> bool:
    chosen = reading.choice(text, ("on", "off"))
    if chosen is None:
        raise UnknownChoice("", ("on", "off"))
    return chosen == "on"


def _time_zone(text: str, request: Request) -> str:
    typed = "".join(plain_letter(each) or each for each in "_".join(reading.tokens(text))).lower()
    if typed not in _zones():
        near = get_close_matches(typed, _zones(), n=1, cutoff=0.8)
        raise UnknownTimeZone(text, _zones()[near[0]] if near else None)
    return _zones()[typed]


@cache
def _zones() -> dict[str, str]:
    """Return the time zones by their names in lower case, and by their cities alone."""
    # No offsets: Etc/GMT+2 lies behind GMT, the opposite of what people mean.
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    zones = ["UTC", *sorted(places, reverse=True)]
    return {name.lower(): zone for zone in zones for name in (zone.split("/")[-1], zone)}


_SETTINGS: dict[str, tuple[str, Callable[[str, Request], Any]]] = {
    "channels": ("channels", _channels),
    "boards": ("boards", _switch),
    "timezone": ("time_zone", _time_zone),
    "recap": ("recap_channel_id", _recap_channel),
}

COMMAND = Command(
    "settings",
    "See or change this server's options (needs Manage Server)",
    settings,
    section="More",
    syntax="[name value]",
    detail=(
        "The options are `channels #one #two` or `channels all`, `boards on` or `off`, "
        "`timezone Europe/Paris`, `recap #channel` or `off` for the daily's results at 09:00, "
        "and `reset`, which asks first."
    ),
    examples=("timezone Europe/Paris",),
    options=(
        Option("channels", "The #channels to play in, or: all", keyword="channels"),
        Option("boards", "Ratings and leaderboards", choices=("on", "off"), keyword="boards"),
        Option("timezone", "When days and weeks begin, such as Europe/Paris", keyword="timezone"),
        Option("recap", "The #channel for the daily's results at 09:00, or: off", keyword="recap"),
        Option("reset", "Erase this server's boards, after confirming", "flag", keyword="reset"),
    ),
    actions={"reset": ask_to_reset, "reset-now": reset},
    anywhere=True,
    private=True,
)
