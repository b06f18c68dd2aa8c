"""Dealing a rack around a chosen best word. At random, a few strong words would top most racks."""

from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

from scoring.ladder import Category
from scoring.words.dictionary import EVERY_WORD, Dictionary, Selection
from scoring.words.hand import Hand
from scoring.words.rack import TILES, Rack, Twist

if TYPE_CHECKING:
    from random import Random

FEWEST_COMMON_WORDS = 30
STRONG_SHARE = 0.25
"""How often the best word is sought among those of two pair or better."""
RARE_SHARE = 0.2
"""How often a rare word may beat the chosen one. Any more, and the same few would recur."""
MOST_TRIES = 2_000

WILD_WEIGHTS = {
    Category.FIVE_OF_A_KIND: 500,
    Category.FOUR_OF_A_KIND: 100,
    Category.FULL_HOUSE: 200,
    Category.STRAIGHT: 6,
    Category.THREE_OF_A_KIND: 1,
}
"""How likely a letter is to be made wild, by the best hand that a common word then makes."""

_TRIES_A_WORD = 8
_DRAWS_A_TRY = 60
_TEMPTING = 10


class Dealer:
    """Deals racks from one dictionary, each with enough common words to be fair."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        common = list(dict.fromkeys(entry.hand for entry in dictionary.listed(dictionary.common)))
        self._low = [hand for hand in common if hand.category is Category.HIGH_CARD] or common
        self.answers = [h for h in common if h.category is not Category.HIGH_CARD] or common
        """The common hands of a pair or better."""
        self._pairs = [h for h in self.answers if h.category is Category.PAIR] or common
        self._strong = [h for h in self.answers if h.category is not Category.PAIR] or common

    def deal(self, random: "Random", twist: Twist | None = None) -> Rack:
        if twist is Twist.WILD:
            return self._with_wild(random)
        if twist is Twist.LOWBALL:
            answers = self._low
        else:
            answers = self._strong if random.random() < STRONG_SHARE else self._pairs
        rivals = self._dictionary.common if random.random() < RARE_SHARE else EVERY_WORD
        return self.around(answers, random, twist, rivals)

    def around(
        self,
        answers: Sequence[Hand],
        random: "Random",
        twist: Twist | None = None,
        rivals: Selection = EVERY_WORD,
    ) -> Rack:
        """Return a fair rack whose best word, among the `rivals`, is one of the `answers`.

        If the dictionary is too small for that, return the rack tried with the most common words.
        """
        richest, most = None, 0
        for attempt in range(MOST_TRIES):
            if attempt % _TRIES_A_WORD == 0:
                answer = random.choice(answers)
            key = random.choice(answer.word) if twist is Twist.KEY else None
            tiles = self._filled(answer, random, twist, key, rivals)
            if tiles is None:
                continue
            common = self._dictionary.spelled_from(tiles, key) & self._dictionary.common
            if common.bit_count() >= FEWEST_COMMON_WORDS and self._is_interesting(
                tiles, key, common
            ):
                return Rack(tiles, self._dictionary, twist, key)
            if common.bit_count() > most:
                richest, most = Rack(tiles, self._dictionary, twist, key), common.bit_count()
        if richest is None:
            raise ValueError("no rack can be dealt around these words")
        return richest

    def _with_wild(self, random: "Random") -> Rack:
        """Return an ordinary rack, with a wild letter that gives its best word a big hand."""
        dictionary, plain = self._dictionary, self.deal(random)
        words = [hand.word for hand in dict.fromkeys(plain.common_words())]
        letters = sorted(set("".join(words)))
        best_hands = (
            max(Hand(word, dictionary.language, wild) for word in words if wild in word)
            for wild in letters
        )
        weights = [WILD_WEIGHTS.get(hand.category, 0.001) for hand in best_hands]
        return Rack(plain.tiles, dictionary, Twist.WILD, wild=random.choices(letters, weights)[0])

    def _filled(
        self,
        answer: Hand,
        random: "Random",
        twist: Twist | None,
        key: str | None,
        rivals: Selection,
    ) -> str | None:
        """Return the answer's letters plus random tiles that allow no better word, or None."""
        dictionary, tiles = self._dictionary, answer.word
        best = dictionary.weakest if twist is Twist.LOWBALL else dictionary.strongest
        spoilers = ""  # More tiles only make more words, so one that spoils it always will.
        for letter in dictionary.draw(random, _DRAWS_A_TRY):
            # A third copy would either spoil the answer or be of no use.
            if letter in spoilers or tiles.count(letter) >= 2:
                continue
            if best(dictionary.spelled_from(tiles + letter, key) & rivals) != answer:
                spoilers += letter
            elif len(tiles := tiles + letter) == TILES:
                return tiles
        return None

    def _is_interesting(self, tiles: str, key: str | None, common: Selection) -> bool:
        """Return whether there are two kinds of hand, and any key rules out a tempting word."""
        dictionary = self._dictionary
        top, bottom = dictionary.strongest(common), dictionary.weakest(common)
        if top is None or bottom is None or top.category is bottom.category:
            return False
        unkeyed = dictionary.listed(dictionary.spelled_from(tiles) & dictionary.common)
        return key is None or any(key not in each.word for each in islice(unkeyed, _TEMPTING))
