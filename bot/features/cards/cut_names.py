"""Reading the names after `cut`. Chat around them is left out, and the reply says so."""

import re

from bot.features.cards.mistakes import UnclearNames
from bot.language.vocabulary import BETWEEN
from bot.messaging import reading, refusals
from bot.messaging.people import Person
from bot.messaging.request import Request

_MENTION = re.compile(r"<@!?(\d+)>")
_CROWD = re.compile(r"<@&\d+>|@(?:everyone|here)\b")
_JOINING = re.compile(r"(?<![^\s,])(?:and|or|vs\.?|&|between)(?![^\s,])|[\n;]", re.IGNORECASE)
_OPENERS = (
    r"(?:who|whos|who['’]s|whose|whoever|which|what|to|for|loser|winner|lowest|highest"
    r"|please|pls|thanks|thx|lol)"
)
_TALK = re.compile(  # In mid-phrase, only in lower case: Doctor Who is a name.
    rf"(?:(?:^|(?<=[,>]))\s*(?i:{_OPENERS})|\s{_OPENERS})(?![^\s,?!.:])[^?:<,]*[?:]?"
)
_NUMBERING = re.compile(r"(?<!\S)\d{1,2}[.)](?!\S)")
_NAME = re.compile(r'["“]([^"“”]+)["”]|([^\s,]*[^\s,\d](?: \d+(?![^\s,]))?|[^\s,]+)')
"""One of several names between spaces: quoted text, or a word with any number after it."""
_ASKER = ("me", "myself", "i")


def read_names(request: Request, text: str) -> list[Person]:
    """Return each person once. A name that is typed, and not mentioned, has the id 0."""
    text = request.vocabulary.in_english(text, BETWEEN)
    if _CROWD.search(text):
        raise UnclearNames
    talk = [word for found in _TALK.findall(text) for word in reading.words(found)]
    text = _NUMBERING.sub(",", _TALK.sub("\n", text))
    people = {person.id: person.name for person in request.mentions}
    named = [Person(each, people.get(each, "")) for each in map(int, _MENTION.findall(text))]

    # With commas or a `vs`, names may hold spaces.
    has_commas = "," in text.strip(", \n") or bool(re.search(r"(?i)\svs\b", text))
    parts = _JOINING.sub(",", _MENTION.sub(",", text)).split(",")
    if not has_commas:
        parts = _by_spaces(parts)
    written = [name for part in parts if (name := part.strip().rstrip(".!?").strip('"“”'))]
    talk += [name for name in written if not any(map(str.isalnum, name))]
    written = [name for name in written if any(map(str.isalnum, name))]
    if _reads_as_a_sentence(written, bool(named), has_commas, "?" in text):
        raise UnclearNames
    asker = Person(request.author.id, request.author.name)
    is_in = asker in named or any(name.lower() in _ASKER for name in written)
    aliases = (*_ASKER, asker.name.lower()) if asker.id and is_in else ()
    named += [asker if name.lower() in aliases else Person(0, name) for name in written]

    if talk:
        request.notes.append(refusals.left_out(request.say, talk))
    if len(once := list(dict.fromkeys(named))) < len(named):
        request.notes.append(request.say("Whoever was named twice draws once."))
    return once


def _by_spaces(parts: list[str]) -> list[str]:
    names = [found for part in parts if (found := list(map("".join, _NAME.findall(part))))]
    if names[1:] and all(each[1:] for each in names):
        raise UnclearNames  # `Ann Lee and Ben Ng` may be two people or four.
    return [name for each in names for name in each]


def _reads_as_a_sentence(
    names: list[str], beside_mentions: bool, has_commas: bool, asks: bool
) -> bool:
    """Return whether the names look like a sentence, as `Ann Ben buys the beer` does."""
    if has_commas:  # Chat ends in a lower-case word, and `Ann van der Berg` does not.
        names = [name for name in names if name.split()[1:] and name.split()[-1].islower()]
    words = [word for name in names for word in name.split() if word.lower() not in _ASKER]
    lower = [word for word in words if word.islower()]
    return len(lower) > 1 and (beside_mentions or len(lower) < len(words) or asks)
