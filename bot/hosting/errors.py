"""The bot's base error, and the error that stops it from starting."""


class WordPokerError(Exception):
    """The base class of players' mistakes, setup errors and storage errors."""


class SetupError(WordPokerError):
    """Something the owner must fix. The message is a whole sentence that says how."""
