"""A reply as the keyword arguments that discord.py takes, for a new message or for an edit."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import discord

from bot.gateway.components import layout_of, view_of
from bot.messaging.reply import Reply

Parts = dict[str, Any]
"""The content, mentions, files and view of a message."""

LONGEST_MESSAGE = 2000
LONGEST_CARD = 4000
LONGEST_ALT_TEXT = 1024

_BARE_SUIT = re.compile(r"[♠♥♦♣](?![\ufe0e\ufe0f])")
_NOBODY = discord.AllowedMentions.none()


def parts_of(reply: Reply, png: bytes | None, as_layout: bool = False) -> Parts:
    """Return the parts of a new message. They can be sent once, since that closes their file."""
    text, file = _BARE_SUIT.sub(_as_text, reply.text), _file_of(reply, png)
    parts: Parts = {"allowed_mentions": _NOBODY}
    if reply.pings:
        people = [discord.Object(person_id) for person_id in reply.pings]
        parts["allowed_mentions"] = _NOBODY.merge(discord.AllowedMentions(users=people))
    if file:
        parts["files"] = [file]
    if reply.card or as_layout:
        room = LONGEST_CARD - sum(len(row.text) for row in (reply.card.rows if reply.card else ()))
        parts["view"] = layout_of(reply.card, _clipped(text, room), reply.buttons, file)
        return parts
    parts["content"] = _clipped(text, LONGEST_MESSAGE)
    if reply.buttons:
        parts["view"] = view_of(reply.buttons)
    return parts


def parts_of_edit(reply: Reply, png: bytes | None, over_layout: bool) -> Parts:
    """Return the parts of an edit, in which whatever is absent must be removed outright.

    Discord never turns a layout back into a plain message. A picture is uploaded afresh, since a
    layout does not list its attachments, and an edit is only sure to keep those that it names.
    """
    edit = {"content": None, "view": None, **parts_of(reply, png, over_layout)}
    edit["attachments"] = edit.pop("files", [])
    return edit


def wording_of(parts: Parts) -> list[str]:
    """Return what `wording_in` will find in the message that these parts make."""
    view = parts.get("view")
    return wording_in(parts.get("content"), view.to_components() if view else ())


def wording_on(message: discord.Message) -> list[str]:
    return wording_in(message.content, (each.to_dict() for each in message.components))


def wording_in(content: str | None, components: Iterable[Mapping[str, Any]]) -> list[str]:
    """Return a message's texts and its buttons' ids, by which two messages are the same."""
    return [each.strip() for each in (content, *_wording(components)) if each]


def _wording(components: Iterable[Mapping[str, Any]]) -> Iterator[str | None]:
    for component in components:
        yield component.get("content") or component.get("custom_id")
        yield from _wording(component.get("components", ()))


def _file_of(reply: Reply, png: bytes | None) -> discord.File | None:
    if reply.download:
        return discord.File(io.BytesIO(reply.download.content), reply.download.name)
    if reply.picture and png:
        alt = _clipped(reply.picture.alt, LONGEST_ALT_TEXT)
        return discord.File(io.BytesIO(png), reply.picture.name, description=alt)
    return None


def _as_text(suit: re.Match[str]) -> str:
    """Without the text-style selector, a phone draws a suit as an emoji, even in code."""
    return suit[0] + "\ufe0e"


def _clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
