"""Why a move is not allowed, for the reasons that all games share."""

from bot.language.catalogue import Language
from bot.messaging.markup import Usage, bold, timestamp
from bot.play import mistakes
from scoring.wording import later

_WITHOUT_FACTS: dict[type[Exception], str] = {
    mistakes.NoSuchMatch: later("I no longer have that game. To start another, see {help}."),
    mistakes.NotYourMatch: later("That's for this game's players. To start your own, see {help}."),
    mistakes.NotInGame: later("You aren't in this game."),
    mistakes.AlreadySeated: later("You have a seat. The game begins when **Start** is pressed."),
    mistakes.TooFewPlayers: later("It takes two. Wait for somebody to press **Join**."),
    mistakes.MayNotStart: later("Only the host or a manager can start this game now."),
}


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.GameOver(command):
            return say(
                "That game is over. Open another with {command}.", command=usage(say, command)
            )
        case mistakes.GameBegun(command):
            return say(
                "This game has begun, so its seats are fixed. Press **Rematch** when it ends, or "
                "open {command} in another channel.",
                command=usage(say, command),
            )
        case mistakes.GameFull(most):
            return say("This game is full, at {most} players.", most=most)
        case mistakes.TooSoonToStart(allowed_at):
            return say(
                "Others may still want to join. The host can start now, and you can {when}.",
                when=timestamp(allowed_at),
            )
        case mistakes.AlreadyPlayed(word):
            return say("You've already played {word}, and it stands.", word=bold(word))
    message = _WITHOUT_FACTS.get(type(error))
    return message and say(message, help=usage(say, "help"))
