"""The message that gathers players."""

from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.table import CHIPS, MOST_SEATS
from bot.features.holdem.views.names import bots_with_levels, why_friendly
from bot.language.catalogue import Language
from bot.messaging.card import GAME
from bot.messaging.controls import Button
from bot.messaging.markup import bold, lines, mention, small_print, timestamp
from bot.messaging.reply import Reply
from bot.play.bot_levels import Level
from bot.play.game import State
from bot.play.match import Match
from bot.play.views.messages import name_of
from scoring.wording import later

_ADD = {
    Level.EASY: later("Add easy bot"),
    Level.NORMAL: later("Add normal bot"),
    Level.HARD: later("Add hard bot"),
    Level.EXPERT: later("Add expert bot"),
}


def invitation(say: Language, match: Match[Holdem]) -> Reply:
    table = match.game
    host, names = name_of(say, table.people[0]), _names(say, table)
    away = [mention(each) for each in match.invited if table.position_of(each) is None]
    wait = say("Press **Join**, or **Add bot** to play at once.")
    if table.people[1:] and table.anyone_may_start_at:
        wait = say(
            "{host} can **Start** now, and any player can from {when}.",
            host=host,
            when=timestamp(table.anyone_may_start_at, "T"),
        )
    elif table.bots:
        wait = say("{host}, press **Start** when you're ready.", host=host)
    text = lines(
        say("{host} opens a table of **Word Hold'em**.", host=bold(host)),
        say("Another game, {names}?", names=say.all_of(away)) if away else None,
        say.plural(
            "Make the best word from secret tiles and a shared board, and bet on it, or bluff. "
            "{chips} chips each, and the most after {count} hand wins.",
            "Make the best word from secret tiles and a shared board, and bet on it, or bluff. "
            "{chips} chips each, and the most after {count} hands wins.",
            table.hands,
            chips=say.number(CHIPS),
        ),
        say(
            "Seated ({count} of {most}): {names}",
            count=len(names),
            most=MOST_SEATS,
            names=", ".join(names),
        ),
        wait,
        small_print(say("Unstarted, it closes {when}.", when=timestamp(table.closes_at))),
        why_friendly(say, match),
    )
    return Reply(text, _buttons(say, match), card=GAME)


def begun(say: Language, match: Match[Holdem]) -> Reply:
    names = say.all_of(_names(say, match.game))
    return Reply(say("**Word Hold'em** has begun, between {names}.", names=names))


def closed(say: Language, table: Holdem) -> Reply:
    if table.state is State.CANCELLED:
        return Reply(say("A moderator has cancelled this game of Word Hold'em."))
    if table.state is State.WITHDRAWN:
        return Reply(say("This table of Word Hold'em has closed: everybody left."))
    return Reply(say("This table of Word Hold'em has closed: nobody started it."))


def _names(say: Language, table: Holdem) -> list[str]:
    return [name_of(say, seat) for seat in table.people] + bots_with_levels(say, table.bots)


def _buttons(say: Language, match: Match[Holdem]) -> tuple[Button, ...]:
    table, full = match.game, match.game.is_full
    usual, seen = (table.bots or (Level.NORMAL,))[-1], f"{match.id}:{len(table.bots)}"
    return (
        Button(say("Join"), f"join:{match.id}", primary=True),
        Button(say("Start"), f"start:{match.id}", primary=True),
        Button(say("Leave"), f"leave:{match.id}"),
        Button(say("Add bot"), f"addbot:{seen}:{usual}", disabled=full, row=1),
        *[Button(say("Remove bot"), f"dropbot:{seen}", row=1)] * bool(table.bots),
        *(
            Button(say(_ADD[level]), f"addbot:{seen}:{level}", disabled=full, row=2 + at // 2)
            for at, level in enumerate(each for each in _ADD if each is not usual)
        ),
    )
