"""The screens between two racks: the jokers on offer, and which one to give up."""

from collections.abc import Sequence

from bot.features.run.open_racks import action_id
from bot.features.run.rules.joker import Joker
from bot.features.run.rules.jokers import JOKERS
from bot.features.run.rules.run import Run
from bot.features.run.views import pieces
from bot.language.catalogue import Language
from bot.messaging.card import GAME
from bot.messaging.controls import Button
from bot.messaging.markup import bold, lines, paragraphs, sentences, small_print
from bot.messaging.reply import Picture, Reply
from bot.pictures.scenes import JokerCards
from bot.play.views import badges

_TAKE = "run-take"


def offer(say: Language, run: Run, lead: str | None) -> Reply:
    leg, offered = run.current, [JOKERS[key] for key in run.offer]
    cleared = say("**Rack {number} cleared.**", number=run.stage + 1)
    next_target = bold(say.number(run.course.targets[run.stage + 1]))
    held = [pieces.explained(say, each) for each in leg.rack.jokers]
    text = paragraphs(
        lines(
            lead,
            sentences(cleared, say("No common word scores more!") if leg.found_best else None),
            pieces.best_of(say, leg),
            badges.announced(say, run.seats),
        ),
        lines(
            say("The next target is {target}. Choose a joker:", target=next_target),
            *(pieces.explained(say, each) for each in offered),
        ),
        lines(*map(small_print, [say("You hold:"), *held])) if held else None,
    )
    buttons = [
        Button(pieces.label(say, each), action_id(_TAKE, run, each.key), primary=True, row=at // 2)
        for at, each in enumerate(offered)
    ]
    if run.hands_are_full:
        buttons.append(Button(say("Keep mine"), action_id(_TAKE, run), row=1))
    return Reply(text, tuple(buttons), _picture(say, offered), GAME, private=True)


def which_to_drop(say: Language, run: Run, new: str) -> Reply:
    held = run.current.rack.jokers
    text = paragraphs(
        pieces.explained(say, JOKERS[new]),
        lines(say("Which joker does it replace?"), *(pieces.explained(say, each) for each in held)),
    )
    buttons = [
        Button(pieces.label(say, each), action_id(_TAKE, run, new, each.key), row=at // 2)
        for at, each in enumerate(held)
    ]
    back = Button(say("Back"), action_id("run-open", run), row=2)
    return Reply(text, (*buttons, back), _picture(say, held), GAME, private=True)


def _picture(say: Language, jokers: Sequence[Joker]) -> Picture:
    cards = tuple(pieces.card(say, each) for each in jokers)
    alt = say("Jokers: {names}.", names=say.all_of([each.name for each in cards]))
    return Picture("jokers.png", alt, JokerCards(cards))
