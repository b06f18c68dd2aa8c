"""Why a server's options or permissions stand in the way."""

from collections.abc import Iterable

from bot.language.catalogue import Language
from bot.messaging.markup import Usage
from bot.servers import mistakes


def channel_list(channel_ids: Iterable[int]) -> str:
    return ", ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.NeedsServer():
            return say("That belongs to a server, so ask in one that I've been added to.")
        case mistakes.NeedsManager():
            return say("That needs the Manage Server permission. Ask someone who has it.")
        case mistakes.BoardsOff():
            return say(
                "The boards are off here. You can still play, unrated: {duel}.", duel=usage("duel")
            )
        case mistakes.WrongChannel(allowed):
            return say(
                "In this server I play in {channels}. See you there!",
                channels=channel_list(allowed),
            )
    return None
