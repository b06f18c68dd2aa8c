"""What the bot says and shows about real cards."""
