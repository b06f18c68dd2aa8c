"""Keep the translations in step with the source: `python -m scripts.catalogues [CODE ...]`.

For each language it adds new messages to `messages.po`, drops old ones, compiles `messages.mo`, and
lists what is wrong.
"""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from bot.language.catalogue import DEFAULT, NAME_OF_A_LANGUAGE
from bot.language.vocabulary import CARDS, COMMANDS, FOLDERS, MOD, vocabulary
from scoring import explain, languages
from scoring.cards import card

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("bot", "scoring")
TRANSLATED = tuple(code for code in languages() if code != DEFAULT)

_HEADER = "# Word Poker. Made by a language model: see docs/languages.md to correct it."
_MARKUP = ("**", "||", "\n")
_TOPICS = {"features/cards/": (COMMANDS, CARDS), "features/moderation/": (MOD,)}
"""The vocabulary of the features whose arguments are not in the usual one."""


@cache
def template() -> Catalog:
    """Return every message that the source has."""
    catalog = Catalog()
    for file in sorted(file for name in PACKAGES for file in (ROOT / name).rglob("*.py")):
        path, source = file.relative_to(ROOT).as_posix(), file.read_text("utf-8")
        if not path.startswith("bot/cli/"):  # The terminal speaks English.
            for line, context, message in sorted(_messages_in(source), key=lambda each: each[0]):
                notes = re.findall("# (Translators: .*)", source.splitlines()[line - 2])
                catalog.add(message, locations=[(path, None)], auto_comments=notes, context=context)
    names = ((NAME_OF_A_LANGUAGE, vocabulary(code).name) for code in languages())
    for context, message in (*explain.inflected(), *card.inflected(), *names):
        catalog.add(message, context=str(context))
    return catalog


def _messages_in(source: str) -> Iterator[tuple[int, str | None, str | tuple[str, str]]]:
    """Babel's extractor loses a plural whose arguments hold the name `say` or `self`."""
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Call):
            continue
        name = ast.unparse(node.func).rpartition(".")[2]
        match name, [each.value if isinstance(each, ast.Constant) else each for each in node.args]:
            case "say" | "self" | "later", [str(message), *_]:
                yield node.lineno, None, message
            case "plural" | "plural_spelled", [str(one), str(many), *_]:
                yield node.lineno, None, (one, many)
            case "within", [str(context), str(message)]:
                yield node.lineno, context, message
            case "say" | "later" | "plural", [ast.JoinedStr() | ast.BinOp(), *_]:
                raise ValueError(f"a message must be written whole: {ast.unparse(node)}")


def stored(code: str) -> Catalog:
    if not (file := FOLDERS / code / "messages.po").exists():
        unnamed = dict.fromkeys(("version", "msgid_bugs_address", "last_translator"), "none")
        return Catalog(
            code,
            project="Word Poker",
            header_comment=_HEADER,
            language_team="none",
            fuzzy=False,
            **unnamed,
        )
    return read_po(BytesIO(file.read_text("utf-8-sig").encode()), code, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalog)
    return file.getvalue()


def faults(catalog: Catalog) -> Iterator[str]:
    """Yield what is missing, stale or wrong."""
    code = str(catalog.locale)
    for wanted in filter(_is_message, template()):
        message = catalog.get(wanted.id, wanted.context)
        if message is None or not all(_forms(message.string)):
            yield f"missing: {wanted.id!r}"
        elif message.fuzzy or message.id != wanted.id:
            yield f"stale: {wanted.id!r}"
        elif message.pluralizable and len(_forms(message.string)) != catalog.num_plurals:
            yield f"needs {catalog.num_plurals} plural forms: {wanted.id!r}"
        else:
            for form in _forms(message.string):
                yield from (f"{fault}: {form!r}" for fault in _faults_of(form, wanted, code))
    for message in filter(_is_message, catalog):
        if template().get(message.id, message.context) is None:
            yield f"no longer used: {message.id!r}"


def to_be_typed(wanted: Message, code: str) -> dict[str, str]:
    """Map what a message has between backticks to how a language types that."""
    path = next((path for path, _ in wanted.locations), "")
    topics = next((topics for folder, topics in _TOPICS.items() if folder in path), ())
    spans = re.findall("`[^`]*`", _forms(wanted.id)[-1])
    own_words = vocabulary(code).in_own_words
    return {span: span if "{" in span else own_words(span, *topics) for span in spans}


def _faults_of(form: str, wanted: Message, code: str) -> Iterator[str]:
    english = _forms(wanted.id)[-1]
    try:
        if _placeholders(form) != _placeholders(english):
            yield f"needs the placeholders of {english!r}"
    except ValueError:
        yield "has a stray brace"
    for typed in to_be_typed(wanted, code).values():
        if typed not in form:
            yield f"must have {typed}, as typed.toml writes it"
    if any(form.count(each) != english.count(each) for each in _MARKUP):
        yield f"needs the bold, spoilers and lines of {english!r}"
    limit = re.search(r"at most (\d+) characters", " ".join(wanted.auto_comments))
    if limit and len(form) > int(limit[1]):
        yield f"is over {limit[1]} characters"


def _placeholders(text: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if isinstance(text, str | None) else tuple(text)


def _is_message(message: Message) -> bool:
    return bool(message.id)


def save(code: str, catalog: Catalog) -> None:
    catalog.update(template(), update_creation_date=False)
    with (FOLDERS / code / "messages.po").open("wb") as file:
        write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
    (FOLDERS / code / "messages.mo").write_bytes(compiled(stored(code)))


def main(*codes: str) -> int:
    found = []
    for code in codes or TRANSLATED:
        save(code, stored(code))
        found += [f"{code}: {fault}" for fault in faults(stored(code))]
    print(*found, f"{len(template()):,} messages, {len(found):,} faults", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
