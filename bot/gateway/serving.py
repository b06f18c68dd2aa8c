"""The life of a connected bot: logging in, running, and stopping cleanly."""

import asyncio
import gc
import logging
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager

import discord

from bot.database.transactions import as_setup_errors, open_database
from bot.gateway import rate_limits
from bot.gateway.client import WordPoker
from bot.gateway.permissions import INTENT_FIX, may_read_messages
from bot.gateway.targets import REQUEST_FAILURES
from bot.hosting.errors import SetupError
from bot.hosting.settings import TOKEN_FIX, Settings

log = logging.getLogger(__name__)

DRAIN_SECONDS = 3

_LOGIN_FAILURES = (discord.GatewayNotFound, *REQUEST_FAILURES)


async def serve(settings: Settings) -> None:
    """Run the bot until this task is cancelled, then finish the replies under way."""
    token, read_messages = settings.require_token(), True
    async with open_database(settings.database) as database, AsyncExitStack() as stack:
        client = WordPoker(settings, database)
        if settings.port is not None:
            from bot.hosting.health import health_page  # aiohttp's server takes 3 MB.

            page = health_page(settings.port, database.answers, lambda: client.connected)
            await stack.enter_async_context(page)
        with plain_errors(), as_setup_errors():
            while True:
                try:
                    return await _run(client, token)
                except discord.PrivilegedIntentsRequired:
                    if not read_messages:
                        raise
                    log.warning(INTENT_FIX)
                    read_messages = False
                except _LOGIN_FAILURES as error:
                    if (wait := rate_limits.wait_asked_by(error)) is None:
                        raise
                    # After an exit the platform would restart the bot, which prolongs the limit.
                    log.warning("%s Waiting it out.", rate_limits.explained(wait))
                    await asyncio.sleep(wait.total_seconds())
                client = WordPoker(settings, database, read_messages)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn a failure to reach Discord into a sentence for the owner."""
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(f"Discord rejected DISCORD_TOKEN. {TOKEN_FIX}") from None
    except discord.ConnectionClosed as error:
        fix = TOKEN_FIX if error.code == 4004 else "Check SHARD_COUNT and SHARD_IDS, or unset them."
        raise SetupError(f"Discord closed the connection with code {error.code}. {fix}") from None
    except _LOGIN_FAILURES as error:
        if (wait := rate_limits.wait_asked_by(error)) is not None:
            raise SetupError(f"{rate_limits.explained(wait)} Try again then.") from None
        raise SetupError(
            f"Discord could not be reached ({type(error).__name__}). "
            "Check this machine's network and https://discordstatus.com, then start again."
        ) from None


async def _run(client: WordPoker, token: str) -> None:
    async with client:
        await client.login(token)
        if client.intents.message_content and not may_read_messages(client.application_flags):
            # Asking anyway would spend one of the day's limited connections on a refusal.
            raise discord.PrivilegedIntentsRequired(None)
        # Start-up's objects live for ever and a request leaves no cycles, so collect rarely.
        gc.freeze()
        gc.set_threshold(10_000)
        connection = asyncio.create_task(client.connect())
        scheduling = asyncio.create_task(client.app.scheduler.run())
        with client.app.metrics.counting_errors():
            try:
                await asyncio.shield(connection)
            except asyncio.CancelledError:
                log.info("Stopping")
                raise
            finally:
                scheduling.cancel()
                await client.drain(DRAIN_SECONDS)
                connection.cancel()
