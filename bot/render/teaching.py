"""The screens that teach the game. Each fits a phone without scrolling."""

from collections.abc import Mapping, Sequence

from bot.render.text import Usage, lines
from scoring import compare, score
from scoring.ladder import WORDS

_EXAMPLES = ("CCCCC", "WOOOO", "MAMMA", "VURST", "GEESE", "LLAMA", "UPPER", "WORDS")


def first_screen(usage: Usage, sections: Mapping[str, Sequence[str]]) -> str:
    """Return the idea, an example to try, and the names of the commands."""
    return lines(
        "**Word Poker** reads five-letter words as poker hands. "
        "Repeated letters make pairs and better, and A is high.",
        f"Try {usage.judging()}",
        f"> {compare('woooo', 'ggegg')}",
        *(f"**{title}** {' · '.join(names)}" for title, names in sections.items()),
        f"-# {usage('help hand')} explains a command.",
    )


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
