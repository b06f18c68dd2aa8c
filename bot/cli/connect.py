"""`wordpoker` with no arguments: connect to Discord and serve until a signal."""

import asyncio
import logging
import sys
from contextlib import suppress

from bot import __version__
from bot.hosting.errors import SetupError
from bot.hosting.logs import start_logging
from bot.hosting.settings import Settings
from bot.hosting.signals import StopSignal
from scoring import BadWordFile

log = logging.getLogger(__name__)


def connect(stop: StopSignal) -> None:
    try:
        settings = Settings.load()
        settings.require_token()
        settings.require_lasting_disk()
        start_logging(settings.log_level, settings.secrets)
        log.info("Word Poker %s is starting", __version__)
        with asyncio.Runner(loop_factory=_new_loop) as runner:
            runner.run(_until_stopped(settings, stop))
    except (SetupError, BadWordFile) as error:
        sys.exit(str(error))
    except Exception:
        log.exception("The bot crashed")  # Through the log, which hides secrets.
        sys.exit(1)


def _new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()  # psycopg runs on threads, so any loop will do.
    import uvloop  # The event loop is much of the cost of each command and line of chat.

    return uvloop.new_event_loop()


async def _until_stopped(settings: Settings, stop: StopSignal) -> None:
    from bot.gateway.serving import serve

    loop = asyncio.get_running_loop()
    serving = asyncio.create_task(serve(settings))
    stop.on_stop = lambda: loop.call_soon_threadsafe(serving.cancel)
    try:
        with suppress(asyncio.CancelledError):
            await serving
    finally:
        stop.ignore()
    log.info("Stopped")
