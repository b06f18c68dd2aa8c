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


class JsonFields:
    """Converts by type annotations. Word lists are stored as their language's code."""

    def __init__(self, lexicons: Lexicons) -> None:
        self._converter = converter = make_converter(detailed_validation=False)
        converter.register_unstructure_hook_factory(
            cols.is_namedtuple, cols.namedtuple_dict_unstructure_factory
        )
        converter.register_structure_hook_factory(
            cols.is_namedtuple, cols.namedtuple_dict_structure_factory
        )
        for word_list in (Lexicon, Dictionary):
            converter.register_unstructure_hook(word_list, lambda each: each.language)
        converter.register_structure_hook(Lexicon, lambda code, _: lexicons(code))
        converter.register_structure_hook(Dictionary, lambda code, _: lexicons(code).dictionary)
        converter.register_unstructure_hook(
            Rack,
            lambda rack: {
                name: getattr(rack, name) for name in ("language", "tiles", "twist", "key", "wild")
            },
        )
        converter.register_structure_hook(
            Rack, lambda rack, _: lexicons(rack.pop("language")).rack(**rack)
        )

    def dump(self, value: Any, base: type | None = None) -> str:
        added = _added_fields(value.__class__, base)
        unstructure = self._converter.unstructure
        return json.dumps({name: unstructure(getattr(value, name), added[name]) for name in added})

    def load(self, text: str, subclass: type, base: type | None = None) -> dict[str, Any]:
        """Return arguments for the subclass. A field that is not stored keeps its default."""
        added, structure = _added_fields(subclass, base), self._converter.structure
        return {name: structure(value, added[name]) for name, value in json.loads(text).items()}


@cache
def _added_fields(subclass: type, base: type | None) -> dict[str, Any]:
    types = get_type_hints(subclass)
    inherited = {each.name for each in fields(base)} if base else set()
    return {each.name: types[each.name] for each in fields(subclass) if each.name not in inherited}
