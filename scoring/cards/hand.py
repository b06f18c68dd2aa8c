"""The best poker hand in one to seven cards."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple, TypeVar

from scoring import explain
from scoring.cards import notation
from scoring.cards.card import (
    STRAIGHTS,
    AnyCard,
    Card,
    Joker,
    Rank,
    Suit,
    Unsuited,
    rank_name,
    written,
)
from scoring.cards.errors import UnknownGame, WrongBoardSize, WrongForGame, WrongHandSize
from scoring.cards.wilds import StandIn, fillings
from scoring.ladder import CARDS, Category
from scoring.ranking import Group, Ranked, arrange, group
from scoring.wording import ENGLISH, Wording, later

Game = Literal["holdem", "omaha"]

MOST_CARDS = 7
HOLE_CARDS: dict[Game, int] = {"holdem": 2, "omaha": 4}

Piece = TypeVar("Piece")

# Negated, a rank sorts best first, as `ranking` wants.
_STRAIGHTS = {tuple(sorted(-rank for rank in run)): [-rank for rank in run] for run in STRAIGHTS}
_PLACES = {category: CARDS.place(category) for category in CARDS.rungs}
_NAMED_STRAIGHTS = {
    (Category.STRAIGHT_FLUSH, Rank.ACE): later("a royal flush"),
    (Category.STRAIGHT_FLUSH, Rank.FIVE): later(
        "a steel wheel, the straight flush from ace to five"
    ),
    (Category.STRAIGHT, Rank.FIVE): later("a wheel, the straight from ace to five"),
}
_DEAD_MANS = {Card(r, s) for r in (Rank.ACE, Rank.EIGHT) for s in (Suit.SPADES, Suit.CLUBS)}


class _Reading(NamedTuple):
    """One way to play up to five cards."""

    place: int
    order: list[int]
    naturals: list[Card | Unsuited]
    wilds: list[AnyCard]
    filling: list[Rank]


class CardHand(Ranked):
    """An immutable hand. The greater hand wins, and suits break no ties. Get one from `score`."""

    __slots__ = ("_reading",)

    def __init__(
        self, choices: Iterable[Sequence[AnyCard]], wild: Collection[AnyCard] = ()
    ) -> None:
        readings = (reading for cards in choices for reading in _readings(cards, wild))
        self._reading = best = min(readings, key=_strength)
        self._key = _strength(best)

    @property
    def category(self) -> Category:
        return CARDS.rungs[self._reading.place]

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks that play, in the order they count."""
        return tuple(Rank(-value) for value in self._reading.order)

    @property
    def groups(self) -> tuple[Group[Rank], ...]:
        return group(self.ranks)

    @property
    def cards(self) -> tuple[AnyCard, ...]:
        """The cards that play, in the same order as `ranks`."""
        order = self.ranks
        playing = [(card, card.rank) for card in self._reading.naturals]
        stand_ins = [(each.card, each.rank) for each in self.wilds]
        ordered = sorted([*playing, *stand_ins], key=lambda each: order.index(each[1]))
        return tuple(card for card, _ in ordered)

    @property
    def wilds(self) -> tuple[StandIn, ...]:
        """What each wild card that plays has become."""
        _, _, naturals, wilds, filling = self._reading
        flush = self.category in (Category.FLUSH, Category.STRAIGHT_FLUSH)
        suit = naturals[0].suit if flush and isinstance(naturals[0], Card) else None
        return tuple(StandIn(card, rank, suit) for card, rank in zip(wilds, filling, strict=True))

    @property
    def name(self) -> str:
        """The hand in words, by its nickname if it has one."""
        return hand_name(ENGLISH, self)

    def __repr__(self) -> str:
        return f"<CardHand {written(self.cards)}: {self.category}>"


def score(
    cards: notation.Cards, *, wild: notation.Wilds = (), game: Game | None = None
) -> CardHand:
    """Return the best hand in one to seven cards, or raise `BadCards`. Jokers are always wild.

    With a `game`, the cards are the hole cards and then the board, and its rules choose the five.
    """
    held, wilds = notation.read(cards), notation.read_wild(wild)
    ranks = Counter(card.rank for card in wilds)
    every: set[AnyCard] = {
        *wilds,
        *(Unsuited(rank) for rank, count in ranks.items() if count == len(Suit)),
    }
    notation.require_distinct(held)
    if game:
        size = hole_size_of(game)
        hole, board = held[:size], held[size:]
        require_hole_size(game, len(hole))
        if len(board) > 5 or (game == "omaha" and len(board) < 3):
            raise WrongBoardSize(len(board), 5)
        if game == "omaha":
            return CardHand(plays(hole, board), every)
    if not 1 <= len(held) <= MOST_CARDS:
        raise WrongHandSize(len(held), MOST_CARDS)
    return CardHand(combinations(held, min(5, len(held))), every)


def hole_size_of(game: Game) -> int:
    if game not in HOLE_CARDS:
        raise UnknownGame(game)
    return HOLE_CARDS[game]


def require_hole_size(game: Game, size: int) -> None:
    if size != hole_size_of(game):
        raise WrongForGame(size, hole_size_of(game))


def hand_name(say: Wording, hand: CardHand) -> str:
    held = explain.holding(say, hand.category, hand.groups, rank_name)
    if _DEAD_MANS.issubset(hand._reading.naturals):
        return say("the Dead Man's Hand: {held}", held=held)
    nickname = _NAMED_STRAIGHTS.get((hand.category, hand.ranks[0]))
    return say(nickname) if nickname else held


def plays(hole: Sequence[Piece], board: Sequence[Piece]) -> Iterator[tuple[Piece, ...]]:
    """Return each five cards that a player may use. Of Omaha's four hole cards, two must play."""
    if len(hole) == 4:
        return (two + three for two in combinations(hole, 2) for three in combinations(board, 3))
    return combinations((*hole, *board), 5)


def _strength(reading: _Reading) -> tuple[int, tuple[int, ...]]:
    # The closing 0 is worse than any rank, so a kicker beats having no card.
    return reading.place, (*reading.order, 0)


def _readings(cards: Sequence[AnyCard], wild: Collection[AnyCard]) -> Iterator[_Reading]:
    naturals = [card for card in cards if not (isinstance(card, Joker) or card in wild)]
    wilds = [card for card in cards if isinstance(card, Joker) or card in wild]
    ranks = [card.rank for card in naturals]
    suits = {card.suit if isinstance(card, Card) else None for card in naturals}
    suited = len(suits) == 1 and None not in suits
    for filling in fillings(ranks, len(wilds)):
        category, order = arrange([-rank for rank in ranks + filling])
        if category is Category.HIGH_CARD and len(order) == 5:
            if straight := _STRAIGHTS.get(tuple(order)):
                category, order = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, straight
            elif suited:
                category = Category.FLUSH
        yield _Reading(_PLACES[category], order, naturals, wilds, filling)
