"""The one role that the bot may be asked to hand on."""

import logging

import discord

from bot.gateway.targets import REQUEST_FAILURES
from bot.messaging.gateway import RoleFault
from bot.messaging.reply import Outcome

log = logging.getLogger(__name__)


def fault_of(server: discord.Guild | None, role_id: int) -> RoleFault | None:
    role = server.get_role(role_id) if server else None
    if server is None or role is None:
        return RoleFault.UNKNOWN
    if role.managed or role.is_default():
        return RoleFault.NOT_ASSIGNABLE
    # Otherwise Manage Server would be a way to get any power that the bot can give.
    if role.permissions.value & discord.Permissions.elevated().value:
        return RoleFault.POWERFUL
    if not server.me.guild_permissions.manage_roles:
        return RoleFault.NO_PERMISSION
    return RoleFault.TOO_HIGH if role >= server.me.top_role else None


async def set_role(
    server: discord.Guild | None, person_id: int, role_id: int, held: bool
) -> Outcome:
    if server is None:
        return Outcome.REFUSED
    try:
        member = await server.fetch_member(person_id)
        change = member.add_roles if held else member.remove_roles
        await change(discord.Object(role_id), reason="Word Poker's season champion")
    except REQUEST_FAILURES as error:
        log.warning("A champion's role was not moved (%s: %s)", type(error).__name__, error)
        refused = isinstance(error, discord.Forbidden | discord.NotFound)
        return Outcome.REFUSED if refused else Outcome.FAILED
    return Outcome.SENT
