"""What the bot says and shows: Markdown, wording and pictures."""
