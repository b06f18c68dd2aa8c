"""`/healthz`, for a platform that watches a port."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager

from aiohttp import web

from bot.hosting.errors import SetupError

PING_TIMEOUT_SECONDS = 2


@asynccontextmanager
async def health_page(
    port: int,
    database_answers: Callable[[], Coroutine[None, None, bool]],
    connected: Callable[[], bool],
) -> AsyncIterator[None]:
    """Answer 200 while the gateway and the database are both up, and 503 otherwise."""
    ping: asyncio.Task[bool] | None = None

    async def report(_: web.Request) -> web.Response:
        nonlocal ping
        # One ping at a time, never cancelled: a stuck database must not collect more.
        if ping is None or ping.done():
            ping = asyncio.create_task(database_answers())
        answered, _pending = await asyncio.wait([ping], timeout=PING_TIMEOUT_SECONDS)
        parts = {"gateway": connected(), "database": any(task.result() for task in answered)}
        body = {name: "up" if up else "down" for name, up in parts.items()}
        return web.json_response(body, status=200 if all(parts.values()) else 503)

    app = web.Application()
    app.router.add_get("/healthz", report)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, port=port).start()
        except OSError as error:
            fix = "Choose another PORT, or unset it."
            raise SetupError(f"Port {port} cannot be opened ({error.strerror}). {fix}") from None
        yield
    finally:
        await runner.cleanup()
