"""Each twist, in a sentence."""

from bot.language.catalogue import Language
from scoring import Rack


def announced(say: Language, rack: Rack) -> str | None:
    """Return the twist for an offer, which must give nothing of the rack away."""
    if rack.lowball:
        return say("**Lowball:** the worst hand wins.")
    return say("**Key tile:** one marked tile must be used.") if rack.key else None


def task(say: Language, rack: Rack) -> str:
    if rack.lowball:
        return say(
            "**Lowball:** make the worst five-letter word you can. Avoid pairs, and letters near A."
        )
    return say("Make the best five-letter word you can. Repeated letters win, and A is high.")


def key_tile(say: Language, rack: Rack) -> str | None:
    return rack.key and say("**Key tile: {letter}.** Your word must use it.", letter=rack.key)


def recalled(say: Language, rack: Rack) -> str | None:
    """Return the twist for a reveal, without Markdown."""
    if rack.lowball:
        return say("Lowball: the worst hand wins, and A is high.")
    return rack.key and say("The key tile was {letter}.", letter=rack.key)
