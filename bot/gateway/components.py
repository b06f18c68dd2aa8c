"""Converting cards, buttons, menus and forms to discord.py's views and modals.

Each is stopped before it is sent, so that discord.py does not store it. Presses are answered by
id in `on_interaction`, which works in any process and after any restart.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any
from zlib import crc32

import discord
from discord import ui

from bot.messaging.card import Card, Row
from bot.messaging.controls import Button, Form, Menu

Item = ui.Item[Any]

_LONGEST_LABEL = 80
_BUTTONS_A_ROW = 5
_PLAYABLE_CHANNELS = [
    discord.ChannelType[name]
    for name in ("text", "news", "voice", "stage_voice", "forum", "public_thread", "private_thread")
]


def view_of(buttons: Sequence[Button]) -> ui.View:
    """Return the buttons of a plain message."""
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(_button(button, button.row or None))
    view.stop()
    return view


def layout_of(
    card: Card | None, text: str, buttons: Sequence[Button], file: discord.File | None
) -> ui.LayoutView:
    """Return a message as Components V2. Without a card it has no box, and so looks plain."""
    items: list[Item] = [
        *([_shown_file(file)] if file else []),
        ui.TextDisplay(text),
        *(item for row in (card.rows if card else ()) for item in _row(row)),
        *_button_rows(buttons),
    ]
    view = ui.LayoutView(timeout=None)
    for item in [ui.Container(*items, accent_colour=card.colour)] if card else items:
        view.add_item(item)
    view.stop()
    return view


def modal_of(form: Form) -> ui.Modal:
    modal = ui.Modal(title=form.title, custom_id=form.id)
    if form.text:
        modal.add_item(ui.TextDisplay(form.text))
    field: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="answer", placeholder=form.placeholder, max_length=form.longest_answer
    )
    modal.add_item(ui.Label(text=form.label, component=field))
    modal.stop()
    return modal


def _shown_file(file: discord.File) -> Item:
    if file.description:  # Only a picture has one.
        return ui.MediaGallery(discord.MediaGalleryItem(file.uri, description=file.description))
    return ui.File(file.uri)


def _row(row: Row) -> list[Item]:
    return [ui.TextDisplay(row.text), *([ui.ActionRow(_menu(row.menu))] if row.menu else [])]


def _button_rows(buttons: Sequence[Button]) -> Iterator[Item]:
    by_row = attrgetter("row")
    for _, row in groupby(sorted(buttons, key=by_row), by_row):
        for some in discord.utils.as_chunks(row, _BUTTONS_A_ROW):
            yield ui.ActionRow(*map(_button, some))


def _button(button: Button, row: int | None = None) -> Item:
    return ui.Button(
        label=button.label[:_LONGEST_LABEL],
        custom_id=None if button.is_link else button.id,
        url=button.id if button.is_link else None,
        style=_style(button),
        disabled=button.disabled,
        row=row,
        id=None if button.is_link else _number(button.id),  # Two links may lead to one page.
    )


def _menu(menu: Menu) -> Item:
    shared: dict[str, Any] = {"custom_id": menu.id, "placeholder": menu.placeholder}
    if menu.of == "options":
        options = [
            discord.SelectOption(label=label, value=value, default=value in menu.chosen)
            for value, label in menu.options.items()
        ]
        return ui.Select(
            options=options, min_values=int(menu.most == 1), max_values=menu.most, **shared
        )
    kind = discord.SelectDefaultValueType["role" if menu.of == "roles" else "channel"]
    chosen = [discord.SelectDefaultValue(id=int(each), type=kind) for each in menu.chosen]
    shared |= {"min_values": 0, "max_values": menu.most, "default_values": chosen}
    if menu.of == "roles":
        return ui.RoleSelect(**shared)
    return ui.ChannelSelect(channel_types=_PLAYABLE_CHANNELS, **shared)


def _number(action_id: str) -> int:
    """Number a button by its action, and not by its position.

    The browser chat names a pressed button by this number, so a press on a page that is out of date
    can never become a press of the button that has taken that position.
    """
    return crc32(action_id.encode()) >> 2 | 1 << 30


def _style(button: Button) -> discord.ButtonStyle:
    if button.danger:
        return discord.ButtonStyle.danger
    return discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
