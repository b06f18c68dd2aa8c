"""discord.py: messages, slash commands, buttons and forms become requests; replies are sent."""
