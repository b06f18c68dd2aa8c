"""The interactions that can still edit a public message. Such an edit is not rate-limited."""

from collections import OrderedDict
from copy import copy

import discord

from bot.gateway.interactions import TokenEdit
from bot.hosting.timetable import Clock
from bot.messaging.request import TOKEN_LIFE

MOST_TOKENS = 3_000


def token_edit(interaction: discord.Interaction, follow_up_id: int | None = None) -> TokenEdit:
    """Return an edit that can be kept, since it does not hold on to the pressed message."""
    bare = copy(interaction)
    bare.message = bare.data = None
    return TokenEdit(bare, follow_up_id=follow_up_id)


class EditTokens:
    """The latest token of each message. They are kept in memory only, since they are secrets."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._edits: OrderedDict[int, TokenEdit] = OrderedDict()

    def keep(self, message_id: int, interaction: discord.Interaction) -> None:
        edits = self._edits
        edits[message_id] = token_edit(interaction)
        edits.move_to_end(message_id)
        while edits and (len(edits) > MOST_TOKENS or self._is_old(next(iter(edits.values())))):
            edits.popitem(last=False)

    def of(self, message_id: int) -> TokenEdit | None:
        edit = self._edits.get(message_id)
        return None if edit is None or self._is_old(edit) else edit

    def drop(self, message_id: int) -> None:
        self._edits.pop(message_id, None)

    def _is_old(self, edit: TokenEdit) -> bool:
        return self._clock() - edit.interaction.created_at > TOKEN_LIFE
