"""The Discord permissions that the bot asks for, and those that it has in a given channel."""

from collections.abc import Iterable
from typing import NamedTuple

import discord

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    read_message_history=True,
    attach_files=True,
    add_reactions=True,
)

INTENT_FIX = (
    "The Message Content intent is off, so in servers only slash commands and mentions of the "
    "bot itself, not of its role, work. "
    "To switch it on, open https://discord.com/developers/applications, choose your app, then "
    "Bot, Privileged Gateway Intents and Message Content Intent. Save, and restart the bot."
)


class Rights(NamedTuple):
    send: bool = True
    reply: bool = True
    attach: bool = True
    react: bool = True


_EVERY_RIGHT = Rights()
_MOST_CACHED = 5_000


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def may_read_messages(flags: discord.ApplicationFlags) -> bool:
    return flags.gateway_message_content or flags.gateway_message_content_limited


def _rights_from(granted: discord.Permissions, channel: object) -> Rights:
    in_thread = isinstance(channel, (discord.Thread, discord.ForumChannel))
    send = granted.send_messages_in_threads if in_thread else granted.send_messages
    if isinstance(channel, discord.Thread) and channel.locked:
        send &= granted.manage_threads
    elif type(channel) in (discord.VoiceChannel, discord.StageChannel):  # `isinstance` takes 2 µs.
        send &= granted.connect
    reply = granted.read_message_history
    react = reply and granted.add_reactions
    return Rights(granted.view_channel and send, reply, granted.attach_files, react)


def may_post(granted: discord.Permissions, channel: object) -> bool:
    """Return whether the bot can post where an interaction came from, with these permissions."""
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        members = (channel.me, *channel.members)
        if not any(each and each.id == channel.guild.me.id for each in members):
            return False
    return _rights_from(granted, channel).send


def is_forced_private(granted: discord.Permissions, channel: object) -> bool:
    """Return whether Discord forces a user-installed app's answers to be private here."""
    in_thread = isinstance(channel, discord.Thread)
    send = granted.send_messages_in_threads if in_thread else granted.send_messages
    return not (send and granted.use_external_apps)


def rights_in(channel: object) -> Rights:
    """Return the bot's rights in a channel, or all rights if the cache cannot tell."""
    if not isinstance(channel, (discord.abc.GuildChannel, discord.Thread)):
        return Rights()
    me: discord.Member | None = channel.guild.me
    if me is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return Rights()
    return _rights_from(channel.permissions_for(me), channel)


class RightsCache:
    """`rights_in`, remembering the channels in which the bot lacks nothing.

    A restriction is never remembered, because a time-out ends without an event.
    """

    def __init__(self) -> None:
        self._unrestricted: set[int] = set()

    def in_channel(self, channel: discord.abc.Snowflake) -> Rights:
        if channel.id in self._unrestricted:
            return _EVERY_RIGHT
        rights = rights_in(channel)
        if rights == _EVERY_RIGHT and len(self._unrestricted) < _MOST_CACHED:
            self._unrestricted.add(channel.id)
        return rights

    def note(self, event: str) -> None:
        """Forget every channel if this discord.py event may have changed a permission."""
        if event.startswith(("guild_", "member_", "thread_", "shard_")):
            self._unrestricted.clear()


def manages(server: discord.Guild | None, person_id: int, role_ids: Iterable[str]) -> bool:
    """Return whether a member with these roles has Manage Server."""
    if server is None:
        return False
    roles = filter(None, map(server.get_role, (server.id, *map(int, role_ids))))
    return person_id == server.owner_id or any(
        role.permissions.manage_guild or role.permissions.administrator for role in roles
    )
