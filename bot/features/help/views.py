"""The screens that teach the game. Each fits a phone without scrolling."""

from collections.abc import Sequence
from itertools import groupby

from bot.language.catalogue import DEFAULT, Language, language
from bot.messaging import verdicts
from bot.messaging.command import LANGUAGE, Command, Section
from bot.messaging.markup import REAL_WORDS, TWO_WORDS, Usage, bold, lines, sentences, small_print
from bot.messaging.reply import Button, Reply, in_language
from scoring import score
from scoring.explain import category_label
from scoring.ladder import WORDS
from scoring.wording import later
from scoring.words.alphabet import alphabet_of

# Translators: one for each hand, from five of a kind down: real words, where there are any.
EXAMPLES = later("CCCCC WOOOO MAMMA VURST GEESE LLAMA UPPER WORDS")
_SECTIONS = {
    Section.PLAY: later("Play"),
    Section.WORDS: later("Words"),
    Section.BOARDS: later("Boards"),
    Section.CARDS: later("Cards"),
    Section.MORE: later("More"),
}


def hello(say: Language, usage: Usage, offered: Language) -> Reply:
    text = say(
        "Hello! I read five-letter words as poker hands, and say which wins. "
        "Try {example}, or press a button. {help} shows the rest.",
        example=usage.judging(say),
        help=usage("help"),
    )
    steps = _first_steps(say, say.code)
    if offered.code in (say.code, DEFAULT):
        return Reply(text, steps)
    say, name = offered, offered.name_of(offered.code)
    offer = say("I also play in {language}. A manager can switch with the button.", language=name)
    switch = Button(say("Play in {language}", language=name), in_language("speak", say.code), row=1)
    return Reply(lines(text, offer), (*steps, switch))


def first_screen(say: Language, usage: Usage, commands: Sequence[Command], words: str) -> Reply:
    """Return the opening help: what the game is, an example, and the commands' names."""
    listed = [each for each in commands if each.name != "judge" or usage.needs_verb]
    example = [score(word, language=words) for word in language(words)(TWO_WORDS).split()]
    text = lines(
        say(
            "**Word Poker** reads five-letter words as poker hands. "
            "Repeated letters make pairs and better, and A is high."
        ),
        _try(say, usage.judging(language(words))),
        f"> {verdicts.sentence(say, sorted(example, reverse=True), verdicts.plain_word)}",
        *(
            f"{bold(say(_SECTIONS[section]))} {' · '.join(each.name for each in group)}"
            for section, group in groupby(listed, key=lambda command: command.section)
        ),
        small_print(say("{help} explains a command.", help=usage("help duel"))),
    )
    return Reply(text, _first_steps(say, words))


def rules(say: Language, usage: Usage, words: Language) -> str:
    examples = {score(word, language=words.code).category: word for word in words(EXAMPLES).split()}
    alphabet = alphabet_of(words.code)
    return lines(
        say("**Any five letters make a hand.** Best first:"),
        *(f"`{examples[category]}` {category_label(say, category)}" for category in WORDS.rungs),
        say(
            "{first} is high and {last} is low. A straight is five neighbours in any order, and "
            "doesn't wrap. Between like hands the larger group decides, then the better letter.",
            first=alphabet.letters[0],
            last=alphabet.letters[-1],
        ),
        say("The alphabet: {letters}", letters=" ".join(alphabet.letters))
        if alphabet.to_ranks
        else None,
        _try(say, usage.judging(words, REAL_WORDS)),
    )


def command_help(say: Language, usage: Usage, command: Command) -> str:
    summary = verdicts.as_sentence(say, command.worded(say, command.summary))
    return lines(
        command.written(command.worded(say, command.syntax), usage),
        sentences(summary, command.worded(say, command.detail)),
        say(
            "For another language, add one of {codes}.",
            codes=say.one_of([f"`{each}`" for each in LANGUAGE.choices]),
        )
        if LANGUAGE in command.options
        else None,
        *(_try(say, command.written(say(example), usage)) for example in command.examples),
    )


def _try(say: Language, example: str) -> str:
    return say("Try {example}", example=example)


def _first_steps(say: Language, words: str) -> tuple[Button, ...]:
    return (
        Button(say("Play now"), in_language("solo:easy", words), primary=True),
        Button(say("Daily rack"), in_language("daily", words)),
        Button(say("Rules"), in_language("rules", words)),
    )
