"""Word Poker, the Discord bot."""

__version__ = "1.2.0"
