"""Letting a person post a private game's result once in each channel."""

from collections.abc import Mapping

from sqlalchemy import Connection, Table, select

from bot.database.dialects import insert_new
from bot.database.personal_data import erase
from bot.database.transactions import Database
from bot.messaging.reply import Outcome, Receipt
from bot.messaging.request import Request


async def claim(
    database: Database, shares: Table, result: Mapping[str, int | str], request: Request
) -> bool:
    """Return whether this request is the author's first to share a result in its channel.

    `result` has the columns of `shares` that name the result. If the request's reply is not
    sent, the claim is given up, so that the author can try again.
    """
    place, player_id = request.place, request.author.id
    share = {**result, "player_id": player_id, "channel_id": place.channel_id}

    def insert(connection: Connection) -> bool:
        by = {"server_id": place.server_id, "request_id": request.id}
        connection.execute(insert_new(connection, shares), share | by)
        ours = select(shares).filter_by(request_id=request.id, **share)
        return connection.execute(ours).first() is not None

    def release(connection: Connection) -> None:
        erase(connection, shares, player_id=player_id, request_id=request.id)

    async def allow_another_try(receipt: Receipt) -> None:
        if receipt.outcome is not Outcome.SENT:
            await database.write(release)

    if is_first := await database.write(insert):
        request.afterwards(allow_another_try)
    return is_first
