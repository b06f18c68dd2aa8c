"""Who is playing, and where."""

from typing import NamedTuple


class Person(NamedTuple):
    id: int
    name: str
    is_bot: bool = False


class Place(NamedTuple):
    channel_id: int
    server_id: int | None = None
    """None in a DM, and in a server that the bot has not been added to."""
    parent_id: int | None = None
    """For a thread, the channel that holds it."""
    can_post: bool = True
    """Whether the bot can post here by itself, rather than only answer interactions."""
    alone: bool = False
    """Whether this is one person's DM with the bot."""
    forced_private: bool = False
    """Whether Discord shows every answer here to the asker alone."""
