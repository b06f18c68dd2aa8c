"""Reading what follows `mod`."""

import re

from bot.features.moderation import mistakes
from bot.language.vocabulary import MOD
from bot.messaging import reading, refusals
from bot.messaging.command import Arguments
from bot.messaging.mistakes import TwoAnswers, UnknownChoice
from bot.messaging.people import Person
from bot.messaging.request import Request

ACTIONS = ("review", "bar", "unbar", "bars", "reset", "void", "cancel", "log")

_SAME = {
    **{each: each for each in ACTIONS},
    **dict.fromkeys(("bans", "barred", "banned", "list"), "bars"),
    "ban": "bar",
    "unban": "unbar",
    "logs": "log",
}
_ID = re.compile(r"(?:<@!?)?([0-9]{17,19})>?")


def from_text(request: Request, text: str) -> Arguments:
    words = reading.arguments(text, "a", "the", "of", "for", "game", "games", "player")
    actions = list(dict.fromkeys(_SAME[word.lower()] for word in words if word.lower() in _SAME))
    rest = [word for word in words if word.lower() not in _SAME]
    if actions[1:]:
        raise TwoAnswers(*actions[:2])
    if rest and not actions:
        raise UnknownChoice(" ".join(word for word in rest if "@" not in word), ACTIONS, (MOD,))
    # Somebody who has left the server cannot be picked from a list, so an id will do.
    known = {person.id: person for person in request.mentions}
    ids = {word: int(found[1]) for word in rest if (found := _ID.fullmatch(word))}
    ids = {word: id for word, id in ids.items() if id < 2**63}
    named, talk = reading.people(
        [f"<@{ids[word]}>" if word in ids else word for word in rest],
        [*(Person(id, "") for id in ids.values() if id not in known), *request.mentions],
    )
    if named[1:]:
        raise mistakes.OnePlayerAtATime
    if talk:
        request.notes.append(refusals.left_out(request.say, talk))
    return {"action": next(iter(actions), None), "player": next(iter(named), None)}
