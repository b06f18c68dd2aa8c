"""What each of discord.py's internals gains: the bot, in turns with itself on the public call."""

import asyncio
import sys
from collections.abc import Callable
from typing import Any

import discord

from benchmarks.report import Report
from benchmarks.speed import commands_a_second, cpu_microseconds_a_chat_line, ratio
from benchmarks.stage import stage
from bot.__main__ import main as run_bot
from bot.gateway import internals


def hear_messages(client: discord.Client, hear: Callable[[Any], None]) -> None:
    @client.event
    async def on_message(message: discord.Message) -> None:
        payload = {
            "id": message.id,
            "type": message.type.value,
            "content": message.content,
            "channel_id": message.channel.id,
            "guild_id": message.guild and message.guild.id,
            "author": {"id": message.author.id, "username": message.author.display_name},
            "mentions": [],
        }
        hear(payload)


async def send_by_channel(client: discord.Client, channel_id: int, **parts: Any) -> Any:
    answers = parts.pop("message_reference")["message_id"]
    reference = discord.MessageReference(message_id=answers, channel_id=channel_id)
    channel = client.get_partial_messageable(channel_id)
    sent = await channel.send(reference=reference, suppress_embeds=True, **parts)
    return {"id": sent.id, "content": sent.content}


PUBLIC = {"hear_payloads": hear_messages, "send_message": send_by_channel}


async def main() -> None:
    report = Report()
    for name in PUBLIC:
        program = (sys.executable, "-m", "benchmarks.internals", name)
        async with stage() as ours, stage(program=program) as public:
            report.at_least(
                f"{name}: throughput", await ratio(commands_a_second, ours, public), 1, "×"
            )
            if name == "hear_payloads":
                chat = await ratio(cpu_microseconds_a_chat_line, ours, public)
                report.at_most(f"{name}: chat", chat, 1, "×")
    report.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        name = sys.argv.pop()
        setattr(internals, name, PUBLIC[name])
        run_bot()
    else:
        asyncio.run(main())
