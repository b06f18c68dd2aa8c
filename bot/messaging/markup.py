"""Small pieces of Discord Markdown, and the one way that a person's text gets into a reply."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from bot.language.catalogue import Language
from bot.language.vocabulary import COMMANDS
from scoring.wording import later
from scoring.words.slurs import is_slur
from scoring.words.spelling import is_invisible, is_word

# Translators: to be typed. Two fours of a kind, in letters that your alphabet has.
TWO_WORDS = later("woooo ggegg")
# Translators: to be typed. Two everyday five-letter words of your language, each with a pair.
REAL_WORDS = later("apple happy")

MASK = "•"

_MARKUP = re.compile(r"[\\*_~|`<>\[\]#:/]|^[-+]|(?<=\w)\.(?=\S)|(?<=\d)\.")
_SPOILER = re.compile(r"\|\|.+?\|\|", re.DOTALL)
_JOINER = "\u200d"  # Invisible, but it holds emoji together.


@dataclass(frozen=True, slots=True)
class Usage:
    """Writes commands the way that they work where the reader is: `!poker top` or `/poker top`."""

    opening: str
    needs_verb: bool = False
    """Whether words must be introduced by `judge`. Such commands have only English names."""

    def __call__(self, say: Language, command: str, *topics: str) -> str:
        """Return an English command with its arguments, as the reader would type it."""
        name, _, arguments = command.partition(" ")
        return self.named(
            say, name, arguments if self.needs_verb else say.typed(arguments, *topics)
        )

    def named(self, say: Language, name: str, arguments: str) -> str:
        """Return a command whose arguments are in the reader's words already."""
        own = self.name(say, name)
        words = own, *arguments.split()
        would_be_judged = words[1:] and all(is_word(word, say.code) for word in words)
        return self._opened(name if would_be_judged else own, arguments)

    def name(self, say: Language, english: str) -> str:
        return english if self.needs_verb else say.typed(english, COMMANDS)

    def judging(self, say: Language, example: str = TWO_WORDS) -> str:
        return self.of_words(say(example))

    def of_words(self, words: str) -> str:
        return self._opened("judge" * self.needs_verb, words)

    def _opened(self, *parts: str) -> str:
        return f"`{' '.join(filter(None, (self.opening, *parts)))}`"


def masked(word: str, language: str) -> str:
    """Return the word, or only its first letter if it is a slur in this language."""
    return word[0] + MASK * (len(word) - 1) if is_slur(word, language) else word


@lru_cache(maxsize=512)  # A round shows the same few names after every move.
def printable(say: Language, text: str, limit: int = 32) -> str:
    """Return a person's text on one short line, without slurs or control characters."""
    shown = "".join(
        character
        for character in " ".join(text.split())
        if character == _JOINER
        or not (is_invisible(character) or unicodedata.category(character) in ("Cc", "Cs"))
    )
    if len(shown) > limit:
        shown = shown[: limit - 1] + "…"
    shown = re.sub(r"\S+", lambda word: masked(word[0], say.code), shown)
    shown = re.sub(r"[^\W_]+", lambda part: masked(part[0], say.code), shown)
    spaced_out = all(len(part) < 3 for part in shown.split())
    return masked(shown, say.code) if spaced_out else shown


def literal(say: Language, text: str, limit: int = 32) -> str:
    """Return Markdown that shows a person's text as it is: it cannot ping, format or link."""
    return _MARKUP.sub(r"\\\g<0>", printable(say, text, limit)).replace("@", "@\u200b")


def display_name(say: Language, name: str) -> str:
    """Return a person's name as Markdown, or "Someone" if none of it can be shown."""
    return literal(say, name) or say("Someone")


def bold(text: str) -> str:
    return f"**{text}**"


def spoiler(text: str) -> str:
    return f"||{text}||"


def has_spoiler(text: str) -> bool:
    return bool(_SPOILER.search(text))


def mention(person_id: int) -> str:
    return f"<@{person_id}>"


def small_print(text: str) -> str:
    return f"-# {text}"


def timestamp(moment: datetime, style: str = "R") -> str:
    """Return a time that Discord shows in each reader's own zone: by default, "in 3 minutes"."""
    return f"<t:{int(moment.timestamp())}:{style}>"


def lines(*parts: str | None) -> str:
    """Join the lines that are not None."""
    return "\n".join([part for part in parts if part is not None])


def paragraphs(*parts: str | None) -> str:
    """Join the parts that are not empty, with a blank line between them."""
    return "\n\n".join(filter(None, parts))


def sentences(*parts: str | None) -> str:
    """Join whole sentences into one line, leaving out any that are empty."""
    return " ".join(filter(None, parts))


def capitalised(text: str) -> str:
    """Return the text with its first letter capitalised, and the rest unchanged."""
    return text[:1].upper() + text[1:]
