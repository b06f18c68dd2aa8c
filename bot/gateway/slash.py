"""`/poker`: a command tree built from the features' commands, with translated descriptions.

Its names stay English. Discord would translate them by each client's language, and not by the
server's, so a reply could not know what to tell a channel to type.
"""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import partial
from inspect import Parameter, Signature
from typing import Any

import discord
from discord import app_commands

from bot.gateway.requests import person_of
from bot.language.catalogue import DEFAULT, Language, language, read_language
from bot.language.vocabulary import vocabulary
from bot.messaging.command import Arguments, Command, Option
from bot.servers.languages import spoken
from scoring import languages

Answer = Callable[[discord.Interaction, str, Arguments], Awaitable[None]]

_TYPES = {"text": str, "number": int, "person": discord.User, "flag": bool}


class Descriptions(app_commands.Translator):
    def __init__(self) -> None:
        self._worded: dict[str, Callable[[Language], str]] = {}
        self._translated: dict[str, dict[str, str]] = {}

    def add(self, worded: Callable[[Language], str]) -> str:
        """Register a description for translation, and return its English text."""
        english = worded(language())
        self._worded[english] = worded
        return english

    async def load(self) -> None:
        """Translate every description now, so that unused catalogues need not stay in memory."""
        for say in map(read_language, set(languages()) - {DEFAULT}):
            self._translated[say.code] = {key: each(say) for key, each in self._worded.items()}

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        code = spoken(locale.value) or DEFAULT
        if (topics := string.extras.get("topics")) is not None:  # A choice.
            return vocabulary(code).written(*topics).get(string.message)
        return self._translated.get(code, {}).get(string.message)


class SlashTree(app_commands.CommandTree):
    def __init__(self, client: discord.Client, commands: Iterable[Command], answer: Answer) -> None:
        super().__init__(client)
        self._answer = answer
        self.descriptions = descriptions = Descriptions()
        everywhere: dict[str, Any] = {
            "allowed_installs": app_commands.AppInstallationType(guild=True, user=True),
            "allowed_contexts": app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        }
        group = app_commands.Group(
            name="poker",
            description=descriptions.add(lambda say: say("Five-letter words as poker hands")),
            **everywhere,
        )
        self.add_command(group)
        for command in commands:
            group.add_command(_subcommand(command, answer, descriptions))
            if command.on_a_person:
                name = descriptions.add(partial(command.worded, description=command.on_a_person))
                callback = _person_callback(command, answer)
                self.add_command(
                    app_commands.ContextMenu(name=name, callback=callback, **everywhere)
                )

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if isinstance(error, app_commands.CommandNotFound):  # Another release registered it.
            await self._answer(interaction, error.name, {})
        else:
            await super().on_error(interaction, error)


def _person_callback(
    command: Command, answer: Answer
) -> Callable[[discord.Interaction, discord.User], Coroutine[None, None, None]]:
    """Return what runs a command from a person's context menu, with them as its first field."""

    async def callback(interaction: discord.Interaction, person: discord.User) -> None:
        await answer(interaction, command.name, {command.options[0].name: person_of(person)})

    return callback


def _subcommand(
    command: Command, answer: Answer, descriptions: Descriptions
) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **fields: object) -> None:
        given = {
            name: person_of(value) if isinstance(value, discord.User | discord.Member) else value
            for name, value in fields.items()
            if value is not None
        }
        await answer(interaction, command.name, given)

    # discord.py reads a command's fields from its signature.
    first = Parameter("interaction", Parameter.POSITIONAL_ONLY)
    callback.__signature__ = Signature([first, *map(_parameter, command.options)])  # type: ignore[attr-defined]

    def described(description: str) -> str:
        return descriptions.add(lambda say: command.worded(say, description))

    app_commands.describe(
        **{option.name: described(option.description) for option in command.options}
    )(callback)
    app_commands.choices(
        **{
            option.name: [_choice(command, option, each) for each in option.choices]
            for option in command.options
            if option.choices
        }
    )(callback)
    summary = described(command.summary)
    return app_commands.Command(name=command.name, description=summary, callback=callback)


def _choice(command: Command, option: Option, value: str) -> app_commands.Choice[str]:
    name = app_commands.locale_str(value, topics=option.topics or command.topics)
    return app_commands.Choice(name=option.labels.get(value) or name, value=value)


def _parameter(option: Option) -> Parameter:
    default = Parameter.empty if option.required else None
    return Parameter(
        option.name, Parameter.KEYWORD_ONLY, default=default, annotation=_TYPES[option.kind]
    )
