"""The root of the bot's errors."""


class WordPokerError(Exception):
    pass


class SetupError(WordPokerError):
    """Something the owner must fix. The message is a whole sentence that says how."""
