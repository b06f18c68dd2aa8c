"""A word read as a poker hand."""

from scoring.ladder import WORDS, Category
from scoring.ranking import Group, Ranked, arrange, group
from scoring.words.accents import as_spelled
from scoring.words.alphabet import Alphabet, alphabet_of
from scoring.words.folders import DEFAULT
from scoring.words.spelling import spell_by
from scoring.words.wilds import candidates, wild_letter

_PLACES = {category: WORDS.place(category) for category in WORDS.rungs}
_STRAIGHT = _PLACES[Category.STRAIGHT]


class MixedLanguages(TypeError):
    """Hands of two languages were compared. `languages` has the two codes."""

    def __init__(self, one: str, other: str) -> None:
        super().__init__(one, other)
        self.languages = one, other

    def __str__(self) -> str:
        return "a hand in {!r} cannot be ranked with one in {!r}".format(*self.languages)


class Hand(Ranked):
    """An immutable hand. The greater hand wins; anagrams are equal and hash alike.

    Hands of different languages are never equal, and ordering them raises `MixedLanguages`.
    """

    __slots__ = ("_language", "_played_as", "_typed", "_wild", "_word")

    def __init__(self, word: str, language: str = DEFAULT, wild: str | None = None) -> None:
        alphabet = alphabet_of(language)
        self._language, typed = language, word
        self._word = self._played_as = word = spell_by(typed, alphabet)
        self._typed = word if typed == word else typed  # So a dictionary's word has one string.
        self._wild = None
        if wild is not None and (letter := wild_letter(wild, alphabet)) in word:
            self._wild = letter
            self._key, self._played_as = min(
                [(_key_of(each, alphabet), each) for each in candidates(word, letter, alphabet)]
            )
        else:
            self._key = _key_of(word, alphabet)

    @property
    def word(self) -> str:
        """The word as its tiles: in capitals, and folded as its language does."""
        return self._word

    @property
    def spelled(self) -> str:
        """The word as its language writes it, in capitals: MÜDE, where the tiles are MUEDE."""
        return as_spelled(self._typed, self._word, self._language)

    @property
    def wild(self) -> str | None:
        """The wild letter, or None if the word holds none."""
        return self._wild

    @property
    def played_as(self) -> str:
        """The word with each wild letter replaced by what it counts as: EEEDE for SEEDS."""
        return self._played_as

    @property
    def wild_as(self) -> list[str]:
        """The different letters that the wild ones count as."""
        pairs = zip(self._word, self._played_as, strict=True)
        return list(dict.fromkeys(new for old, new in pairs if old == self._wild))

    @property
    def language(self) -> str:
        """The code of the language whose alphabet ranks it."""
        return self._language

    @property
    def category(self) -> Category:
        return WORDS.rungs[self._key[0]]

    @property
    def letters(self) -> str:
        """The letters in the order they count: PPERU for UPPER."""
        ranks: str = self._key[1]
        from_ranks = alphabet_of(self._language).from_ranks
        return ranks.translate(from_ranks) if from_ranks else ranks

    @property
    def groups(self) -> tuple[Group[str], ...]:
        """The groups in the order they count, kickers last."""
        return group(self.letters)

    def better_of(self, other: "Hand") -> "Hand | None":
        """Return the better of two hands, or None on a tie, in one comparison."""
        if self._language != other._language:
            raise MixedLanguages(self._language, other._language)
        ours, theirs = self._key, other._key
        return self if ours < theirs else other if theirs < ours else None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        return self._key == other._key and self._language == other._language

    def __gt__(self, other: Ranked) -> bool:
        if not isinstance(other, Hand):
            return NotImplemented
        if self._language != other._language:
            raise MixedLanguages(self._language, other._language)
        return self._key < other._key

    def __ge__(self, other: Ranked) -> bool:
        return not other > self if isinstance(other, Hand) else NotImplemented

    __hash__ = Ranked.__hash__

    def __repr__(self) -> str:
        language = "" if self._language == DEFAULT else f" ({self._language})"
        played_as = f" as {self._played_as}" if self._wild else ""
        return f"<Hand {self._word}{played_as}{language}: {self.category}>"


def score(word: str, *, language: str = DEFAULT, wild: str | None = None) -> Hand:
    """Return the hand that a word makes, or raise `BadWord`. No dictionary is loaded.

    >>> score("seeds", wild="s")
    <Hand SEEDS as EEEDE: four of a kind>
    """
    return Hand(word, language, wild)


def _key_of(word: str, alphabet: Alphabet) -> tuple[int, str]:
    category, arranged = arrange(word.translate(alphabet.to_ranks) if alphabet.to_ranks else word)
    ranks = "".join(arranged)
    return _STRAIGHT if ranks in alphabet.straights else _PLACES[category], ranks
