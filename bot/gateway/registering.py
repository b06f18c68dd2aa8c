"""Registering `/poker` when Discord's copy differs from ours. No failure here stops the bot."""

import logging
from contextlib import suppress
from datetime import timedelta
from operator import itemgetter
from typing import Any

import discord

from bot.gateway import install_settings, internals
from bot.gateway.rate_limits import wait_asked_by
from bot.gateway.slash import SlashTree
from bot.gateway.targets import REQUEST_FAILURES
from bot.hosting.timetable import AT_ONCE, NEVER, Timetable

log = logging.getLogger(__name__)

JOB = "slash commands"
FIRST_RETRY = timedelta(minutes=1)
LONGEST_RETRY = timedelta(minutes=30)

_DECLARED = (
    *("type", "name", "description", "name_localizations", "description_localizations"),
    *("options", "required", "choices", "value", "autocomplete", "channel_types"),
    *("min_value", "max_value", "min_length", "max_length"),
    *("contexts", "integration_types", "default_member_permissions", "nsfw"),
)


class Registration:
    """A scheduler job that registers the command once, retrying with backoff."""

    def __init__(self, tree: SlashTree, timetable: Timetable) -> None:
        self._tree, self._timetable = tree, timetable
        self._due_at, self._retry = AT_ONCE, FIRST_RETRY

    async def run(self) -> None:
        if self._due_at <= self._timetable.now():
            try:
                await self._register()
                self._due_at = NEVER
            except REQUEST_FAILURES as error:
                wait = max(self._retry, wait_asked_by(error) or self._retry)
                self._due_at = self._timetable.now() + wait
                self._retry = min(2 * self._retry, LONGEST_RETRY)
                log.warning(
                    "/poker was not registered. Trying again in %d min. %s",
                    round(wait.total_seconds() / 60),
                    await self._cause_of(error),
                )
        self._timetable.wake(JOB, self._due_at)

    async def _register(self) -> None:
        tree = self._tree
        ours = [
            await each.get_translated_payload(tree, tree.descriptions)
            for each in tree.get_commands()
        ]
        theirs, by_name = await internals.registered_commands(tree.client), itemgetter("name")
        if _comparable(sorted(ours, key=by_name)) != _comparable(sorted(theirs, key=by_name)):
            await self._tree.sync()
            log.info("Registered /poker")

    async def _cause_of(self, error: Exception) -> str:
        if wait_asked_by(error) is not None:
            return "Discord is rate-limiting this app (429)."
        if not (isinstance(error, discord.HTTPException) and error.status == 400):
            return f"Discord could not be reached ({type(error).__name__})."
        fix = None
        with suppress(*REQUEST_FAILURES):
            fix = install_settings.missing_install_types(await self._tree.client.application_info())
        return f"Discord refused it (400). {fix or ' '.join(error.text.split())}"


def _comparable(part: Any) -> Any:
    """Return a command's JSON without the fields that Discord adds, or omits as defaults."""
    if isinstance(part, dict):
        given = {name: part.get(name) for name in _DECLARED}
        return {
            name: value if name.endswith("localizations") else _comparable(value)
            for name, value in given.items()
            if value is not False and value not in (None, "", [], {})
        }
    if isinstance(part, list):
        return list(map(_comparable, part)) if part and isinstance(part[0], dict) else sorted(part)
    return part
