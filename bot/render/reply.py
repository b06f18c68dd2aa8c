"""What a command gives back, in terms that any way in can deliver."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    """An action's name and its arguments, joined by colons. It is public: no secrets."""
    primary: bool = False
    danger: bool = False
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Form:
    """A pop-up with one line to fill in."""

    id: str
    title: str
    label: str
    placeholder: str


@dataclass(frozen=True, slots=True)
class Picture:
    """A PNG that is drawn only if it can be sent. The reply's text must do without it."""

    name: str
    alt: str
    draw: Callable[[], bytes]


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    buttons: tuple[Button, ...] = ()
    picture: Picture | None = None
    download: Download | None = None
    form: Form | None = None
    """Opened instead of the message, unless it is too late to open one."""
    private: bool = False
    """For the asker's eyes only, where that is possible: a typed command is answered in public."""
    replaces: bool = False
    """Takes the place of the message whose button was pressed."""
    pings: tuple[int, ...] = ()
    """The only people whom the text may notify."""
