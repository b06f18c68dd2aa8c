"""`wordpoker judge`: verdicts for people and for scripts."""

import json
import sys
from collections.abc import Sequence
from typing import Literal

from bot.cli.standard_input import require_stdin, stdin_lines
from bot.cli.terminal_text import TERMINAL, plain, require_short
from bot.features.judge.views import judgement
from bot.language.catalogue import language
from bot.messaging import reading
from bot.messaging.mistakes import Mistake
from bot.messaging.refusals import by_the_english_alphabet, refusal
from scoring import BadWord
from scoring.words.spelling import visible
from scoring.words.verdict import as_data

Style = Literal["prose", "winner", "json"]


def judge_words(text: str, style: Style, code: str) -> bool:
    """Print the verdict on the text's words, or the refusal, and return whether it succeeded."""
    try:
        print(_answer(reading.words(require_short(text)), style, code))
    except (Mistake, BadWord) as error:
        print(_explained(error), file=sys.stderr)
        return False
    return True


def judge_stdin(style: Style, code: str) -> bool:
    """Print one line for each duel as it arrives, and return whether all of them were good."""
    if require_stdin().isatty():
        print("Type one duel a line, such as woooo,ggegg. Ctrl-D ends.", file=sys.stderr)
    succeeded = True
    for number, line in enumerate(stdin_lines(), 1):
        if problem := _judge_duel(line, style, code):
            print(f"line {number}: {problem}", file=sys.stderr)
            succeeded = False
    return succeeded


def _judge_duel(line: str, style: Style, code: str) -> str | None:
    try:
        words = reading.words(require_short(line))
        count = len(reading.take_wild(words)[0])
        if count == 2:
            print(_answer(words, style, code).partition("\n")[0], flush=True)
        elif words:
            return language().plural(
                "That's {count} word, and a duel needs 2, such as woooo,ggegg.",
                "That's {count} words, and a duel needs 2, such as woooo,ggegg.",
                count,
            )
    except (Mistake, BadWord) as error:
        return _explained(error)
    return None


def _explained(error: Exception) -> str:
    return plain(refusal(error, language(), TERMINAL) or str(error))


def _answer(words: Sequence[str], style: Style, code: str) -> str:
    words, wild = reading.take_wild(words)
    hands, lacking = reading.hands(words, code, wild)
    if lacking:
        print(by_the_english_alphabet(language(), lacking, code), file=sys.stderr)
    if style == "winner":
        return visible(words[hands.index(max(hands))])
    prose = plain(judgement(language(), hands))
    if style == "json":
        return json.dumps(as_data(hands) | {"sentence": prose.partition("\n")[0]})
    return prose
