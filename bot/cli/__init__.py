"""The terminal: `wordpoker` and its subcommands. Heavy imports wait until they are needed."""
