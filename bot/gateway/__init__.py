"""discord.py: messages, slash commands, buttons and forms become requests; replies are sent."""

import discord

# The bot has no use for voice, so the missing voice libraries are not worth a warning.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
