"""A series' running score."""

from bot.features.rounds.rules.duel import Duel, Series, series_after
from bot.features.rounds.rules.round import Round
from bot.language.catalogue import Language
from bot.messaging.markup import bold, sentences
from bot.play.match import Match
from bot.play.views.messages import name_of


def so_far(say: Language, round: Round) -> str | None:
    series = round.series if isinstance(round, Duel) else None
    if series is None:
        return None
    if series.number == 1:
        return say(
            "**Best of {best_of}:** the first to win {wins} rounds takes it.",
            best_of=series.best_of,
            wins=say.spelled(series.best_of // 2 + 1),
        )
    return say(
        "**Best of {best_of}**, round {number}: {score}.",
        best_of=series.best_of,
        number=series.number,
        score=_score(say, round, series),
    )


def afterwards(say: Language, match: Match[Round]) -> str | None:
    round, series = match.game, series_after(match)
    if series is None:
        return None
    if series.is_decided:
        return say(
            "{name} takes the best of {best_of}, {wins}–{losses}!",
            name=bold(name_of(say, round.seats[series.wins < series.losses])),
            best_of=series.best_of,
            wins=max(series.wins, series.losses),
            losses=min(series.wins, series.losses),
        )
    tied = len(set(round.places().values())) == 1
    return sentences(
        say(
            "**Best of {best_of}:** {score}.",
            best_of=series.best_of,
            score=_score(say, round, series),
        ),
        say("A tied round is played again.") if tied else None,
    )


def reopened(say: Language) -> str:
    return say("A moderator has voided one of its rounds, so this series goes on.")


def _score(say: Language, round: Round, series: Series) -> str:
    first, second = (name_of(say, seat) for seat in round.seats)
    return f"{first} {series.wins}–{series.losses} {second}"
