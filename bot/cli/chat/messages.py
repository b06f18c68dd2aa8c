"""Reading one of the bot's messages, whether it is plain or a card."""

from collections.abc import Iterable, Iterator

import discord


def parts_in(message: discord.Message) -> Iterator[discord.Component]:
    """Yield every component of a message, in reading order."""
    return _flattened(message.components)


def text_of(message: discord.Message) -> str:
    texts = (each.content for each in parts_in(message) if isinstance(each, discord.TextDisplay))
    return message.content or "\n".join(texts)


def buttons_of(message: discord.Message) -> list[discord.Button]:
    """Return the buttons that can be pressed."""
    return [b for b in parts_in(message) if isinstance(b, discord.Button) and not b.disabled]


def _flattened(components: Iterable[discord.Component]) -> Iterator[discord.Component]:
    for component in components:
        yield component
        yield from _flattened(getattr(component, "children", ()))
