"""The chat as a conversation in the terminal."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator, Sequence

import simcord

from bot.cli.chat.conversation import GUIDE, ChatError, Conversation
from bot.cli.chat.room import open_room
from bot.cli.standard_input import require_stdin, stdin_lines


async def run_chat(messages: Sequence[str], simulated: int, language: str) -> bool:
    """Send the messages, or else each line of input, and return whether all succeeded."""
    interactive = not messages and require_stdin().isatty()
    succeeded = True
    async with open_room(simulated=simulated, language=language) as room:
        conversation = Conversation(room)

        def prompt() -> None:
            if interactive:
                print(conversation.prompt, end="", flush=True)

        async def show_updates() -> None:
            if await conversation.show_updates(lead="\r" if interactive else ""):
                prompt()

        if interactive:
            print(GUIDE)
        clock = asyncio.create_task(room.run_clock(show_updates))
        prompt()
        async for line in _lines(messages):
            if line.strip() == ":quit":
                break
            async with room.lock:
                try:
                    await conversation.enter(line.strip())
                except (ChatError, simcord.SetupError, simcord.BackendError) as error:
                    print(error, file=sys.stderr)
                    succeeded = interactive
            prompt()
        clock.cancel()
    return succeeded


async def _lines(messages: Sequence[str]) -> AsyncIterator[str]:
    if messages:
        for message in messages:
            yield message
        return
    loop = asyncio.get_running_loop()
    queue: asyncio.Queue[str | None] = asyncio.Queue()

    def read() -> None:
        for line in stdin_lines():
            loop.call_soon_threadsafe(queue.put_nowait, line)
        loop.call_soon_threadsafe(queue.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    while (line := await queue.get()) is not None:
        yield line
