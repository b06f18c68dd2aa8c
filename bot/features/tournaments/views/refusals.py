"""Why something cannot be done in a tournament."""

from bot.features.tournaments.rules import mistakes
from bot.language.catalogue import Language
from bot.messaging.markup import Usage, timestamp
from scoring.wording import later

_WITHOUT_FACTS: dict[type[Exception], str] = {
    mistakes.MayNotEnd: later(
        "Only the host or a manager can end a tournament. To drop out, use {leave}."
    ),
    mistakes.RackClosed: later("That rack has closed, so it takes no more words."),
    mistakes.DealtAgain: later(
        "My outage spoiled that rack, and I've dealt another. Press **Play** on the new one."
    ),
    mistakes.NoneHere: later("This channel has no tournament. Open one with {open}."),
    mistakes.CannotPost: later(
        "A tournament needs me to post here, and I can't. Ask a manager to let me send messages."
    ),
    mistakes.NamedEntrants: later(
        "A tournament takes whoever presses Join, so name nobody: {open}."
    ),
    mistakes.OnlyToday: later(
        "A tournament starts within a day, as in {timed}. A manager can set one for each week "
        "with {weekly}."
    ),
}


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.OddRacks(asked, allowed):
            return say(
                "A tournament has {least} to {most} racks, not {asked}.",
                least=allowed[0],
                most=allowed[-1],
                asked=asked,
            )
        case mistakes.OddSeconds(asked, allowed):
            return say(
                "A rack lasts {least} to {most} seconds, not {asked}.",
                least=allowed[0],
                most=allowed[-1],
                asked=asked,
            )
        case mistakes.WeeklyComesFirst(opens_at):
            return say(
                "The weekly tournament takes this channel at {time}. Choose an earlier time, or "
                "another channel.",
                time=timestamp(opens_at, "t"),
            )
    message = _WITHOUT_FACTS.get(type(error))
    return message and say(
        message,
        open=usage(say, "tournament"),
        leave=usage(say, "tournament leave"),
        timed=usage(say, "tournament at 20:00"),
        weekly=usage(say, "settings tournament friday 20:00"),
    )
