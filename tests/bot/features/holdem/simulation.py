"""Whole games between a bot and a stand-in for a person, on the rules alone."""

from datetime import timedelta
from random import Random

from bot.features.holdem.rules import bots
from bot.features.holdem.rules.hand import Phase
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.moves import Call, Fold, Raise
from bot.messaging.people import Person
from bot.play import clocks
from bot.play.bot_levels import Level, choose
from bot.play.moves import Start, Word
from tests.club import START
from tests.racks import ENGLISH


def opened(people, levels=(), hands=6, seed="seed"):
    return Holdem(
        dictionary=ENGLISH.dictionary,
        seats=tuple(Holdem.seat_for(Person(n, f"p{n}"), START) for n in range(1, people + 1)),
        closes_at=START + Holdem.lobby_length,
        seed=seed,
        hands=hands,
        bots=tuple(levels),
    )


def move(game, player_id, made):
    at = game.closes_at - timedelta(seconds=1)  # Each turn's clock starts at the last move.
    return game.apply(made, Person(player_id, f"p{player_id}"), at)


def run_out(game):
    now = game.next_change(START) + timedelta(seconds=1)
    return clocks.advance(game, now, lambda *_: False, None).game


def calls(sight, betting, random):
    return 0


def shoves(sight, betting, random):
    return betting.raises[-1] if betting.raises else 0


def finds_as(level):
    return lambda rack, random: choose(rack, level, random).word


RIVALS = {
    "easy": (bots.decide, finds_as(Level.EASY), Level.EASY),
    "normal": (bots.decide, finds_as(Level.NORMAL), Level.NORMAL),
    "its own words, always calling": (calls, finds_as(Level.HARD), Level.HARD),
    "its own words, always all in": (shoves, finds_as(Level.HARD), Level.HARD),
    "a perfect dictionary, always calling": (
        calls,
        lambda rack, _: rack.words()[0].word,
        Level.HARD,
    ),
}


def share_won(level, rival, games):
    """Return the share of seeded games that a bot wins outright."""
    return sum(_wins(level, *RIVALS[rival], f"game {n}") for n in range(games)) / games


def _wins(level, bet, find, rivals_level, seed):
    game, random = move(opened(1, [level], seed=seed), 1, Start()), Random(seed)
    while game.is_open:
        hand, seed_of_hand = game.hand, f"{seed} rival {game.dealt}"
        tiles = hand.players[hand.player_at(0)].tiles
        if hand.phase is Phase.OVER:
            game = run_out(game)
        elif hand.phase is Phase.LAST_CALL:
            word = find(ENGLISH.rack(tiles + hand.board), Random(seed_of_hand))
            game = move(game, 1, Word(word, hand.number, len(hand.board)))
        else:
            sight = bots.Sight(ENGLISH.dictionary, rivals_level, tiles, hand.board, seed_of_hand)
            total = bet(sight, hand.betting, random)
            if total == 0:
                game = move(game, 1, Call(game.step, hand.betting.owed))
            else:
                game = move(game, 1, Raise(game.step, str(total)) if total else Fold(game.step))
    return game.places() == {0: 2, 1: 1}
