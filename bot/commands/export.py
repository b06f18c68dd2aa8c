"""`!poker export`: a person's own data, in private."""

import asyncio
import gzip
import json
from collections.abc import Mapping
from typing import Any

from bot.commands.access import require_asker
from bot.commands.command import Command
from bot.commands.request import Request
from bot.render import options
from bot.render.reply import Download, Reply
from bot.storage import personal

LARGEST_PLAIN_FILE = 8 << 20  # Discord takes 10 MiB.


async def export(request: Request) -> Reply:
    if not request.can_be_private:
        return options.in_private(f"export:{request.author.id}")
    data = await request.services.database.read(personal.export, request.author.id)
    return options.export(await asyncio.to_thread(_file_of, data))


async def export_on_press(request: Request, asker_id: str) -> Reply:
    require_asker(request, asker_id)
    return await export(request)


def _file_of(data: Mapping[str, list[dict[str, Any]]]) -> Download:
    # Ids are written as text, because many JSON readers round numbers of their size.
    safe = {
        name: [{k: str(v) if v and k.endswith("id") else v for k, v in row.items()} for row in rows]
        for name, rows in data.items()
    }
    content = json.dumps(safe, indent=1, ensure_ascii=False, default=str).encode()
    if len(content) > LARGEST_PLAIN_FILE:
        return Download("wordpoker.json.gz", gzip.compress(content))
    return Download("wordpoker.json", content)


COMMAND = Command(
    "export",
    "Get a private copy of your data",
    export,
    section="More",
    actions={"export": export_on_press},
    anywhere=True,
    private=True,
)
