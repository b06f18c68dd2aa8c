"""The words for the run's mistakes."""

from bot.features.run.rules import mistakes
from bot.language.catalogue import Language
from bot.messaging.markup import Usage, bold


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.NoSuchRun():
            return say("I no longer have that run. {run} starts another.", run=usage(say, "run"))
        case mistakes.AlreadyShared():
            return say("You've already shared that run here.")
        case mistakes.CannotShareHere():
            return say(
                "This server lets me answer you only in private, so I can't share that here."
            )
        case mistakes.MovedOn() | mistakes.SameWord():
            return uncounted(say, error)
    return None


def uncounted(say: Language, error: mistakes.MovedOn | mistakes.SameWord) -> str:
    if isinstance(error, mistakes.SameWord):
        return say("You've played {word} already, so it costs no try.", word=bold(error.word))
    return say("That word was for a rack that you've finished, so it doesn't count.")
