"""Converting buttons and forms to discord.py's views and modals.

Each is stopped before it is sent, so that discord.py does not store it. Presses are answered by
id in `on_interaction`, which works in any process and after any restart.
"""

from collections.abc import Sequence

import discord

from bot.messaging.reply import Button, Form

_LONGEST_LABEL = 80
_LONGEST_ANSWER = 30


def view_of(buttons: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        view.add_item(
            discord.ui.Button(
                label=button.label[:_LONGEST_LABEL],
                custom_id=None if button.is_link else button.id,
                url=button.id if button.is_link else None,
                style=_style(button),
                disabled=button.disabled,
                row=button.row,
            )
        )
    view.stop()
    return view


def modal_of(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=form.title, custom_id=form.id)
    field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="answer", placeholder=form.placeholder, max_length=_LONGEST_ANSWER
    )
    modal.add_item(discord.ui.Label(text=form.label, component=field))
    modal.stop()
    return modal


def _style(button: Button) -> discord.ButtonStyle:
    if button.danger:
        return discord.ButtonStyle.danger
    return discord.ButtonStyle.primary if button.primary else discord.ButtonStyle.secondary
