"""Word Poker, the Discord bot."""
