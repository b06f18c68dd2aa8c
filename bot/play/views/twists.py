"""Each twist, in a sentence."""

from bot.language.catalogue import Language
from scoring import Rack, Twist


def announced(say: Language, twist: Twist | None) -> str | None:
    """Return the twist for an offer, which must give nothing of the rack away."""
    if twist is Twist.LOWBALL:
        return say("**Lowball:** the worst hand wins.")
    if twist is Twist.WILD:
        return say("**Wild letter:** one letter counts as whichever makes the best hand.")
    return say("**Key tile:** one marked tile must be used.") if twist else None


def task(say: Language, rack: Rack) -> str:
    if rack.lowball:
        return say(
            "**Lowball:** make the worst five-letter word you can. Avoid pairs, and letters near A."
        )
    return say("Make the best five-letter word you can. Repeated letters win, and A is high.")


def marked_tile(say: Language, rack: Rack) -> str | None:
    if rack.wild:
        return say(
            "**{letter} is wild:** spell with it as usual, and it scores as any letter.",
            letter=rack.wild,
        )
    return rack.key and say("**Key tile: {letter}.** Your word must use it.", letter=rack.key)


def reminder(say: Language, rack: Rack) -> str | None:
    """Return the twist for a screen that shows the rack without its `task`."""
    return announced(say, rack.twist) if rack.lowball else marked_tile(say, rack)


def recalled(say: Language, rack: Rack) -> str | None:
    """Return the twist for a reveal, without Markdown."""
    if rack.lowball:
        return say("Lowball: the worst hand wins, and A is high.")
    if rack.wild:
        return say("{letter} was wild.", letter=rack.wild)
    return rack.key and say("The key tile was {letter}.", letter=rack.key)
