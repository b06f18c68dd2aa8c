"""Making simcord's page a live chat. This is the one file that uses simcord's private names.

The page is made for snapshots: each tab stands still until it is refreshed, and it turns down an
action if there has been a refresh since the tab last looked.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import simcord
from aiohttp import web

from bot.cli.chat.room import Room

_SCRIPT = Path(__file__).with_name("page.js")


def make_live(page: simcord.Preview, room: Room) -> None:
    """Have every action refresh every tab, and add a script. Call this before the page starts."""
    act, serve = page._action, page._server._static

    async def act_and_refresh(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with room.lock:
            await room.run_due_work()
            # Safe, since a button is named by its action: one that has gone is not found.
            current = {**body, "published_revision": page._get_page(context_id).revision}
            result = await act(context_id, current)
            await room.run_due_work()
            if page._active:
                await page.refresh()
            return result

    async def serve_with_script(request: web.Request) -> web.Response:
        response: web.Response = await serve(request)
        if request.path == "/app.js":
            script = _SCRIPT.read_text("utf-8").replace("LOCALE", page.locale)
            response.text = f"{response.text}{script}"
        return response

    page._action = act_and_refresh  # type: ignore[method-assign]
    page._server._static = serve_with_script  # type: ignore[method-assign]
