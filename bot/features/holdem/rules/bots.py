"""How the bots bet. They are given their own tiles, the board and the betting, and no more."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.features.holdem.rules.bag import BOARD, HELD, bag
from bot.features.holdem.rules.betting import Betting, Size
from bot.play.bot_levels import Level, choose, typical_choice
from scoring import Rack, score
from scoring.words.dictionary import Dictionary


class Sight(NamedTuple):
    """What a bot knows of a hand's tiles."""

    dictionary: Dictionary
    level: Level
    tiles: str
    board: str
    seed: str
    """The bot's own seed, which is the same all through the hand."""

    @property
    def word(self) -> str | None:
        """The word that the bot will show, once the whole board is out."""
        rack = Rack(self.tiles + self.board, self.dictionary)
        return choose(rack, self.level, Random(self.seed)).spelled if rack.common_words() else None


class _Style(NamedTuple):
    trials: int
    """How many deals the bot imagines. Fewer make its judgement wilder."""
    caution: float
    """How much more than the pot's odds the bot needs before it calls a raise."""
    bets_from: float
    """The chance of winning at which the bot starts to bet."""
    bluffs: float


_STYLES = {
    Level.EASY: _Style(trials=8, caution=0.0, bets_from=0.75, bluffs=0.05),
    Level.NORMAL: _Style(trials=24, caution=0.15, bets_from=0.68, bluffs=0.1),
    Level.HARD: _Style(trials=160, caution=0.14, bets_from=0.6, bluffs=0.12),
    Level.EXPERT: _Style(trials=160, caution=0.14, bets_from=0.6, bluffs=0.12),
}
_SURE = 0.8


def decide(sight: Sight, betting: Betting, random: Random, last_hand: bool = False) -> int | None:
    """Return the total to raise to, 0 to check or call, or None to fold."""
    style, owed, pot = _STYLES[sight.level], betting.owed, betting.pot
    rivals, last_round = len(betting.live) - 1, len(sight.board) == BOARD[-1]
    chance = _chance(sight) ** rivals**0.8
    unraised = betting.top <= (betting.big_blind if len(sight.board) == BOARD[0] else 0)
    if betting.raises:
        if chance >= _SURE and (last_round or not unraised):
            return betting.sized(random.choice((Size.POT, Size.ALL_IN)))
        if unraised and chance >= style.bets_from:
            return betting.sized(random.choice((Size.HALF_POT, Size.POT)))
        if unraised and rivals <= 2 and random.random() < style.bluffs:
            return betting.sized(random.choice((Size.HALF_POT, Size.POT)))
    if not owed:
        return 0
    if last_hand and rivals == 1 and sight.level in (Level.HARD, Level.EXPERT):
        return None if _leads_after_folding(betting) and chance < _SURE else 0
    price = owed / (_within_reach(betting, pot) + owed)
    return 0 if chance >= price * (1 if unraised else 1 + 2 * style.caution) else None


def _leads_after_folding(betting: Betting) -> bool:
    own, others = betting.stakes[betting.actor], list(betting.stakes)
    del others[betting.actor]
    return all(own.stack > each.stack + betting.pot * (not each.folded) for each in others)


def _within_reach(betting: Betting, pot: int) -> int:
    """Return the part of the pot that a call could win."""
    most = betting.stakes[betting.actor].paid + betting.owed
    return pot - sum(max(0, stake.paid - most) for stake in betting.stakes)


@lru_cache(maxsize=256)  # A bot may act several times on one board.
def _chance(sight: Sight) -> float:
    """Return how often the bot would beat one player of its own level, over imagined deals."""
    dictionary, level, random = sight.dictionary, sight.level, Random(sight.seed + sight.board)
    unseen, to_come = bag(dictionary), BOARD[-1] - len(sight.board)
    for tile in sight.tiles + sight.board:
        unseen = unseen.replace(tile, "", 1)
    known = (
        None if to_come or not (word := sight.word) else score(word, language=dictionary.language)
    )
    trials, points = _STYLES[level].trials, 0.0
    for _ in range(trials):
        drawn = "".join(random.sample(unseen, to_come + HELD))
        board = sight.board + drawn[:to_come]
        own = known or typical_choice(dictionary, sight.tiles + board, level)
        other = typical_choice(dictionary, drawn[to_come:] + board, level)
        if own is None or other is None:
            points += 0.5  # The real deal gave everybody words, so this one says nothing.
        else:
            points += (own > other) + (own == other) / 2
    return points / trials
