"""The buttons of the player to act, which are the same on the table and on their panel."""

from dataclasses import replace

from bot.features.holdem.rules.betting import Betting, Size
from bot.features.holdem.rules.holdem import Holdem
from bot.language.catalogue import Language
from bot.messaging.controls import Button
from bot.play.match import Match
from scoring.wording import later

_SIZES = {
    Size.MINIMUM: later("Min {chips}"),
    Size.HALF_POT: later("½ pot {chips}"),
    Size.POT: later("Pot {chips}"),
    Size.ALL_IN: later("All in {chips}"),
}


def buttons(say: Language, match: Match[Holdem], betting: Betting) -> tuple[Button, ...]:
    """Return the rows of a card after its first. A phone fits only three buttons across."""
    turn = f"{match.id}:{match.game.step}"
    totals = {betting.sized(size): size for size in Size} if betting.raises else {}
    if totals and betting.raises[1:]:
        totals[betting.raises[0]] = Size.MINIMUM
    return (
        *_check_and_call(say, match, betting.owed),
        Button(say("Fold"), f"fold:{turn}", row=1),
        Button(say("Raise"), f"size:{turn}", disabled=not totals, row=2),
        *(
            Button(
                say(_SIZES[size], chips=say.number(total)),
                f"raise:{turn}:{total}",
                danger=size is Size.ALL_IN,
                row=3 if size in (Size.POT, Size.ALL_IN) else 2,
            )
            for total, size in totals.items()
        ),
    )


def check_button(say: Language, match: Match[Holdem]) -> Button:
    return Button(say("Check"), f"check:{match.id}:{match.game.step}", primary=True, row=1)


def _check_and_call(say: Language, match: Match[Holdem], owed: int) -> tuple[Button, Button]:
    """Each has a place of its own, so that a tap meant for Check can never call a bet."""
    check, call_id = check_button(say, match), f"call:{match.id}:{match.game.step}:{owed}"
    if not owed:
        return check, Button(say("Call"), call_id, disabled=True, row=1)
    call = Button(say("Call {chips}", chips=say.number(owed)), call_id, primary=True, row=1)
    return replace(check, primary=False, disabled=True), call
