"""Messages that nobody asked for just now: reveals, edits to offers, and DMs."""

from collections.abc import Mapping

import discord

from bot.commands.courier import Receipt
from bot.games.people import Person, Place
from bot.gateway import pulse
from bot.gateway.outbox import send
from bot.gateway.permissions import rights_in
from bot.gateway.targets import Channel, DirectMessage, Edit, NewMessage, channel_of
from bot.render.reply import Reply


class DiscordCourier:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client

    @property
    def me(self) -> Person:
        user = self._client.user
        assert user
        return Person(user.id, user.display_name, is_bot=True)

    async def post(self, place: Place, reply: Reply, key: str) -> Receipt:
        return await send(NewMessage(self._client, self._channel(place), key), reply)

    async def whisper(self, person_id: int, reply: Reply, key: str) -> Receipt:
        return await send(DirectMessage(self._client, person_id, key), reply)

    async def edit(self, place: Place, message_id: int, reply: Reply) -> Receipt:
        return await send(Edit(self._channel(place), message_id), reply)

    async def is_hearing(self) -> bool:
        return await pulse.is_hearing(self._client)

    def channels(self, server_id: int) -> Mapping[int, bool]:
        server = self._client.get_guild(server_id)
        return {
            channel.id: isinstance(channel, Channel) and rights_in(channel).send
            for channel in ((*server.channels, *server.threads) if server else ())
            if not isinstance(channel, discord.CategoryChannel)
        }

    def _channel(self, place: Place) -> Channel:
        return channel_of(self._client, place.channel_id, place.server_id)
