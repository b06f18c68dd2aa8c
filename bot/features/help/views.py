"""The screens that teach the game. Each fits a phone without scrolling."""

from collections.abc import Sequence
from itertools import groupby

from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.command import Command, Section
from bot.messaging.markup import Usage, bold, lines, sentences, small_print
from bot.messaging.reply import Button, Reply
from scoring import score
from scoring.explain import category_label
from scoring.ladder import WORDS
from scoring.wording import later

_EXAMPLES = ("CCCCC", "WOOOO", "MAMMA", "VURST", "GEESE", "LLAMA", "UPPER", "WORDS")
_SECTIONS = {
    Section.PLAY: later("Play"),
    Section.WORDS: later("Words"),
    Section.BOARDS: later("Boards"),
    Section.CARDS: later("Cards"),
    Section.MORE: later("More"),
}


def hello(say: Language, usage: Usage) -> Reply:
    text = say(
        "Hello! I read five-letter words as poker hands, and say which wins. "
        "Try {example}, or press a button. {help} shows the rest.",
        example=usage.judging(),
        help=usage("help"),
    )
    return Reply(text, _first_steps(say))


def first_screen(say: Language, usage: Usage, commands: Sequence[Command]) -> Reply:
    """Return the idea, an example to try, and the names of the commands."""
    listed = [each for each in commands if each.name != "judge" or usage.needs_verb]
    text = lines(
        say(
            "**Word Poker** reads five-letter words as poker hands. "
            "Repeated letters make pairs and better, and A is high."
        ),
        _try(say, usage.judging()),
        f"> {verdicts.sentence(say, [score('ggegg'), score('woooo')], verdicts.plainly)}",
        *(
            f"{bold(say(_SECTIONS[section]))} {' · '.join(each.name for each in group)}"
            for section, group in groupby(listed, key=lambda command: command.section)
        ),
        small_print(say("{help} explains a command.", help=usage("help duel"))),
    )
    return Reply(text, _first_steps(say))


def rules(say: Language, usage: Usage) -> str:
    examples = {score(word).category: word for word in _EXAMPLES}
    return lines(
        say("**Any five letters make a hand.** Best first:"),
        *(f"`{examples[category]}` {category_label(say, category)}" for category in WORDS.rungs),
        say(
            "A is high and Z is low. A straight is five neighbours in any order, and doesn't wrap. "
            "Between like hands the larger group decides, then the better letter."
        ),
        _try(say, usage.judging("apple happy")),
    )


def command_help(say: Language, usage: Usage, command: Command) -> str:
    summary = verdicts.as_sentence(say, command.worded(say, command.summary))
    return lines(
        command.written(command.worded(say, command.syntax), usage),
        sentences(summary, command.worded(say, command.detail)),
        *(_try(say, command.written(example, usage)) for example in command.examples),
    )


def _try(say: Language, example: str) -> str:
    return say("Try {example}", example=example)


def _first_steps(say: Language) -> tuple[Button, ...]:
    return (
        Button(say("Play now"), "solo:easy", primary=True),
        Button(say("Daily rack"), "daily"),
        Button(say("Rules"), "rules"),
    )
