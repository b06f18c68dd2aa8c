"""A time limit on each request to Discord. discord.py has none short of five minutes.

Cancelling the call instead would cut short its waits on a rate limit, and one cancelled during a
global limit leaves discord.py waiting for ever.
"""

import asyncio
from typing import Any

import aiohttp
from aiohttp.connector import Connection

MESSAGE_SECONDS = 3.0
"""The limit for a POST or PATCH. It is short since sends queue, and a nonce makes retries safe."""
OTHER_SECONDS = 15.0
SLOWEST_BYTES_A_SECOND = 500_000

_CONNECTING = aiohttp.ClientTimeout(connect=5)


class TimeoutConnector(aiohttp.TCPConnector):
    """Aborts a connection whose response is overdue. The request fails as a lost connection."""

    def __init__(self) -> None:
        super().__init__(limit=0)

    async def connect(
        self, req: aiohttp.ClientRequest, traces: list[Any], timeout: aiohttp.ClientTimeout
    ) -> Connection:
        connection = await super().connect(req, traces, _CONNECTING)
        if connection.transport and aiohttp.hdrs.UPGRADE not in req.headers:
            seconds = MESSAGE_SECONDS if req.method in ("POST", "PATCH") else OTHER_SECONDS
            seconds += int(req.headers.get(aiohttp.hdrs.CONTENT_LENGTH, 0)) / SLOWEST_BYTES_A_SECOND
            overdue = asyncio.get_running_loop().call_later(seconds, connection.transport.abort)
            connection.add_callback(overdue.cancel)
        return connection
