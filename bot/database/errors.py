"""What the database's failures become."""

from bot.hosting.errors import WordPokerError


class StorageError(WordPokerError):
    """The database did not do what was asked. The message is safe to log."""


class DiskFull(StorageError):
    pass
