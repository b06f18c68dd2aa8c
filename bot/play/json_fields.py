"""Storing the fields that a subclass adds to `Game` or `Seat`, as JSON with named fields."""

import json
from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

from cattrs import cols
from cattrs.preconf.json import make_converter

from scoring import Lexicon, Rack
from scoring.words.dictionary import Dictionary
from scoring.words.lexicon import Lexicons
from scoring.words.own_words import STANDARD, OwnWords


class JsonFields:
    """Converts by type annotations. A game keeps the words that it began with."""

    def __init__(self, lexicons: Lexicons) -> None:
        self._converter = converter = make_converter(detailed_validation=False)
        converter.register_unstructure_hook_factory(
            cols.is_namedtuple, cols.namedtuple_dict_unstructure_factory
        )
        converter.register_structure_hook_factory(
            cols.is_namedtuple, cols.namedtuple_dict_structure_factory
        )
        converter.register_unstructure_hook(Lexicon, lambda each: _stored(each.dictionary))
        converter.register_unstructure_hook(Dictionary, _stored)
        converter.register_unstructure_hook(Rack, _stored_rack)

        def lexicon_of(stored: str | dict[str, Any], _: object = None) -> Lexicon:
            if isinstance(stored, str):
                return lexicons(stored)
            allowed, banned = (frozenset(stored[name].split()) for name in ("allowed", "banned"))
            own_words = OwnWords(stored["wide"], allowed, banned)
            return lexicons(stored["language"]).with_words(own_words)

        converter.register_structure_hook(Lexicon, lexicon_of)
        converter.register_structure_hook(Dictionary, lambda each, _: lexicon_of(each).dictionary)
        converter.register_structure_hook(
            Rack, lambda rack, _: lexicon_of(rack.pop("language")).rack(**rack)
        )

    def dump(self, value: Any, base: type | None = None) -> str:
        added = _added_fields(value.__class__, base)
        unstructure = self._converter.unstructure
        return json.dumps({name: unstructure(getattr(value, name), added[name]) for name in added})

    def load(self, text: str, subclass: type, base: type | None = None) -> dict[str, Any]:
        """Return arguments for the subclass. A field that is not stored keeps its default."""
        added, structure = _added_fields(subclass, base), self._converter.structure
        return {name: structure(value, added[name]) for name, value in json.loads(text).items()}


def _stored(dictionary: Dictionary, tiles: str | None = None) -> str | dict[str, Any]:
    """Return the language's code, with any words of the server's own that these tiles spell."""
    own = dictionary.own_words.within(tiles) if tiles else dictionary.own_words
    if own == STANDARD:
        return dictionary.language
    allowed, banned = (" ".join(sorted(words)) for words in (own.allowed, own.banned))
    return {"language": dictionary.language, "wide": own.wide, "allowed": allowed, "banned": banned}


def _stored_rack(rack: Rack) -> dict[str, Any]:
    marks = {name: getattr(rack, name) for name in ("tiles", "twist", "key", "wild")}
    return {"language": _stored(rack.dictionary, rack.tiles), **marks}


@cache
def _added_fields(subclass: type, base: type | None) -> dict[str, Any]:
    types = get_type_hints(subclass)
    inherited = {each.name for each in fields(base)} if base else set()
    return {each.name: types[each.name] for each in fields(subclass) if each.name not in inherited}
