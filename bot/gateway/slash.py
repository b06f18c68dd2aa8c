"""The `/poker` command, made from the catalogue, and its fields read back as text."""

from collections.abc import Mapping
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.commands.catalogue import BY_NAME, COMMANDS
from bot.commands.command import Option

_KINDS = {
    "text": Kind.string,
    "number": Kind.integer,
    "person": Kind.user,
    "flag": Kind.boolean,
}
_AS_TYPED = {"person": "<@{}>", "flag": ""}


def declaration() -> dict[str, Any]:
    """Return `/poker` as Discord's API wants it."""
    return {
        "name": "poker",
        "description": "Five-letter words as poker hands",
        "type": 1,
        "integration_types": [0, 1],  # Added to a server, or installed by a person.
        "contexts": [0, 1, 2],  # Servers, the bot's DMs, and other DMs.
        "options": [
            {
                "type": Kind.subcommand.value,
                "name": command.name,
                "description": command.summary,
                "options": [_field(option) for option in command.options],
            }
            for command in COMMANDS
        ],
    }


def read(data: Mapping[str, Any]) -> tuple[str, str]:
    """Return the subcommand's name, and its fields as the text that one would have typed."""
    (subcommand,) = data["options"]
    name = subcommand["name"]
    given = {field["name"]: field["value"] for field in subcommand.get("options", ())}
    parts = [
        f"{option.keyword} {_AS_TYPED.get(option.kind, '{}').format(given[option.name])}".strip()
        for option in (BY_NAME[name].options if name in BY_NAME else ())
        if given.get(option.name, False) is not False
    ]
    return name, " ".join(parts)


def _field(option: Option) -> dict[str, Any]:
    field: dict[str, Any] = {
        "type": _KINDS[option.kind].value,
        "name": option.name,
        "description": option.description,
        "required": option.required,
    }
    if option.choices:
        field["choices"] = [{"name": choice, "value": choice} for choice in option.choices]
    return field
