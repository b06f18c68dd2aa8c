"""A relay on 127.0.0.1 in front of PostgreSQL, which can hang with its connections open."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


@asynccontextmanager
async def relayed(url):
    """Yield the relay's URL, and an event that lets bytes through while it is set."""
    real, flowing, tasks = urlsplit(url), asyncio.Event(), set()
    flowing.set()

    async def pump(reader, writer):
        with suppress(ConnectionError):
            while chunk := await reader.read(1 << 16):
                await flowing.wait()
                writer.write(chunk)
        writer.close()

    async def relay(reader, writer):
        tasks.add(asyncio.current_task())
        far_reader, far_writer = await asyncio.open_connection(real.hostname, real.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(pump(reader, far_writer), pump(far_reader, writer))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    login = real.netloc.rpartition("@")[0]
    try:
        port = server.sockets[0].getsockname()[1]
        yield real._replace(netloc=f"{login}@127.0.0.1:{port}").geturl(), flowing
    finally:
        server.close()
        for task in tasks:
            task.cancel()
