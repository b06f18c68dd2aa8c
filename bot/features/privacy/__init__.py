"""`!poker export` and `!poker forget`, and erasing the servers that have removed the bot."""
