"""The replies that say why some text is not a five-letter word, and how to fix it."""

import re
import unicodedata

from bot.language.catalogue import Language
from bot.messaging.markup import Usage, literal, sentences
from scoring import BadWord, NotALetter, WrongLength
from scoring.wording import later
from scoring.words.alphabet import alphabet_of
from scoring.words.spelling import LENGTH, plain_letter

_SHOWN = 20
_SCRIPTS = {"CYRILLIC": later("Cyrillic"), "GREEK": later("Greek")}
_LOOKS_LIKE = dict(
    zip("АВЕКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTYXIJSABEZHIKMNOPTYX", strict=True)
)


def bad_word(error: BadWord, say: Language, usage: Usage) -> str:
    """Return one short reply that names the word, the cause and the fix."""
    if isinstance(error, WrongLength):
        return _wrong_length(error, say)
    if re.fullmatch(r"<[@#][!&]?\d+>", error.word):
        return say(
            "That's a mention, and I judge five-letter words. Try {example}.",
            example=usage.judging(say),
        )
    assert isinstance(error, NotALetter)
    return _not_a_letter(error, say)


def quoted(say: Language, text: str) -> str:
    """Return typed text, escaped and in bold. ASCII text is also put in capitals."""
    text = re.sub(r"<([@#])[!&]?\d+>", r"\1…", text)
    return f"**{literal(say, text.upper() if text.isascii() else text, _SHOWN) or '…'}**"


def _wrong_length(error: WrongLength, say: Language) -> str:
    if not error.length:
        return say("That has no letters, and a word needs {length}. Try again.", length=LENGTH)
    cause = say.plural(
        "{word} has {count} letter, and a word needs {length}.",
        "{word} has {count} letters, and a word needs {length}.",
        error.length,
        word=quoted(say, error.word),
        length=LENGTH,
    )
    if (gap := LENGTH - error.length) > 0:
        fix = say.plural(
            "Add {count} letter and try again.", "Add {count} letters and try again.", gap
        )
    else:
        fix = say.plural(
            "Drop {count} letter and try again.", "Drop {count} letters and try again.", -gap
        )
    tiles = alphabet_of(error.language).tiles
    doubles = [each for each in dict.fromkeys(error.word) if len(tiles.get(each, "")) > 1]
    folds = (
        say("“{letter}” counts as {tiles}.", letter=each, tiles=tiles[each]) for each in doubles
    )
    return sentences(cause, *folds, fix)


def _not_a_letter(error: NotALetter, say: Language) -> str:
    word, character = quoted(say, error.word), error.character
    name = unicodedata.name(character, f"U+{ord(character):04X}")
    letters = alphabet_of(error.language).letters
    facts: dict[str, object] = {"word": word, "first": letters[0], "last": letters[-1]}
    if script := _SCRIPTS.get(name.split()[0]):
        facts |= {"position": error.position, "script": say(script), "letter": character}
        if twin := _LOOKS_LIKE.get(character.upper()):
            return say(
                "Letter {position} of {word} is the {script} “{letter}”, though it looks like "
                "{twin}. Retype it with {first} to {last}.",
                twin=twin,
                **facts,
            )
        return say(
            "Letter {position} of {word} is the {script} “{letter}”. "
            "Retype it with {first} to {last}.",
            **facts,
        )
    if character in "'’ʼ":
        cause = say("{word} has an apostrophe in it.", word=word)
    elif character == "-":
        cause = say("{word} has a hyphen in it.", word=word)
    elif character.isspace():
        cause = say("{word} has a space in it.", word=word)
    elif character.isprintable():
        cause = say("{word} has “{sign}” in it.", word=word, sign=literal(say, character))
    else:
        cause = say("{word} has a hidden character ({name}) in it.", word=word, name=name)
    if plain_letter(character):  # It is a letter, though not of this alphabet.
        return sentences(cause, say("Use five of these letters: {letters}.", letters=letters))
    return sentences(cause, say("Use five letters from {first} to {last}.", **facts))
