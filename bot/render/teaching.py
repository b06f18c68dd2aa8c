"""The screens that teach the game. Each fits a phone without scrolling."""

from collections.abc import Mapping, Sequence

from bot.render.reply import Button, Reply
from bot.render.text import Usage, lines
from scoring import compare, score
from scoring.ladder import WORDS

_EXAMPLES = ("CCCCC", "WOOOO", "MAMMA", "VURST", "GEESE", "LLAMA", "UPPER", "WORDS")
_FIRST_STEPS = (
    Button("Play now", "solo:easy", primary=True),
    Button("Daily rack", "daily"),
    Button("Rules", "rules"),
)


def hello(usage: Usage) -> Reply:
    text = (
        "Hello! I read five-letter words as poker hands, and say which wins. "
        f"Try {usage.judging()}, or press a button. {usage('help')} shows the rest."
    )
    return Reply(text, _FIRST_STEPS)


def first_screen(usage: Usage, sections: Mapping[str, Sequence[str]]) -> Reply:
    """Return the idea, an example to try, and the names of the commands."""
    text = lines(
        "**Word Poker** reads five-letter words as poker hands. "
        "Repeated letters make pairs and better, and A is high.",
        f"Try {usage.judging()}",
        f"> {compare('woooo', 'ggegg')}",
        *(f"**{title}** {' · '.join(names)}" for title, names in sections.items()),
        f"-# {usage('help duel')} explains a command.",
    )
    return Reply(text, _FIRST_STEPS)


def rules(usage: Usage) -> str:
    examples = {score(word).category: word for word in _EXAMPLES}
    return lines(
        "**Any five letters make a hand.** Best first:",
        *(f"`{examples[category]}` {category}" for category in WORDS.rungs),
        "A is high and Z is low. A straight is five neighbours in any order, and doesn't wrap. "
        "Between like hands the larger group decides, then the better letter.",
        f"Try {usage.judging('apple happy')}",
    )


def command_help(synopsis: str, summary: str, detail: str, examples: Sequence[str]) -> str:
    return lines(synopsis, f"{summary}. {detail}".strip(), *(f"Try {one}" for one in examples))
