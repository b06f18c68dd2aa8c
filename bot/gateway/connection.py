"""The `Gateway` that the rest of the bot is given, over a discord.py client."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime

import discord

from bot.database.shards import Shards
from bot.gateway import roles, targets
from bot.gateway.closed_dms import ClosedDMs
from bot.gateway.edit_tokens import EditTokens
from bot.gateway.heartbeat import Heartbeat
from bot.gateway.permissions import invite_link, rights_in
from bot.gateway.sending import send
from bot.gateway.traffic import Traffic
from bot.messaging.gateway import Reach, RoleFault
from bot.messaging.people import Person, Place
from bot.messaging.reply import Outcome, Receipt, Reply


class Connection:
    """Posts, edits and looks things up on Discord, for code that must not import discord.py."""

    def __init__(
        self,
        client: discord.AutoShardedClient,
        closed_dms: ClosedDMs,
        tokens: EditTokens,
        traffic: Traffic,
    ) -> None:
        self._client, self._closed_dms, self._tokens = client, closed_dms, tokens
        self._traffic = traffic
        self.online: set[int] = set()
        self.heartbeats: dict[int, Heartbeat] = defaultdict(Heartbeat)

    @property
    def me(self) -> Person:
        user = self._client.user
        assert user
        return Person(user.id, user.display_name, is_bot=True)

    def me_in(self, server_id: int | None) -> Person:
        server = self._client.get_guild(server_id or 0)
        member: discord.Member | None = server.me if server else None
        return self.me._replace(name=member.nick) if member and member.nick else self.me

    @property
    def install_link(self) -> str:
        assert self._client.application_id
        return invite_link(self._client.application_id)

    @property
    def is_public(self) -> bool:
        return self._client.application is None or self._client.application.bot_public

    @property
    def shards(self) -> Shards:
        return Shards(frozenset(self.online), self._client.shard_count or 1)

    def servers(self) -> Collection[int]:
        return [server.id for server in self._client.guilds if server.shard_id in self.online]

    def channels(self, server_id: int) -> Mapping[int, Reach]:
        server = self._client.get_guild(server_id)
        return {
            channel.id: _reach(channel)
            for channel in ((*server.channels, *server.threads) if server else ())
            if not isinstance(channel, discord.CategoryChannel)
        }

    async def is_deleted(self, channel_id: int) -> bool:
        try:
            await self._client.fetch_channel(channel_id)
        except targets.REQUEST_FAILURES as error:
            return isinstance(error, discord.NotFound)
        return False

    async def post(
        self, place: Place, reply: Reply, key: str, tried_since: datetime | None = None
    ) -> Receipt:
        target = targets.NewMessage(
            self._client, self._channel(place), key, tried_since=tried_since
        )
        self._traffic.note()
        receipt = await send(target, reply)
        if place.server_id is None and receipt.outcome is Outcome.REFUSED:
            self._closed_dms.refused(place.channel_id)
        return receipt

    async def whisper(
        self, person_id: int, reply: Reply, key: str, tried_since: datetime | None = None
    ) -> Receipt:
        self._traffic.note()
        return await send(targets.DirectMessage(self._client, person_id, key, tried_since), reply)

    async def edit(self, place: Place, message_id: int, reply: Reply) -> Receipt:
        if through_token := self._tokens.of(message_id):
            if (receipt := await send(through_token, reply)).outcome is Outcome.SENT:
                return receipt
            self._tokens.drop(message_id)
        self._traffic.note()
        return await send(targets.Edit(self._channel(place), message_id), reply)

    def locale_of(self, server_id: int) -> str:
        server = self._client.get_guild(server_id)
        return server.preferred_locale.value if server else ""

    def role_fault(self, server_id: int, role_id: int) -> RoleFault | None:
        return roles.fault_of(self._client.get_guild(server_id), role_id)

    async def set_role(self, server_id: int, person_id: int, role_id: int, held: bool) -> Outcome:
        return await roles.set_role(self._client.get_guild(server_id), person_id, role_id, held)

    async def has_heard_all(self, shard_id: int) -> bool:
        shard = self._client.get_shard(shard_id)
        return shard is not None and await self.heartbeats[shard_id].has_heard_all(shard)

    def _channel(self, place: Place) -> targets.Channel:
        return targets.channel_of(self._client, place.channel_id, place.server_id)


def _reach(channel: object) -> Reach:
    if not rights_in(channel).send:
        return Reach.NONE
    return Reach.CHANNEL if isinstance(channel, targets.Channel) else Reach.THREADS
