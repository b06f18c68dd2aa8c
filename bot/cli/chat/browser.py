"""The chat as a web page on this machine."""

import asyncio
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import discord
import simcord

from bot.cli.chat.live_page import make_live
from bot.cli.chat.room import Room, open_room
from bot.hosting.errors import SetupError
from bot.servers.languages import spoken


async def serve_page(
    messages: Sequence[str], port: int | None, simulated: int, language: str
) -> None:
    async with open_room(simulated=simulated, language=language) as room:
        for message in messages:
            await room.players["alice"].send(room.channel, message)
        try:
            async with page_of(room, port) as page:
                print(page.url, flush=True)
                print("Open that address to play as alice or bob. Ctrl-C ends.", file=sys.stderr)
                await page.wait_closed()
        except (OSError, simcord.SetupError) as error:
            raise SetupError(
                f"The page could not be served ({error}). Try another --port."
            ) from None


@asynccontextmanager
async def page_of(room: Room, port: int | None = None) -> AsyncIterator["simcord.Preview"]:
    viewers = [room.players["alice"], room.players["bob"]]
    locales = (each.value for each in discord.Locale if spoken(each.value) == room.language)
    page = room.env.preview(
        room.channel, viewers=viewers, layout="channel", port=port, locale=next(locales, "en-US")
    )
    make_live(page, room)
    async with page:
        clock = asyncio.create_task(room.run_clock(page.refresh))
        try:
            yield page
        finally:
            clock.cancel()
