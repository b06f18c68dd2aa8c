"""The ways into a run: the invitation, the buttons to another run, and how words score."""

from dataclasses import replace
from itertools import groupby

from bot.features.run.open_racks import action_id
from bot.features.run.rules.run import Run
from bot.features.run.rules.scored_rack import HAND_VALUES
from bot.features.run.rules.tile_values import chips_by_letter, vowels
from bot.features.run.views import pieces
from bot.language.catalogue import Language
from bot.messaging.card import GAME, INFO
from bot.messaging.controls import Button
from bot.messaging.markup import bold, capitalised, lines, paragraphs, small_print
from bot.messaging.reply import Reply, in_language
from scoring.explain import category_label

_LAST_ROW = 3


def invitation(say: Language, day: int | None) -> Reply:
    text = lines(
        bold(pieces.title(say, day)),
        say("Six racks, rising targets, and jokers that change what a word is worth."),
        small_print(say("It's private, and has no clock.")),
    )
    play = Button(
        say("Play"), in_language("run-play" if day else "run-practice", say.code), primary=True
    )
    return Reply(text, (play, *[practice_button(say, say.code)] * bool(day)), card=GAME)


def practice_button(say: Language, words: str) -> Button:
    return Button(say("Practice run"), in_language("run-practice", words))


def offering_today(say: Language, screen: Reply, run: Run) -> Reply:
    today = Button(say("Today's run"), in_language("run-today", run.course.language), row=_LAST_ROW)
    return replace(screen, buttons=(*screen.buttons, today))


def offering_other(say: Language, screen: Reply, other: Run | None) -> Reply:
    if other is None:
        return screen
    label = say("Carry on: {run}", run=pieces.title(say, other.day))
    carry_on = Button(label, action_id("run-open", other), row=_LAST_ROW)
    return replace(screen, buttons=(*screen.buttons, carry_on))


def scoring(say: Language, words: str) -> Reply:
    chips = chips_by_letter(words)
    bands = [(list(letters), value) for value, letters in groupby(chips, chips.get)]
    text = paragraphs(
        lines(
            say("A word scores **chips × mult**. Its hand gives both:"),
            *(
                say.labelled(capitalised(category_label(say, hand)), f"{base} × {mult}")
                for hand, (base, mult) in HAND_VALUES.items()
            ),
        ),
        lines(
            say("Each tile adds its own chips:"),
            " · ".join(f"{letters[0]}–{letters[-1]} {value}" for letters, value in bands),
        ),
        say("Jokers add their chips and mult first. Any × then multiplies the mult."),
        small_print(say("The vowels are {letters}.", letters=" ".join(vowels(words)))),
    )
    return Reply(text, card=INFO, private=True)
