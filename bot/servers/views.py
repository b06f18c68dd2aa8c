"""The replies for what a server's options, permissions or roles do not allow."""

from collections.abc import Iterable

from bot.language.catalogue import Language
from bot.messaging.controls import Button
from bot.messaging.gateway import RoleFault, RoleProblem
from bot.messaging.markup import Usage
from bot.messaging.reply import in_language
from bot.messaging.request import Request
from bot.servers import mistakes
from scoring import Hand
from scoring.wording import later
from scoring.words.slurs import is_slur

_LAST_ROW = 4
_POWERS_NAMED = 3
_ROLE_FAULTS = {
    RoleProblem.UNKNOWN: later("The champion's role no longer exists. Choose another."),
    RoleProblem.NOT_ASSIGNABLE: later("Discord lets nobody give {role}. Choose an ordinary role."),
    RoleProblem.NO_PERMISSION: later(
        "To give {role} I need Manage Roles, which my invite doesn't ask for. Turn it on for my "
        "role in Server Settings, Roles, and keep my role above that one."
    ),
    RoleProblem.TOO_HIGH: later(
        "To give {role} I need a role above it. Drag mine higher in Server Settings, Roles."
    ),
}


def role_tag(role_id: int) -> str:
    return f"<@&{role_id}>"


def role_fault(say: Language, fault: RoleFault, role_id: int) -> str:
    role = role_tag(role_id)
    if not fault.powers:
        return say(_ROLE_FAULTS[fault.problem], role=role)
    powers = say.some_of(fault.powers[:_POWERS_NAMED], len(fault.powers))
    if fault.channel_id:
        return say(
            "{role} grants {powers} in {channel}, which a game should not hand out. Take that "
            "away, or choose another role.",
            role=role,
            powers=powers,
            channel=channel_list([fault.channel_id]),
        )
    return say(
        "{role} grants {powers}, which a game should not hand out. Take that away, or choose "
        "another role.",
        role=role,
        powers=powers,
    )


def allow_here(request: Request, refused: Hand) -> tuple[Button, ...]:
    """Return the button that adds a refused word to the server's own, if the author may."""
    if not (request.place.server_id and request.can_manage()):
        return ()
    if any(
        is_slur(refused.spelled, code) for code in (refused.language, request.say_publicly.code)
    ):
        return ()
    button_id = in_language(f"allow:{refused.spelled}", refused.language)
    return (Button(request.say("Allow here"), button_id, row=_LAST_ROW),)


def channel_list(channel_ids: Iterable[int]) -> str:
    return ", ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.NeedsServer():
            return say("That belongs to a server, so ask in one that I've been added to.")
        case mistakes.TooManyReminders(most):
            return say(
                "I can remind {most} people in a server, and that many have asked.",
                most=say.number(most),
            )
        case mistakes.NeedsManager():
            return say("That needs the Manage Server permission. Ask someone who has it.")
        case mistakes.Barred():
            return say("A moderator has barred you from this server's games. Ask them about it.")
        case mistakes.GameOff(game, by_host=True):
            return say("My owner has switched {game} off.", game=usage(say, game))
        case mistakes.GameOff(game):
            return say(
                "{game} is switched off in this server. A manager can send {on}.",
                game=usage(say, game),
                on=usage(say, f"settings games {game} on"),
            )
        case mistakes.BoardsOff():
            return say(
                "The boards are off here. You can still play, unrated: {duel}.",
                duel=usage(say, "duel"),
            )
        case mistakes.WrongChannel(allowed):
            return say(
                "In this server I play in {channels}. See you there!",
                channels=channel_list(allowed),
            )
    return None
