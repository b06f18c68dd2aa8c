"""Drawing, off the event loop. A picture that cannot be had soon is left out."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore

from bot.pictures.scenes import Scene

log = logging.getLogger(__name__)

LONGEST_QUEUE = 12

_THREAD = ThreadPoolExecutor(1, "pictures")
"""One picture at a time: in a burst of reveals, more threads would take the CPU from moves."""
_PLACES = BoundedSemaphore(LONGEST_QUEUE)


async def draw(scene: Scene) -> bytes | None:
    if not _PLACES.acquire(blocking=False):
        return None
    try:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, png_of, scene)
    except Exception:
        log.exception("A picture could not be drawn, so the reply goes without it")
        return None
    finally:
        _PLACES.release()


def png_of(scene: Scene) -> bytes:
    from bot.pictures import drawing  # Pillow waits until a picture is wanted.

    return drawing.draw(scene)
