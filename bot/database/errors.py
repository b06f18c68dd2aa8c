"""The errors that replace the database drivers' own."""

from bot.hosting.errors import WordPokerError


class StorageError(WordPokerError):
    """The database did not do what was asked. The message is safe to log."""


class DiskFull(StorageError):
    """A write failed for lack of space."""
