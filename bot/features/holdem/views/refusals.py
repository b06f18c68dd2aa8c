"""Why a move in Word Hold'em is not allowed, and how to do what only its buttons do."""

from bot.features.holdem.rules import mistakes
from bot.features.holdem.rules.table import MOST_HANDS, MOST_SEATS
from bot.language.catalogue import Language
from bot.messaging.markup import Usage, bold
from bot.messaging.spelling import quoted
from bot.play.views.messages import name_of
from scoring.wording import later

BACK_IN = later("Welcome back: you're playing again from your next turn.")
FOLD_FOR_FREE = later("You can check, and stay in for free. Fold anyway?")
SHOW_WITHOUT_WORD = later("You have no word yet, so any word beats you. Show anyway?")

_WITHOUT_FACTS: dict[type[Exception], str] = {
    mistakes.SittingOut: BACK_IN,
    mistakes.CouldCheck: FOLD_FOR_FREE,
    mistakes.ShowWithoutWord: SHOW_WITHOUT_WORD,
    mistakes.DoubleTap: later(
        "That came within a second of your last bet, so it did nothing. If you meant it, "
        "press again."
    ),
    mistakes.GameNotBegun: later("This game hasn't begun yet."),
    mistakes.NoGameHere: later("There's no table of Hold'em here. Open one with {holdem}."),
    mistakes.CannotPostHere: later(
        "Hold'em needs a message for each hand, and I can't post here. Play it in a DM with me, "
        "or in a channel where I can."
    ),
    mistakes.ClosedDM: later(
        "Hold'em needs a message for each hand, and your DMs are closed to me. Open them in "
        "Discord's settings, then type {holdem} here."
    ),
    mistakes.NotAtTable: later(
        "You aren't at this table. Press **Join** before it starts, or **Rematch** when it ends."
    ),
    mistakes.TableFull: later("A table seats {most}, bots included, so there's no room."),
    mistakes.NamedPeople: later(
        "A table takes whoever presses **Join**, so name nobody: {holdem}."
    ),
    mistakes.NotTheHost: later("Only the table's host can change its bots or its length."),
    mistakes.NobodyToPlay: later(
        "It takes two. Wait for someone to **Join**, or press **Add bot**."
    ),
    mistakes.OutOfGame: later("You're out of this game. Press **Rematch** when it ends."),
    mistakes.OutOfTime: later("Your time was up before that, so the clock plays your turn."),
    mistakes.CannotRaise: later("You can't raise now, only call or fold."),
    mistakes.HandOver: later("That hand is over, so that came too late."),
    mistakes.Folded: later("You've folded, and are back in for the next hand."),
    mistakes.TilesGone: later("I no longer have that hand's tiles, so there's nothing to show."),
    mistakes.NotYourWin: later("Only that hand's winner can show it."),
}


def refusal(error: Exception, say: Language, usage: Usage) -> str | None:
    match error:
        case mistakes.NotYourTurn(seat):
            return say(
                "It's {name}'s turn. Meanwhile, hunt for a word in **My tiles**.",
                name=bold(name_of(say, seat)),
            )
        case mistakes.StaleButton(own_turn=True):
            return say("That button was from an earlier turn, so it did nothing. Bet again.")
        case mistakes.StaleButton():
            return say("That turn has been played, so this press did nothing.")
        case mistakes.BadAmount(typed, allowed):
            return say(
                "I can't raise to {typed}. Press **Raise** again, and give a total from {least} "
                "to {most}, or min, half pot, pot or all in.",
                typed=quoted(say, typed),
                least=say.number(allowed[0]),
                most=say.number(allowed[-1]),
            )
        case mistakes.TypedBet():
            return how_to_bet(say, usage)
        case mistakes.CannotPlayHands(asked):
            return say("A game has 1 to {most} hands, not {asked}.", most=MOST_HANDS, asked=asked)
    message = _WITHOUT_FACTS.get(type(error))
    return message and say(message, holdem=usage(say, "holdem"), most=say.spelled(MOST_SEATS))


def how_to_bet(say: Language, usage: Usage) -> str:
    return say(
        "Bets are made with the buttons on a table of Hold'em. {holdem} opens one, or brings "
        "this channel's down.",
        holdem=usage(say, "holdem"),
    )


def table_was_open(say: Language) -> str:
    return say("This channel already had a table, so its own length and bots stand.")
