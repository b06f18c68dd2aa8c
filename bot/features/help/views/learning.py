"""The screens that teach the game."""

from collections.abc import Sequence

from bot.language.catalogue import Language, language
from bot.messaging import showdowns, verdicts
from bot.messaging.card import INFO
from bot.messaging.command import CARD_TABLE, LANGUAGE, RUN, Command, Pitch, Section
from bot.messaging.controls import Button
from bot.messaging.markup import (
    REAL_WORDS,
    Usage,
    bold,
    display_name,
    lines,
    paragraphs,
    sentences,
    small_print,
)
from bot.messaging.people import Person
from bot.messaging.reply import Picture, Reply, in_language
from bot.pictures.scenes import WordRow
from scoring import Category, Hand, score
from scoring.explain import category_label
from scoring.ladder import WORDS
from scoring.wording import later
from scoring.words.dictionary import Dictionary

# Translators: one for each hand, from five of a kind down: real words, where there are any.
EXAMPLES = later("CCCCC WOOOO MAMMA VURST GEESE LLAMA UPPER WORDS")

_GAMES_A_ROW, _LAST_ROW = 2, 9


def first_screen(
    say: Language, usage: Usage, me: Person, commands: Sequence[Command], words: str, alone: bool
) -> Reply:
    """Return the opening help: the idea, shown with two real words, and a line for each game."""
    examples = _examples(words)
    hands = examples[Category.TWO_PAIR], examples[Category.PAIR]
    games = [
        (command, pitch)
        for command in commands
        if (pitch := command.pitch) and not (alone and pitch.needs_others)
    ]
    text = lines(
        say("{bot} reads five-letter words as poker hands.", bot=bold(display_name(say, me.name))),
        verdicts.sentence(say, hands, verdicts.plain_word),
        _try(say, usage.of_words(" ".join(hand.spelled.lower() for hand in hands))),
    )
    pitches = lines(*(command.worded(say, pitch.line) for command, pitch in games))
    has_cards = any(command.game == CARD_TABLE for command in commands)
    buttons = (
        *(_game_button(say, *game, words, at) for at, game in enumerate(games)),
        Button(say("Rules"), in_language("rules", words), row=_LAST_ROW),
        *[Button(say("Real cards"), f"commands:{CARD_TABLE}", row=_LAST_ROW)] * has_cards,
        Button(say("More"), "commands:more", row=_LAST_ROW + 1),
        Button(say("About"), "about", row=_LAST_ROW + 1),
    )
    return Reply(paragraphs(text, pitches), buttons, _picture(say, hands), INFO)


def command_list(say: Language, usage: Usage, commands: Sequence[Command], of_cards: bool) -> Reply:
    """Return the commands for real cards, or else all the others that are not games."""
    listed = [
        each for each in commands if not each.pitch and (each.section is Section.CARDS) == of_cards
    ]
    text = lines(
        bold(say("Real cards") if of_cards else say("More")),
        *(f"- `{usage.name(say, each.name)}` {each.worded(say, each.summary)}" for each in listed),
        small_print(say("{help} explains a command.", help=usage(say, f"help {listed[1].name}"))),
    )
    return Reply(text, card=INFO)


def rules(say: Language, usage: Usage, dictionary: Dictionary) -> Reply:
    alphabet = dictionary.alphabet
    order = lines(
        say(
            "{first} is high and {last} is low. A straight is five neighbours in any order, and "
            "doesn't wrap. Between like hands the larger group decides, then the better letter.",
            first=alphabet.letters[0],
            last=alphabet.letters[-1],
        ),
        say("The alphabet: {letters}", letters=" ".join(alphabet.letters))
        if alphabet.to_ranks
        else None,
        _try(say, usage.judging(language(dictionary.language), REAL_WORDS)),
    )
    return Reply(paragraphs(_ladder(say, dictionary), order), card=INFO)


def command_help(say: Language, usage: Usage, command: Command, dictionary: Dictionary) -> Reply:
    summary = verdicts.as_sentence(say, command.worded(say, command.summary))
    text = lines(
        command.outlined(say, usage),
        sentences(summary, command.worded(say, command.detail)),
        f"\n{_ladder(say, dictionary)}" if command.shows_ladder else None,
        say(
            "For another language, add one of {codes}.",
            codes=say.one_of([f"`{each}`" for each in LANGUAGE.choices]),
        )
        if LANGUAGE in command.options
        else None,
        *(_try(say, command.example(say, usage, example)) for example in command.examples),
    )
    return Reply(text, card=INFO)


def _ladder(say: Language, dictionary: Dictionary) -> str:
    examples = _examples(dictionary.language)

    def rung(category: Category) -> str:
        hand = examples[category]
        mark = "" if dictionary.get(hand.word) else " †"
        return f"`{hand.spelled}` {category_label(say, category)}{mark}"

    unreal = small_print(say("† No real word makes this hand."))
    return lines(say("**The hands**, best first:"), *map(rung, WORDS.rungs), unreal)


def _examples(words: str) -> dict[Category, Hand]:
    hands = (score(word, language=words) for word in language(words)(EXAMPLES).split())
    return {hand.category: hand for hand in hands}


def _game_button(say: Language, command: Command, pitch: Pitch, words: str, at: int) -> Button:
    button_id = in_language(pitch.button_id, words) if pitch.button_id else f"{RUN}:{command.name}"
    return Button(say(pitch.label), button_id, primary=at == 0, row=at // _GAMES_A_ROW)


def _picture(say: Language, hands: Sequence[Hand]) -> Picture:
    marks = verdicts.deciding_letters(hands)
    rows = [
        WordRow(category_label(say, h.category), "", h.word, "", marks[h], won=h is hands[0])
        for h in hands
    ]
    return showdowns.picture(say, hands[0], rows)


def _try(say: Language, example: str) -> str:
    return say("Try {example}", example=example)
