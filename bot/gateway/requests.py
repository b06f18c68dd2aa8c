"""Messages and interactions, turned into requests."""

from collections.abc import Sequence
from datetime import datetime, timedelta

import discord

from bot.gateway.closed_dms import ClosedDMs
from bot.gateway.internals import Payload
from bot.gateway.permissions import is_forced_private, manages, may_post
from bot.gateway.targets import Channel
from bot.messaging.markup import Usage
from bot.messaging.people import Person, Place
from bot.messaging.request import Request

SLASH = Usage("/poker", needs_verb=True)

_LONGEST_DELAY = timedelta(hours=1)
_TAGS = {
    discord.ComponentType.channel_select.value: "<#{}>",
    discord.ComponentType.role_select.value: "<@&{}>",
}


def from_message(
    request_id: int,
    message: Payload,
    role_ids: Sequence[str],
    channel: Channel,
    usage: Usage,
    now: datetime,
) -> Request:
    """Return the request in the gateway's payload for a new or edited message."""
    server_id = int(message["guild_id"]) if message.get("guild_id") else None
    author = _person_in(message["author"], message.get("member"))
    return Request(
        request_id,
        author,
        Place(channel.id, server_id, _parent_of(channel), alone=server_id is None),
        _sent_at(request_id, now),
        usage,
        mentions=tuple([_person_in(user, user.get("member")) for user in message["mentions"]]),
        can_manage=lambda: manages(channel.guild, author.id, role_ids),
        can_be_private=server_id is None,
        is_typed=True,
    )


def from_interaction(
    interaction: discord.Interaction, usage: Usage, closed_dms: ClosedDMs, now: datetime
) -> Request:
    """Return the request in a slash command, a button or a form."""
    data: Payload = interaction.data or {}
    channel, pressed = interaction.channel, interaction.message
    # Where a person has installed the app and the server has not, the bot is not a member.
    server = interaction.client.get_guild(interaction.guild_id or 0)
    alone = interaction.context.dm_channel
    is_open_dm = alone and interaction.channel_id not in closed_dms
    can_post = may_post(interaction.app_permissions, channel) if server else is_open_dm
    is_external = not (server or interaction.guild_id is None or interaction.is_guild_integration())
    return Request(
        interaction.id,
        person_of(interaction.user),
        Place(
            interaction.channel_id or 0,
            server.id if server else None,
            _parent_of(channel),
            can_post,
            alone,
            forced_private=is_external and is_forced_private(interaction.permissions, channel),
        ),
        _sent_at(interaction.id, now),
        usage if can_post or alone else SLASH,
        locale=interaction.locale.value,
        mentions=_resolved_people(data.get("resolved", {})),
        can_manage=lambda: interaction.permissions.manage_guild,
        can_be_private=True,
        on_private=bool(pressed and pressed.flags.ephemeral),
        on_public=bool(pressed and not pressed.flags.ephemeral and not alone),
        answer=_chosen(data) if "values" in data else _form_answer(data),
    )


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.bot)


def _sent_at(discord_id: int, now: datetime) -> datetime:
    sent_at = discord.utils.snowflake_time(discord_id)
    # Deadlines are enforced by this machine's clock. If the clock is hours out, moves use it too.
    return sent_at if abs(now - sent_at) < _LONGEST_DELAY else now


def _person_in(user: Payload, member: Payload | None) -> Person:
    name = (member and member.get("nick")) or user.get("global_name") or user["username"]
    return Person(int(user["id"]), name, user.get("bot", False))


def _parent_of(channel: object) -> int | None:
    return channel.parent_id if isinstance(channel, discord.Thread) else None


def _chosen(data: Payload) -> str:
    """Return a menu's choices as they would be typed."""
    written = _TAGS.get(data["component_type"], "{}")
    return " ".join(map(written.format, data["values"]))


def _form_answer(data: Payload) -> str:
    for row in data.get("components", ()):
        for field in row.get("components") or [row.get("component", {})]:
            if "value" in field:
                return str(field["value"])
    return ""


def _resolved_people(resolved: Payload) -> tuple[Person, ...]:
    members = resolved.get("members", {})
    return tuple(
        _person_in(user, members.get(key)) for key, user in resolved.get("users", {}).items()
    )
