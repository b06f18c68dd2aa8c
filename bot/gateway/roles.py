"""Checking that the champion's role is safe to give, and giving or removing it."""

import logging

import discord

from bot.gateway import failures
from bot.gateway.targets import REQUEST_FAILURES
from bot.messaging.gateway import RoleFault, RoleProblem
from bot.messaging.reply import Outcome

log = logging.getLogger(__name__)

PERKS = discord.Permissions(
    add_reactions=True,
    attach_files=True,
    change_nickname=True,
    embed_links=True,
    external_emojis=True,
    external_stickers=True,
    send_polls=True,
    send_voice_messages=True,
    stream=True,
    use_external_sounds=True,
    use_soundboard=True,
    use_voice_activation=True,
)
"""All that the role may grant beyond what @everyone has.

Otherwise winning a game, or Manage Server, would be a way to any power that the bot can give.
"""
_CLIENT_NAMES = {"read_messages": "view_channel", "manage_guild": "manage_server"}


def fault_of(server: discord.Guild | None, role_id: int) -> RoleFault | None:
    role = server.get_role(role_id) if server else None
    if server is None or role is None:
        return RoleFault(RoleProblem.UNKNOWN)
    if role.managed or role.is_default():
        return RoleFault(RoleProblem.NOT_ASSIGNABLE)
    everyone = server.default_role
    if powers := _powers_in(role.permissions, everyone.permissions):
        return RoleFault(RoleProblem.POWERFUL, powers)
    for channel in server.channels:
        allowed, _ = channel.overwrites_for(role).pair()
        if allowed.value and (powers := _powers_in(allowed, _everyones_in(channel))):
            return RoleFault(RoleProblem.POWERFUL, powers, channel.id)
    if not server.me.guild_permissions.manage_roles:
        return RoleFault(RoleProblem.NO_PERMISSION)
    return RoleFault(RoleProblem.TOO_HIGH) if role >= server.me.top_role else None


def _everyones_in(channel: discord.abc.GuildChannel) -> discord.Permissions:
    # Not `permissions_for`, which leaves out the voice permissions in a text channel.
    everyone = channel.guild.default_role
    allowed, denied = channel.overwrites_for(everyone).pair()
    return everyone.permissions & ~denied | allowed


def _powers_in(granted: discord.Permissions, everyones: discord.Permissions) -> tuple[str, ...]:
    """Return the names of permissions beyond `PERKS` and @everyone's, or unknown bits in hex."""
    extra = discord.Permissions(granted.value & ~everyones.value & ~PERKS.value)
    names = (_CLIENT_NAMES.get(name, name) for name, is_granted in extra if is_granted)
    known = tuple(name.replace("_", " ").title() for name in names)
    return known or (f"{extra.value:#x}",) * bool(extra.value)


async def set_role(
    server: discord.Guild | None, person_id: int, role_id: int, held: bool
) -> Outcome:
    if server is None:
        return Outcome.REFUSED
    if failures.ADDRESS_BAN.is_in_force:
        return Outcome.FAILED
    try:
        member = await server.fetch_member(person_id)
        change = member.add_roles if held else member.remove_roles
        await change(discord.Object(role_id), reason="The season's champion")
    except REQUEST_FAILURES as error:
        log.warning("A champion's role was not moved (%s: %s)", type(error).__name__, error)
        return failures.outcome_of(error)
    return Outcome.SENT
