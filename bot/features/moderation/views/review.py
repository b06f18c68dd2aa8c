"""`mod review`: a player's figures beside the server's, with no conclusion drawn."""

from collections.abc import Callable, Sequence
from statistics import fmean, median

from bot.features.moderation.store import Review
from bot.features.moderation.views.actions import name_of
from bot.features.moderation.views.games import Paging, described
from bot.language.catalogue import Language
from bot.messaging.card import INFO
from bot.messaging.controls import Button
from bot.messaging.markup import bold, display_name, lines, sentences, small_print
from bot.messaging.reply import Reply
from bot.play.rack_scores import Sample

_GAMES, _OPPONENTS = 3, 3


def review(say: Language, found: Review, barred: bool, paging: Paging) -> Reply:
    name = name_of(say, found.player)
    status = say("They are barred here.") if barred else None
    if not (found.games or found.words):
        return Reply(sentences(say("{name} has no play here to review.", name=name), status))
    text = lines(
        sentences(say("{name}, with the others' usual figure in brackets.", name=name), status),
        *(line for each in found.words for line in _figures(say, *each)),
        _opponents(say, found),
        bold(say("Recent games")) if found.games else None,
        *(described(say, game) for game in found.games[:_GAMES]),
        small_print(
            say("Figures prove nothing by themselves: strong players are quick and right.")
        ),
    )
    games = Button(say("Void a game"), paging._replace(action="void").button_id)
    return Reply(text, (games,) if found.games else (), card=INFO)


def _figures(
    say: Language, title: str, theirs: Sequence[Sample], others: Sequence[Sample]
) -> list[str]:
    def beside(figure: Callable[[Sequence[Sample]], str | None]) -> str | None:
        own, usual = figure(theirs), figure(others) if others else None
        return own and (f"{own} ({usual})" if usual else own)

    def seconds(samples: Sequence[Sample]) -> str | None:
        timed = [each.seconds for each in samples if each.seconds is not None]
        return say("{seconds} s", seconds=say.number(median(timed))) if timed else None

    shares = say(
        "Best word {best} · rare words {rare}",
        best=beside(lambda samples: say.percent(fmean(each.best for each in samples), 0)),
        rare=beside(lambda samples: say.percent(fmean(each.rare for each in samples), 0)),
    )
    heading = say.plural(
        "**{title}:** {count} word", "**{title}:** {count} words", len(theirs), title=say(title)
    )
    taken = beside(seconds)
    return [heading, *([say("Median time {time}", time=taken)] if taken else []), shares]


def _opponents(say: Language, found: Review) -> str | None:
    if not found.opponents:
        return None
    games = sum(count for _, count in found.opponents)
    met = (
        f"{display_name(say, each.name)} {count}" for each, count in found.opponents[:_OPPONENTS]
    )
    share = say.percent(found.opponents[0][1] / games, 0)
    if found.usual_share is not None:
        share += f" ({say.percent(found.usual_share, 0)})"
    return lines(
        say.plural(
            "**Opponents** in {count} game for two: {met}",
            "**Opponents** in {count} games for two: {met}",
            games,
            met=", ".join(met),
        ),
        say("Against the most met: {share}", share=share),
    )
