"""The store of matches, for tests that read or plant one without a running bot."""

from dataclasses import replace

from bot.app.features import game_types
from bot.play.game import Game
from bot.play.json_fields import JsonFields
from bot.play.store import MatchStore
from scoring import lexicon

STORE = MatchStore(game_types(), lexicon)

_JSON = JsonFields(lexicon)


def through_json(game):
    """Return a game whose own fields have been stored and read back."""
    return replace(game, **_JSON.load(_JSON.dump(game, Game), type(game), Game))
