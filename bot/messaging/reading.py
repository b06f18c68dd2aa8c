"""Parsing typed text into words, mentions, choices and languages."""

import re
import unicodedata
from collections.abc import Container, Sequence

from bot.language.catalogue import language
from bot.language.vocabulary import Named, code_of, command_named, take_languages
from bot.messaging.mistakes import (
    NotAPerson,
    NotAWildLetter,
    NoWords,
    TooManyWords,
    TwoAnswers,
    UnknownChoice,
)
from bot.messaging.people import Person
from scoring import BadWild, Hand, NotALetter, languages, score
from scoring.words.folders import DEFAULT
from scoring.words.spelling import is_invisible, is_word, visible

MOST_WORDS = 10

_MOST_WORDS_IN_A_COMMAND_NAME = 4
_BARE = re.compile("[ 0-9A-Za-zÀ-ž]*")
_GAPS = re.compile(r"""[\s\u2800\u3164,;|`"“”„‟«»‹›「」『』〝〞＂《》〈〉(){}\[\]，、；،]+""")
_DISCORD_TAG = re.compile(r"(<(?:[@#][!&]?|a?:\w+:)\d+>)")
_CUSTOM_EMOJI = re.compile(r"<a?:\w+:\d+>")
_TRIMMINGS = "*_~'´ʼ<>#\\.!?:…¿¡。！？＇-–—•&+/"
_QUOTE_CATEGORIES = ("Pi", "Pf", "Ps", "Pe")
_SLASH = re.compile(r"(?<![\w/.:])([^\W\d]{5})/(?=[^\W\d]{5})")
_LIST_NUMBER = re.compile(r"^\s*\d{1,2}[.)]\s", re.MULTILINE)
_MENTION = re.compile(r"<@!?\d+>")
_WILD = re.compile(
    r"(?i)(?<!\S)(?:with )?"
    r"(?:(?P<before>\w)['’]?s? (?:(?:is|are) )?wild"
    r"|wild(?: ?(?:card|letter))?(?:[ :=]+(?P<after>\S{1,3}))?)(?!\S)"
)
_COURTESIES = ("please", "pls", "plz", "thanks", "thx", "now")
_CONNECTIVES = frozenset({"vs", "v", "v/s", "versus", "and", "or"})


def tokens(text: str) -> list[str]:
    """Return the pieces of a message, without the quotes, Markdown and punctuation around them."""
    if _BARE.fullmatch(text):
        return text.split()
    text = _SLASH.sub(r"\1 ", _LIST_NUMBER.sub(" ", text))
    pieces = _GAPS.split(_DISCORD_TAG.sub(r" \1 ", text))
    return [trimmed for piece in pieces if (trimmed := _trim(piece))]


def words(text: str) -> list[str]:
    """Return the pieces that are meant as words: not "vs" and the like, and not emoji."""
    return [
        token
        for token in tokens(text)
        if token.lower() not in _CONNECTIVES
        and any(map(str.isalnum, token))
        and not _CUSTOM_EMOJI.fullmatch(token)
    ]


def arguments(text: str, *filler: str) -> list[str]:
    """Return the text's words without courtesies such as "please", and without `filler`."""
    return [word for word in words(text) if word.lower() not in (*_COURTESIES, *filler)]


def in_digits(words: Sequence[str], numbers: range) -> list[str]:
    """Return the words, with any that spells one of these numbers in digits: "two" as "2"."""
    spelled = {language().spelled(number): str(number) for number in numbers}
    return [spelled.get(word.lower(), word) for word in words]


def is_mention(word: str) -> bool:
    return bool(_MENTION.fullmatch(word))


def is_judged(word: str, language: str) -> bool:
    """Return whether the judge accepts a word. Five letters from A to Z do in any language."""
    return is_word(word, language) or (language != DEFAULT and _is_plain(word))


def take_wild(words: Sequence[str]) -> tuple[list[str], str | None]:
    """Split off a clause such as "wild s" or "with S wild". A bare "wild" gives an empty letter."""
    clause = _WILD.search(text := " ".join(words))
    if clause is None or clause[0] == text:
        return list(words), None
    rest = f"{text[: clause.start()]} {text[clause.end() :]}".split()
    return rest, clause["after"] or clause["before"] or ""


def hands(
    words: Sequence[str], language: str = DEFAULT, wild: str | None = None
) -> tuple[list[Hand], str | None]:
    """Score one to ten words. If the alphabet lacks a letter, use English and return that too."""
    if not words:
        raise NoWords
    if len(words) > MOST_WORDS:
        raise TooManyWords(len(words), MOST_WORDS)
    try:
        return [score(word, language=language, wild=wild) for word in words], None
    except BadWild:
        raise NotAWildLetter from None
    except NotALetter as error:
        if not (error.character.isascii() and error.character.isalpha()):
            raise
        if not all(visible(word).isascii() for word in words):
            raise
        return hands(words, DEFAULT, wild)[0], error.character.upper()


def one_word(text: str) -> str:
    """Return a form's answer as one word. People copy the rack's spaces: A P P L E."""
    return "".join(tokens(text))


def people(words: Sequence[str], mentions: Sequence[Person]) -> tuple[list[Person], list[str]]:
    """Return the people whom these words mention, once each, and the other words beside them."""
    tags = {f"<@{mark}{person.id}>": person for person in mentions for mark in ("", "!")}
    found = dict.fromkeys(tags[word] for word in words if word in tags)
    if words and not found:
        raise NotAPerson(words[0])
    return list(found), [word for word in words if word not in tags]


def split_command(text: str) -> tuple[str, str]:
    """Return the English for the name that opens the text, and the rest as it was typed.

    A name may be several words, such as a button's label. Any other word comes in lower case.
    """
    pieces = tokens(text := unicodedata.normalize("NFC", text))[:_MOST_WORDS_IN_A_COMMAND_NAME]
    while pieces[1:] and command_named(phrase := " ".join(pieces)) == phrase.lower():
        pieces.pop()
    for piece in pieces:
        text = text.partition(piece)[2]
    name, _, implied = command_named(visible(" ".join(pieces))).partition(" ")
    return name, f"{implied} {text.lstrip('*_~:,.!?')}".strip() if pieces else ""


def choice(text: str, choices: Sequence[str]) -> str | None:
    """Return the choice that the text names, or None if it is empty."""
    typed = " ".join(each for each in tokens(text) if each.lower() not in _COURTESIES)
    named = {squashed(each): each for each in choices}
    if typed and squashed(typed) not in named:
        raise UnknownChoice(typed, tuple(choices))
    return named[squashed(typed)] if typed else None


def language_in(text: str, words: Container[str] = ()) -> Named:
    """Return the language named anywhere in the text, if any, and the rest. Two are refused."""
    named = take_languages(text, words)
    if named.codes[1:]:
        raise TwoAnswers(*named.codes[:2])
    return named


def language_code(text: str, other_choices: Sequence[str] = ()) -> str:
    """Return the code of the language that an option's value names, or raise `UnknownChoice`."""
    if code := code_of(text) or "".join(language_in(text).codes):
        return code
    raise UnknownChoice(text.strip(), (*languages(), *other_choices))


def squashed(name: str) -> str:
    """Return a name in lower case without spaces or marks, so Hold'em matches hold-em."""
    return re.sub(r"[\s'’-]", "", name.lower())


def _is_plain(word: str) -> bool:
    return visible(word).isascii() and is_word(word)


def _trim(piece: str) -> str:
    if (piece.isascii() and piece.isalnum()) or _DISCORD_TAG.fullmatch(piece):
        return piece
    return piece.strip("".join(filter(_is_trimming, set(piece))))


def _is_trimming(character: str) -> bool:
    return (
        character in _TRIMMINGS
        or is_invisible(character)
        or character in "\ufe0e\ufe0f"
        or unicodedata.category(character) in _QUOTE_CATEGORIES
    )
