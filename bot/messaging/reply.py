"""What a command gives back, in terms that any way in can deliver, and how that went."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.language.catalogue import DEFAULT
from bot.messaging.card import Card
from bot.messaging.controls import Button, Form
from bot.messaging.open_racks import OpenRack
from bot.pictures.scenes import Scene

IN = "in-"
SHUFFLE = "shuffle-"


def in_language(action_id: str, code: str) -> str:
    """Return an action's id with the language of its game. An id with no language means English."""
    return action_id if code == DEFAULT else f"{action_id}:{IN}{code}"


def shuffled(action_id: str, times: int) -> str:
    """Return an action's id with how often its rack has been shuffled, which fixes the order."""
    return f"{action_id}:{SHUFFLE}{times}" if times else action_id


@dataclass(frozen=True, slots=True)
class Picture:
    """A PNG that is drawn only if it can be sent. The reply's text must do without it."""

    name: str
    alt: str
    scene: Scene


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    content: bytes


class Reaction(NamedTuple):
    emoji: str
    matters: bool = False
    """Whether this is among the last reactions to be dropped in a rush."""


@dataclass(frozen=True, slots=True)
class Reply:
    """A message from the bot, whether it answers a request or is posted unasked."""

    text: str
    buttons: tuple[Button, ...] = ()
    picture: Picture | None = None
    card: Card | None = None
    """The layout. Without one, the reply is a plain message."""
    download: Download | None = None
    form: Form | None = None
    """Opened instead of the message, unless it is too late to open one."""
    reaction: Reaction | None = None
    """Answers a typed word in place of the message, which is not sent."""
    private: bool = False
    """For the asker's eyes only, where that is possible: a typed command is answered in public."""
    replaces: bool = False
    """Takes the place of the message whose button was pressed."""
    follows_up: bool = False
    """Is sent as a follow-up, which leaves the press's token free to edit the pressed message."""
    pings: tuple[int, ...] = ()
    """The only people whom the text may notify."""
    confirms: bool = False
    """The reply reports a stored move, so it corrects any answer that another copy gave first."""
    refuses: bool = False
    """The reply says that the request came to nothing."""
    shows_rack: OpenRack | None = None
    """The secret rack that the reply shows. From now on, a word from that rack is not repeated."""
    closes_rack: str | None = None
    """The `button_id` of a rack that the reader has now finished with."""


class Outcome(Enum):
    SENT = auto()
    FAILED = auto()
    """Another attempt may work."""
    REFUSED = auto()
    """No attempt will work: the channel is gone, or closed to the bot."""
    DELETED = auto()
    """The message to edit no longer exists."""


class Receipt(NamedTuple):
    """How the sending of a reply went."""

    outcome: Outcome
    message_id: int | None = None
    follow_up: Callable[[Reply], Awaitable["Receipt"]] | None = None
    """Adds a message to the interaction that this process has just answered."""
    edit: Callable[[Reply], Awaitable["Receipt"]] | None = None
    """Redraws that interaction's answer, for as long as its token lasts."""
    form_lost: bool = False
    """Whether the reply's form could not open, because the answer was deferred."""
