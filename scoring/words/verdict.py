"""Which of two words wins and why, and the order of several."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from scoring import explain
from scoring.ranking import Decider, decide, places
from scoring.wording import ENGLISH
from scoring.words.folders import DEFAULT
from scoring.words.hand import Hand, MixedLanguages


class Verdict:
    """The immutable outcome of two hands. The reasons are worked out only when asked for."""

    __slots__ = ("_first", "_second", "_winner")

    def __init__(self, first: Hand, second: Hand) -> None:
        self._first, self._second = first, second
        self._winner = first.better_of(second)

    @property
    def first(self) -> Hand:
        return self._first

    @property
    def second(self) -> Hand:
        return self._second

    @property
    def tie(self) -> bool:
        return self._winner is None

    @property
    def winner(self) -> Hand | None:
        """The better hand, or None on a tie."""
        return self._winner

    @property
    def loser(self) -> Hand | None:
        """The worse hand, or None on a tie."""
        if self._winner is None:
            return None
        return self._second if self._winner is self._first else self._first

    @property
    def decider(self) -> Decider[str] | None:
        """The first point of difference, or None on a tie."""
        winner, loser = self._winner, self.loser
        if winner is None or loser is None:
            return None
        return decide(winner.category, winner.letters, loser.category, loser.letters)

    @property
    def sentence(self) -> str:
        """The outcome in plain English. It starts with "WORD wins" or with "Tie"."""
        decider = self.decider
        if self._winner is None or decider is None:
            words = [self._first.word, self._second.word]
            alike = are_anagrams([self._first, self._second])
            return explain.tie(ENGLISH, explain.same_letters(ENGLISH, words, alike))
        why = explain.reason(ENGLISH, decider, explain.letter_name)
        return explain.win(ENGLISH, self._winner.word, why)

    def as_dict(self) -> dict[str, Any]:
        """Return the verdict as plain data, fit for `json.dumps`."""
        return as_data([self._first, self._second])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Verdict):
            return NotImplemented
        return self._facts == other._facts

    def __hash__(self) -> int:
        return hash(self._facts)

    def __str__(self) -> str:
        return self.sentence

    def __repr__(self) -> str:
        return f"<Verdict {self.sentence}>"

    @property
    def _facts(self) -> tuple[str, ...]:
        first, second = self._first, self._second
        return first.word, first.played_as, second.word, second.played_as, first.language


def are_anagrams(hands: Iterable[Hand]) -> bool:
    """Return whether the words hold the same letters. With a wild letter, equal hands need not."""
    return len({"".join(sorted(hand.word)) for hand in hands}) == 1


def compare(
    first: str | Hand, second: str | Hand, *, language: str | None = None, wild: str | None = None
) -> Verdict:
    """Return the verdict on two words, or on hands already scored. May raise `BadWord`."""
    if type(first) is type(second) is str:  # The usual case, spared two calls.
        code = DEFAULT if language is None else language
        return Verdict(Hand(first, code, wild), Hand(second, code, wild))
    return Verdict(_hand(first, language, wild), _hand(second, language, wild))


def _hand(word: str | Hand, language: str | None, wild: str | None) -> Hand:
    """Return a word's hand. Unless they are named, a hand keeps its language and wild letter."""
    if not isinstance(word, Hand):
        return Hand(word, DEFAULT if language is None else language, wild)
    if language is not None and language != word.language:
        raise MixedLanguages(word.language, language)
    return word if wild is None else Hand(word.spelled, word.language, wild)


class Placed(NamedTuple):
    place: int
    """The place, from 1. Equal hands share one, and the next is skipped: 1, 1, 3."""
    hand: Hand


def rank(
    *words: str | Hand, lowball: bool = False, language: str | None = None, wild: str | None = None
) -> list[Placed]:
    """Return the words with their places, best first. Equal hands keep the order given."""
    hands = [_hand(word, language, wild) for word in words]
    hands.sort(reverse=not lowball)
    return [Placed(hands.index(hand) + 1, hand) for hand in hands]


def as_data(hands: list[Hand]) -> dict[str, Any]:
    """Return the verdict between the best two of some hands, and every hand in the order given."""
    ranked = sorted(hands, reverse=True)
    verdict = Verdict(*ranked[:2]) if hands[1:] else None
    tie, decider = bool(verdict and verdict.tie), verdict and verdict.decider
    return {
        "winner": None if tie else ranked[0].word,
        "tie": tie,
        "sentence": verdict and verdict.sentence,
        "decider": _decider_data(decider) if decider else None,
        "hands": [
            {
                "word": hand.word,
                "place": place,
                "category": hand.category.value,
                "groups": [group._asdict() for group in hand.groups],
                **({"wild": hand.wild, "played_as": hand.played_as} if hand.wild else {}),
            }
            for hand, place in zip(hands, places(hands), strict=True)
        ],
    }


def _decider_data(decider: Decider[str]) -> dict[str, object]:
    return {
        "kind": decider.kind,
        "winning": decider.winning.value,
        "losing": decider.losing.value,
        "shared": [group._asdict() for group in decider.shared],
        "better": decider.better._asdict() if decider.better else None,
        "worse": decider.worse._asdict() if decider.worse else None,
    }
