"""Rounds: their games for the engine, and their commands."""

from functools import partial
from random import Random

from bot.database.personal_data import DataOwner
from bot.features.declaration import Feature
from bot.features.rounds import open_racks, store
from bot.features.rounds.commands import commands
from bot.features.rounds.opening import Opening
from bot.features.rounds.playing import Playing
from bot.features.rounds.review_samples import review_samples
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.rules.table import Table
from bot.features.rounds.views import offer, refusals, reveal
from bot.matches.engine import Engine
from bot.matches.kind import GameKind
from bot.messaging.gateway import Gateway
from bot.servers.access import Access
from scoring.wording import later
from scoring.words.lexicon import Lexicons

GAMES = (
    GameKind(Duel, later("Duel"), offer.offer, reveal.news, on_void=store.take_win_out_of_series),
    GameKind(Table, later("Table"), offer.offer, reveal.news),
    GameKind(Solo, later("Solo round"), offer.offer, reveal.news),
)


def feature(
    engine: Engine, access: Access, gateway: Gateway, lexicons: Lexicons, random: Random
) -> Feature:
    return Feature(
        commands(Opening(engine, Playing(engine), access, gateway, lexicons, random)),
        refusals=(refusals.refusal,),
        data_owners=(
            DataOwner((), export=partial(store.export, [kind.rules.name for kind in GAMES])),
        ),
        rack_sources=(open_racks.SOURCE,),
        review_samples=(review_samples(engine.store),),
    )
