"""Work that a bot does once, shared among the hundreds of bots that the tests start.

A bot in a process of its own has none of this, so those tests still start from nothing.
"""

import json

from discord import app_commands
from sqlalchemy import create_engine

from bot.database import postgres, sqlite
from bot.gateway import slash
from bot.language.catalogue import language


class CompiledStatements:
    """SQLAlchemy's cache, keyed by the kind of database instead of each engine's own dialect."""

    def __init__(self):
        self._compiled = {}

    def get(self, key):
        dialect, *statement = key
        return self._compiled.get((dialect.name, *statement))

    def __setitem__(self, key, compiled):
        dialect, *statement = key
        self._compiled[dialect.name, *statement] = compiled


def share_compiled_sql(monkeypatch):
    """Compile each statement once, and not once for each engine."""
    statements = CompiledStatements()

    def sharing(*arguments, **options):
        engine = create_engine(*arguments, **options)
        engine.update_execution_options(compiled_cache=statements)
        return engine

    for module in (sqlite, postgres):
        monkeypatch.setattr(module, "create_engine", sharing)


def share_slash_translations(monkeypatch):
    """Read each catalogue once, and put each version of `/poker` into Discord's locales once."""
    translate, payloads = app_commands.Group.get_translated_payload, {}

    async def remembered(group, tree, descriptions):
        key = json.dumps([group.to_dict(tree), descriptions._translated])
        if key not in payloads:
            payloads[key] = json.dumps(await translate(group, tree, descriptions))
        return json.loads(payloads[key])

    monkeypatch.setattr(app_commands.Group, "get_translated_payload", remembered)
    monkeypatch.setattr(slash, "read_language", language)
