"""Guessing which command somebody meant, when what they typed is not one."""

import re
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from bot.language.vocabulary import ARGUMENTS, BUTTONS, COMMANDS, vocabulary
from bot.messaging.command import Command, by_name
from bot.messaging.mistakes import Pointer
from bot.messaging.reading import is_mention
from scoring.words.spelling import LENGTH, is_word

A_MENTION = "@"
"""In `Command.cues`, this stands for any mention of a person."""

_TALK = re.compile(
    r"a|am|an|any|are|bot|can|did|do|does|for|get|give|good|hey|hi|i|i.m|is|it|let.?s|me|my|no|not"
    r"|of|ok|please|pls|show|tell|thanks|thx|that|the|this|to|want|was|we|what|what.s|when|who"
    r"|with|yes|yo|you|your",
    re.IGNORECASE,
)
"""Common words that mark text as a sentence, and not as words to judge."""
_ASKING = re.compile("about|beats|could|those|these|where|which|words|worse|would", re.IGNORECASE)


class Guess(NamedTuple):
    typed: str
    """The typed word that led to the guess."""
    command: Command
    suggestion: str
    """What to type instead."""
    pointer: Pointer | None = None

    def suggestion_for(self, words: Sequence[str]) -> str:
        """Return the suggestion, with `@someone` added if the words mention a person."""
        takes_one = any(option.kind == "person" for option in self.command.options)
        name, *rest = self.suggestion.split()
        return " ".join([name, *["@someone"] * (takes_one and any(map(is_mention, words))), *rest])


class Guesser:
    """Finds a command by a name, alias or cue, even misspelt, in English and one other language."""

    def __init__(self, commands: Sequence[Command], language: str) -> None:
        self._names = {
            name: Guess(name, each, each.name) for name, each in by_name(commands).items()
        }
        self._guesses: dict[str, Guess] = {}
        for command in commands:
            fields = {word for each in command.options for word in (each.name, *each.choices)}
            for cue in (*command.cues, *command.pointers):
                suggestion = f"{command.name} {cue}" if cue in fields else command.name
                self._guesses[cue] = Guess(cue, command, suggestion, command.pointers.get(cue))
        self._guesses |= self._names
        own = vocabulary(language).words(*ARGUMENTS, BUTTONS, COMMANDS)
        for typed, english in own.items():
            if english in self._guesses and typed not in self._guesses:
                self._guesses[typed] = self._guesses[english]
                if english in self._names:
                    self._names[typed] = self._names[english]

    def named_in(self, words: Sequence[str]) -> Guess | None:
        """Return the guess for the first word that names a command, or else for the first cue."""
        found = [
            (guess.typed in guess.command.cues, guess._replace(typed=word))
            for word in words
            if (guess := self._guesses.get(A_MENTION if is_mention(word) else word.lower()))
        ]
        return min(found, key=itemgetter(0))[1] if found else None

    def near(self, word: str) -> Guess | None:
        """Return the guess for the name or cue that this word probably misspells."""
        long_cues = (cue for cue in self._guesses if len(cue) > 3)  # Short cues match too much.
        name = nearest(word, self._names) or nearest(word, long_cues)
        return self._guesses[name]._replace(typed=word) if name else None


def nearest(word: str, names: Iterable[str], least_alike: float = 0.75) -> str | None:
    from difflib import get_close_matches  # Few processes need its memory.

    return next(iter(get_close_matches(word.lower(), names, n=1, cutoff=least_alike)), None)


def is_talk(word: str, language: str) -> bool:
    return bool(_TALK.fullmatch(word)) or word.lower() in vocabulary(language).talk


def looks_like_hands(words: Sequence[str], language: str) -> bool:
    """Return whether these look like five-letter words gone wrong, rather than like talk."""
    if len(words) == 2 and is_word(words[0]) and len(words[1]) == LENGTH - 1:
        return True
    if any(is_talk(word, language) for word in words):
        return False
    misses = [abs(sum(map(str.isalnum, word)) - LENGTH) for word in words]
    if len(words) == 1:
        return misses[0] <= 1 or len(words[0]) == LENGTH - 2
    return max(misses, default=0) <= 2 or 2 * sum(miss <= 1 for miss in misses) >= len(words)


def asked_about(words: Sequence[str], language: str) -> list[str]:
    """Return a sentence's five-letter words, except question words such as "which"."""
    candidates = (word for word in words if is_word(word, language))
    return [
        w
        for w in candidates
        if not (_ASKING.fullmatch(w) or w.lower() in vocabulary(language).talk)
    ]
