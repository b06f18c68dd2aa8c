"""The peer: the least that discord.py can do, with the same intents and caches as Word Poker."""

import os

import discord

intents = discord.Intents(guilds=True, messages=True, message_content=True)
client = discord.Client(intents=intents, max_messages=None)


@client.event
async def on_ready() -> None:
    print("Connected as a bare bot", flush=True)


@client.event
async def on_message(message: discord.Message) -> None:
    if message.content.startswith("!poker"):
        await message.reply("wins")


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
