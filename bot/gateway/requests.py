"""Messages and interactions, turned into requests."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.commands.request import Request
from bot.commands.services import Services
from bot.games.people import Person, Place
from bot.gateway.permissions import manages, rights_from
from bot.gateway.targets import Channel
from bot.render.text import Usage

Payload = Mapping[str, Any]

SLASH = Usage("/poker", needs_verb=True)


def from_message(
    message: Payload, channel: Channel, text: str, usage: Usage, services: Services
) -> Request:
    """Return the request in a message, as Discord's gateway sent it."""
    server_id = int(message["guild_id"]) if message.get("guild_id") else None
    author = _person_in(message["author"], message.get("member"))
    return Request(
        int(message["id"]),
        author,
        Place(channel.id, server_id, _parent_of(channel), alone=server_id is None),
        services.clock(),
        usage,
        services,
        text,
        mentions=tuple([_person_in(user, user.get("member")) for user in message["mentions"]]),
        can_manage=lambda: manages(channel.guild, author.id, message["member"]["roles"]),
        can_be_private=server_id is None,
    )


def from_interaction(interaction: discord.Interaction, usage: Usage, services: Services) -> Request:
    """Return the request in a slash command, a button or a form, with a form's answer as text."""
    data: Payload = interaction.data or {}
    channel = interaction.channel
    # Where a person has installed the app and the server has not, the bot is not a member.
    server = interaction.client.get_guild(interaction.guild_id or 0)
    alone = interaction.context.dm_channel
    can_post = rights_from(interaction.app_permissions, channel).send if server else alone
    return Request(
        interaction.id,
        Person(interaction.user.id, interaction.user.display_name),
        Place(
            interaction.channel_id or 0,
            server.id if server else None,
            _parent_of(channel),
            can_post,
            alone,
        ),
        services.clock(),
        usage if can_post else SLASH,
        services,
        _form_answer(data),
        mentions=_resolved_people(data.get("resolved", {})),
        can_manage=lambda: interaction.permissions.manage_guild,
        can_be_private=True,
    )


def _person_in(user: Payload, member: Payload | None) -> Person:
    name = (member and member.get("nick")) or user.get("global_name") or user["username"]
    return Person(int(user["id"]), name, user.get("bot", False))


def _parent_of(channel: object) -> int | None:
    return channel.parent_id if isinstance(channel, discord.Thread) else None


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
