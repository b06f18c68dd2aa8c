"""The run on its board, in `stats`, and in the daily recap."""

from collections.abc import Sequence

from bot.features.run.store import RunRecord
from bot.language.catalogue import Language
from bot.messaging.markup import Usage, bold, display_name, small_print
from bot.servers.boards import Line, Page

_NAMED = 3


def points(say: Language, line: Line) -> str:
    score = say.number(line.points)
    return say.plural("{count} rack, {score}", "{count} racks, {score}", line.rounds, score=score)


def how_to_join(say: Language, usage: Usage) -> str:
    return say("Play {run} to get on it.", run=usage(say, "run"))


def rule(say: Language, page: Page) -> str:
    return small_print(say("First attempts, by racks cleared and then by score."))


def record_line(say: Language, record: RunRecord) -> str | None:
    if record.best_score is None:
        return None
    return say(
        "Runs: {won} won of {played}, best score {score}",
        won=record.won,
        played=record.played,
        score=say.number(record.best_score),
    )


def leaders(say: Language, first_page: Sequence[Line], sharing_first: int) -> str:
    named = [
        bold(display_name(say, line.name)) for line in first_page[: min(_NAMED, sharing_first)]
    ]
    names = say.some_of(named, sharing_first)
    return say("Best run: {names} ({result}).", names=names, result=points(say, first_page[0]))
