"""Duels, tables and solo rounds: their games for the runtime, and their commands."""

from functools import partial

from bot.features.declaration import Feature, Services
from bot.features.rounds import store
from bot.features.rounds.commands import commands
from bot.features.rounds.opening import Opening
from bot.features.rounds.playing import Playing
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.rules.table import Table
from bot.features.rounds.views import offer, refusals, reveal
from bot.play.game_type import GameType
from bot.play.moderation import ReviewSamples
from bot.standings.counts_for import Rated
from scoring.wording import later

_round = partial(
    GameType,
    live_message=offer.offer,
    result=reveal.news,
    counts_for=Rated(),
    compares_words=True,
    export=store.export,
)

GAMES = (
    _round(
        Duel,
        offer.TITLES[Duel.name],
        notice=offer.reminder,
        notice_invites=True,
        on_void=store.take_win_out_of_series,
    ),
    _round(Table, offer.TITLES[Table.name]),
    _round(Solo, offer.TITLES[Solo.name]),
)


def feature(services: Services) -> Feature:
    runtime = services.runtime
    samples = ReviewSamples(later("Rated rounds"), partial(store.review_samples, runtime.store))
    return Feature(
        commands(Opening(services, Playing(runtime, "enter", "word"))),
        refusals=(refusals.refusal,),
        review_samples=(samples,),
    )
