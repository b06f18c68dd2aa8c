"""Messages and interactions, turned into requests."""

from collections.abc import Mapping
from typing import Any

import discord

from bot.commands.request import Request
from bot.commands.services import Services
from bot.games.people import Person, Place
from bot.gateway.permissions import rights_from
from bot.render.text import Usage

SLASH = Usage("/poker", needs_verb=True)


def from_message(message: discord.Message, text: str, usage: Usage, services: Services) -> Request:
    author, channel, server = message.author, message.channel, message.guild
    return Request(
        message.id,
        _person(author),
        Place(channel.id, server.id if server else None, _parent_of(channel), alone=server is None),
        services.clock(),
        usage,
        services,
        text,
        mentions=tuple(map(_person, message.mentions)),
        can_manage=lambda: (
            isinstance(author, discord.Member) and author.guild_permissions.manage_guild
        ),
        can_be_private=server is None,
    )


def from_interaction(interaction: discord.Interaction, usage: Usage, services: Services) -> Request:
    """Return the request in a slash command, a button or a form, with a form's answer as text."""
    data: Mapping[str, Any] = interaction.data or {}
    channel = interaction.channel
    # Where a person has installed the app and the server has not, the bot is not a member.
    server = interaction.client.get_guild(interaction.guild_id or 0)
    alone = interaction.context.dm_channel
    can_post = rights_from(interaction.app_permissions, channel).send if server else alone
    return Request(
        interaction.id,
        _person(interaction.user),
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


def _person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.bot)


def _parent_of(channel: object) -> int | None:
    return channel.parent_id if isinstance(channel, discord.Thread) else None


def _form_answer(data: Mapping[str, Any]) -> str:
    for row in data.get("components", ()):
        for field in row.get("components") or [row.get("component", {})]:
            if "value" in field:
                return str(field["value"])
    return ""


def _resolved_people(resolved: Mapping[str, Any]) -> tuple[Person, ...]:
    members = resolved.get("members", {})
    return tuple(
        Person(
            int(key),
            members.get(key, {}).get("nick") or user.get("global_name") or user["username"],
            user.get("bot", False),
        )
        for key, user in resolved.get("users", {}).items()
    )
