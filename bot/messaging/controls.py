"""What a person can press, pick from or fill in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    """An action's name and its arguments, joined by colons. It is public: no secrets."""
    primary: bool = False
    danger: bool = False
    disabled: bool = False
    is_link: bool = False
    """Whether the id is an address to open, and no action."""
    row: int = 0


@dataclass(frozen=True, slots=True)
class Menu:
    """A drop-down list. Its action finds the choices in `Request.answer`, as if they were typed."""

    id: str
    placeholder: str
    of: Literal["options", "channels", "roles"] = "options"
    options: Mapping[str, str] = field(default_factory=dict)
    """The label of each value."""
    chosen: tuple[int | str, ...] = ()
    most: int = 1
    """How many may be chosen. Choosing none is allowed, unless this is one of the `options`."""


@dataclass(frozen=True, slots=True)
class Form:
    """A pop-up with one line to fill in."""

    id: str
    title: str
    label: str
    placeholder: str
    text: str | None = None
    """Markdown that stands above the label."""
    longest_answer: int = 30
