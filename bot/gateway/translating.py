"""The descriptions of `/poker` in each of Discord's locales that the bot has a catalogue for."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.language.catalogue import DEFAULT, Language, language, read_language
from bot.servers.languages import spoken
from scoring import languages

Worded = Callable[[Language], str]


class Descriptions(app_commands.Translator):
    def __init__(self) -> None:
        self._worded: dict[str, Worded] = {}
        self._translated: dict[str, dict[str, str]] = {}

    def add(self, worded: Worded) -> str:
        """Return a description in English."""
        english = worded(language())
        self._worded[english] = worded
        return english

    async def load(self) -> None:
        """Keep only the descriptions, so that a catalogue costs memory only where it is spoken."""
        for say in map(read_language, set(languages()) - {DEFAULT}):
            self._translated[say.code] = {key: each(say) for key, each in self._worded.items()}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        return self._translated.get(spoken(locale.value) or DEFAULT, {}).get(string.message)
