"""Drawing, off the event loop. When the queue is full, a reply goes without its picture."""

import asyncio
import logging
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore

from bot.pictures.scenes import Scene, Tiles

log = logging.getLogger(__name__)

LONGEST_QUEUE = 12
MOST_KEPT = 1_000
"""Hold'em uploads the same tiles after every bet, so this many drawings of tiles are kept."""

_THREAD = ThreadPoolExecutor(1, "pictures")
"""One picture at a time: in a burst of reveals, more threads would take the CPU from moves."""
_SLOTS = BoundedSemaphore(LONGEST_QUEUE)
_KEPT: OrderedDict[Tiles, bytes] = OrderedDict()


async def draw(scene: Scene) -> bytes | None:
    """Return the scene as a PNG, or None if the queue is full or the drawing fails."""
    if not isinstance(scene, Tiles):
        return await _draw_afresh(scene)
    if png := _KEPT.pop(scene, None) or await _draw_afresh(scene):
        _KEPT[scene] = png
        if len(_KEPT) > MOST_KEPT:
            _KEPT.popitem(last=False)
    return png


async def _draw_afresh(scene: Scene) -> bytes | None:
    if not _SLOTS.acquire(blocking=False):
        return None
    try:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, png_of, scene)
    except Exception:
        log.exception("A picture could not be drawn, so the reply goes without it")
        return None
    finally:
        _SLOTS.release()


def png_of(scene: Scene) -> bytes:
    from bot.pictures import drawing  # Pillow is loaded for the first picture.

    return drawing.draw(scene)
