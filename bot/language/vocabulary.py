"""What people may type in each language: its names, and the words between a command's parts."""

import re
import tomllib
import unicodedata
from collections.abc import Container, Mapping, Sequence
from functools import cache
from itertools import zip_longest
from pathlib import Path
from string import digits
from typing import NamedTuple

from scoring import languages
from scoring.words.alphabet import alphabet_of

FOLDERS = Path(__file__).parent

BETWEEN, CARDS, GAMES, BOARDS, TIMES, BETS = "between", "cards", "games", "boards", "times", "bets"
"""The vocabulary's topics. A word may differ by topic: Portuguese `as` is "at", and an ace."""
COMMANDS, BUTTONS, OPTIONS, MOD, ZONES = "commands", "buttons", "options", "mod", "zones"
"""The names of commands, what buttons say, settings, `mod`'s actions, and time zones."""
ARGUMENTS = (COMMANDS, GAMES, BOARDS, TIMES, OPTIONS)
"""The topics that most commands' arguments are written with."""


class Named(NamedTuple):
    """The codes of the languages that some text names, and the text without those names."""

    codes: list[str]
    rest: str
    introduced: bool
    """Whether a word such as `in` came before the name. If not, it may be chat: "french fries"."""


class Vocabulary:
    """The words that may be typed in one language, from its `typed.toml`."""

    def __init__(self, code: str) -> None:
        facts = tomllib.loads((FOLDERS / code / "typed.toml").read_text("utf-8-sig"))
        self.name: str = facts["name"]
        """The language's name in English. Each catalogue translates it."""
        self.own_name: str = facts["own_name"]
        self.names: list[str] = facts["names"]
        self.before_a_name: list[str] = facts["before_a_name"]
        self.talk = frozenset(
            spelling for word in facts.get("talk", ()) for spelling in spellings(word, code)
        )
        """Words that mark a question or a remark, and so are not to be judged in one."""
        self._code, self._topics = code, facts.get("words", {})
        self._spelled = cache(self._in_every_spelling)
        self.connectives = frozenset(self.words(BETWEEN))

    def words(self, *topics: str) -> dict[str, str]:
        """Map each word of these topics to its English. A later topic overrides an earlier."""
        return {typed: meant for topic in topics for typed, meant in self._spelled(topic).items()}

    def written(self, *topics: str) -> dict[str, str]:
        """Map each English word of these topics to the first word that is listed for it."""
        lists = (each for topic in topics for each in self._topics.get(topic, {}).items())
        return {meant: every[0] for meant, every in lists if meant.strip(digits)}

    def in_english(self, text: str, *topics: str) -> str:
        """Return text with each word of these topics replaced by the one that commands take."""
        return _replaced(text, self.words(*topics))

    def in_own_words(self, text: str, *topics: str) -> str:
        """Return English arguments as this language writes them."""
        return _replaced(text, self.written(*(topics or ARGUMENTS)))

    def with_english_wild(self, words: Sequence[str]) -> list[str]:
        """Return the words, with "wild" for its name before one letter. JOKER may be a hand too."""
        return [
            "wild" if len(letter) == 1 and self.in_english(word, GAMES) == "wild" else word
            for word, letter in zip_longest(words, words[1:], fillvalue="")
        ]

    def _in_every_spelling(self, topic: str) -> dict[str, str]:
        return {
            spelling: meant
            for meant, every in self._topics.get(topic, {}).items()
            for typed in every
            for spelling in spellings(typed, self._code)
        }


@cache
def vocabulary(code: str) -> Vocabulary:
    return Vocabulary(code)


def code_of(name: str) -> str | None:
    """Return the language that a code or a name stands for, in any language."""
    return _codes().get(_bare(name))


def command_named(name: str) -> str:
    """Return the English for a command's name in any language, or else the name in lower case.

    Private help is in each person's own language, and people type what their help shows.
    """
    name = unicodedata.normalize("NFC", name.lower())
    return _command_names().get(name, name)


def take_languages(text: str, words: Container[str] = ()) -> Named:
    """Split language names out of the text. One of `words` is no name if more text follows."""
    pieces = text.split()
    bare = [_bare(piece) for piece in pieces] + [""]
    leading = {word for code in languages() for word in vocabulary(code).before_a_name}
    codes, rest, introduced = [], list[str](), False
    for at, piece in enumerate(pieces):
        # `en` and `de` are words too, if something follows: "en français", "de hier".
        is_a_word = (bare[at] in leading and bare[at + 1] in _codes()) or (
            bare[at] in words and bare[at + 1] and bare[at - 1] not in leading
        )
        if is_a_word or bare[at] not in _codes():
            rest.append(piece)
            continue
        codes.append(_codes()[bare[at]])
        while rest and _bare(rest[-1]) in leading:
            rest.pop()
            introduced = True
    return Named(list(dict.fromkeys(codes)), " ".join(rest) if codes else text, introduced)


def spellings(word: str, code: str) -> set[str]:
    """Return a word as it is typed on any keyboard: wörter, worter and woerter."""
    tiles = alphabet_of(code).tiles
    typed = {word, _unaccented(word), "".join(tiles.get(each, each) for each in word).lower()}
    return typed | {each.replace("’", "'") for each in typed}


@cache
def _command_names() -> dict[str, str]:
    every = (vocabulary(code).words(COMMANDS) for code in languages())
    return {name: english for names in every for name, english in names.items()}


def _replaced(text: str, words: Mapping[str, str]) -> str:
    if not words:
        return text
    return _whole(tuple(words)).sub(
        lambda found: words.get(found[0].lower(), found[0]), unicodedata.normalize("NFC", text)
    )


@cache
def _codes() -> dict[str, str]:
    return {_bare(name): code for code in languages() for name in (code, *vocabulary(code).names)}


def _bare(name: str) -> str:
    """Return a name without capitals, accents, or the punctuation around it."""
    return _unaccented(name.lower().strip(" .,:;!?\"'`*()"))


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(each for each in letters if not unicodedata.combining(each))


@cache
def _whole(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Return a pattern for any of the phrases, except inside a word or as a player's label."""
    any_one = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    return re.compile(rf"(?<![\w'’@#/-])(?:{any_one})(?![\w'’/:-])", re.IGNORECASE)
