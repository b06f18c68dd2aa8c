"""How to do what only a round's buttons do, for those who type it."""

from bot.language.catalogue import Language
from bot.messaging.markup import Usage


def challenge(say: Language, usage: Usage) -> str:
    return say(
        "To start a duel, mention a friend: {challenge}. {duel} alone takes on anyone, "
        "and {solo} plays me.",
        challenge=usage(say, "duel @someone"),
        duel=usage(say, "duel"),
        solo=usage(say, "solo"),
    )


def rematch(say: Language, usage: Usage) -> str:
    return say(
        "The **Rematch** button is under each round's result. Or start afresh with {duel}.",
        duel=usage(say, "duel"),
    )


def back_out(say: Language, usage: Usage) -> str:
    return say(
        "Press **Withdraw** on your offer, or **Decline** on a challenge to you. That works until "
        "you've seen the rack. To find an offer again, repeat its command. To leave a game of "
        "Hold'em or a tournament, use {leave} or {drop}.",
        leave=usage(say, "holdem leave"),
        drop=usage(say, "tournament leave"),
    )


def join(say: Language, usage: Usage) -> str:
    return say(
        "Press **Play** on an offer to take a seat, or **Join** on a tournament. Or open your own: "
        "{duel} or {table}.",
        duel=usage(say, "duel"),
        table=usage(say, "table"),
    )


def reveal(say: Language, usage: Usage) -> str:
    return say("The **Reveal** button is on the table's message.")
