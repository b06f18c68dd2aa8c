"""What the rest of the bot may ask of its connection to Discord, beyond a reply."""

from collections.abc import Collection, Mapping
from datetime import datetime
from enum import Enum, auto
from typing import NamedTuple, Protocol

from bot.database.shards import Shards
from bot.messaging.people import Person, Place
from bot.messaging.reply import Outcome, Receipt, Reply


class Reach(Enum):
    """Where in a channel the bot may post."""

    NONE = auto()
    THREADS = auto()
    """A forum, where the bot can post only in the threads."""
    CHANNEL = auto()


class RoleProblem(Enum):
    UNKNOWN = auto()
    NOT_ASSIGNABLE = auto()
    POWERFUL = auto()
    NO_PERMISSION = auto()
    TOO_HIGH = auto()


class RoleFault(NamedTuple):
    """Why the bot cannot, or will not, give a role."""

    problem: RoleProblem
    powers: tuple[str, ...] = ()
    """The permissions that make a role too powerful, by their English names."""
    channel_id: int | None = None
    """The channel that grants those powers, or None if the role has them everywhere."""


class Gateway(Protocol):
    @property
    def me(self) -> Person: ...

    def me_in(self, server_id: int | None) -> Person:
        """Return the bot under the name that a server sees, which may be a nickname."""

    @property
    def install_link(self) -> str: ...

    @property
    def is_public(self) -> bool:
        """Whether anybody may add the bot to a server, and not its owner alone."""

    @property
    def shards(self) -> Shards:
        """The shards of this process that are online."""

    def servers(self) -> Collection[int]:
        """Return the ids of the servers in the shards that are online."""

    def channels(self, server_id: int) -> Mapping[int, Reach]:
        """Return a server's channels and active threads, and where in each the bot may post."""

    async def is_deleted(self, channel_id: int) -> bool:
        """Ask Discord whether a channel is deleted. Return False if Discord does not say."""

    async def post(
        self, place: Place, reply: Reply, key: str, tried_since: datetime | None = None
    ) -> Receipt:
        """Send a message unasked. A repeat with the same key within minutes shows only once.

        For a later repeat give `tried_since`, and the channel is searched from that time first.
        """

    async def whisper(
        self, person_id: int, reply: Reply, key: str, tried_since: datetime | None = None
    ) -> Receipt:
        """Send a DM unasked, with the same protection against repeats as `post`."""

    async def edit(self, place: Place, message_id: int, reply: Reply) -> Receipt: ...

    def locale_of(self, server_id: int) -> str:
        """Return the locale that a server has in Discord, such as `pt-BR`."""

    def role_fault(self, server_id: int, role_id: int) -> RoleFault | None: ...

    async def set_role(self, server_id: int, person_id: int, role_id: int, held: bool) -> Outcome:
        """Give a member a role, or take it away."""

    async def has_heard_all(self, shard_id: int) -> bool:
        """Return whether everything sent to a shard before this call has now reached the bot."""


def reply_key(request_id: int) -> str:
    """Return the key that stops two copies, even of different releases, both replying."""
    return f"reply {request_id}"
