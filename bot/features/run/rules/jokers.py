"""Every joker. To add one, add a row, translate it, and run `benchmarks.run` for the balance."""

from functools import lru_cache
from itertools import pairwise

from bot.features.run.rules.joker import Joker, Play
from bot.features.run.rules.tile_values import HIGHEST, vowels
from scoring import Category, Hand, Rack
from scoring.ladder import WORDS
from scoring.wording import later


def _last_vowel(rack: Rack, word: str) -> str:
    return next((each for each in reversed(rack.tiles) if each in vowels(rack.language)), "")


@lru_cache(maxsize=512)
def _best_wild(rack: Rack) -> str:
    """Return the letter whose being wild gives the rack's common words the best hands."""

    def best_hands(letter: str) -> list[int]:
        hands = (Hand(word, rack.language, letter) for word in words)
        return sorted(WORDS.place(hand.category) for hand in hands)

    words = [hand.word for hand in rack.common_words()]
    return min(dict.fromkeys(rack.tiles), key=best_hands)


def _most_useful(rack: Rack, letters: str, count: int) -> str:
    """Return the letters that let the rack spell the most common words with repeated letters."""

    def gain(letter: str) -> int:
        words = dictionary.spelled_from(rack.tiles + letter) & dictionary.common
        return sum(len(each.word) + 1 - len(set(each.word)) for each in dictionary.listed(words))

    dictionary = rack.dictionary
    return "".join(sorted(letters, key=gain, reverse=True)[:count])


def _copy(rack: Rack) -> str:
    return _most_useful(rack, rack.tiles, 1)


def _two_new_letters(rack: Rack) -> str:
    lacking = (each for each in rack.dictionary.alphabet.letters if each not in rack.tiles)
    return _most_useful(rack, "".join(lacking), 2)


def _pairs_so_far(play: Play) -> int:
    return sum(group.size // 2 for each in (*play.kept, play) for group in each.hand.groups)


def _letters_so_far(play: Play) -> int:
    return len({letter for each in (*play.kept, play) for letter in each.word})


def _steps_down(play: Play) -> int:
    return sum(left > right for left, right in pairwise(play.values))


_TABLE = (
    # Wild letters.
    Joker(
        "alchemist", "⚗", later("Alchemist"), later("One useful letter of each rack is wild."),
        wild=lambda rack, word: _best_wild(rack),
    ),
    Joker(
        "comet", "☄", later("Comet"), later("The rack's last two tiles, from A to Z, are wild."),
        wild=lambda rack, word: "".join(dict.fromkeys(rack.tiles[-2:])),
    ),
    Joker(
        "spade", "♠", later("Spade"), later("The rack's last vowel, from A to Z, is wild."),
        wild=_last_vowel,
    ),
    Joker(
        "snowflake", "❄", later("Snowflake"), later("The letter that starts your word is wild."),
        wild=lambda rack, word: word[:1],
    ),
    Joker(
        "signature", "✒", later("Signature"), later("The letter that ends your word is wild."),
        wild=lambda rack, word: word[-1:],
    ),
    # More to choose from.
    Joker(
        "twin", "♊", later("Twin"), later("Copies a useful tile. +4 mult if you need the copy."),
        tiles=_copy,
        mult=lambda p: 4 * any(p.word.count(each) > p.dealt.count(each) > 0 for each in p.word),
    ),
    Joker(
        "parcel", "✉", later("Parcel"), later("Adds two new letters. ×2 if you use either."),
        tiles=_two_new_letters,
        times=lambda p: 2 if set(p.word) - set(p.dealt) else 1,
    ),
    Joker(
        "coffee", "☕", later("Coffee"), later("One more word for each rack, and +25 chips."),
        tries=1,
        chips=lambda p: 25,
    ),
    # Chips.
    Joker(
        "sunrise", "☀", later("Sunrise"), later("+15 chips for each tile worth 5."),
        chips=lambda p: 15 * p.values.count(HIGHEST),
    ),
    Joker(
        "anchor", "⚓", later("Anchor"), later("+15 chips for each tile worth 1 or 2."),
        chips=lambda p: 15 * sum(value <= 2 for value in p.values),
    ),
    Joker(
        "cloud", "☁", later("Cloud"), later("+15 chips for each vowel."),
        chips=lambda p: 15 * p.shape.count("v"),
    ),
    Joker(
        "hammer", "⚒", later("Hammer"), later("+40 chips if the word ends in a consonant."),
        chips=lambda p: 40 * p.shape.endswith("c"),
    ),
    Joker(
        "clover", "☘", later("Clover"), later("+50 chips if the word ends in a vowel."),
        chips=lambda p: 50 * p.shape.endswith("v"),
    ),
    Joker(
        "scissors", "✂", later("Scissors"), later("+60 chips for five different tiles."),
        chips=lambda p: 60 * (len(set(p.word)) == len(p.word)),
    ),
    Joker(
        "fresh", "♻", later("Fresh Start"), later("+10 chips for each tile not in your last word."),
        chips=lambda p: 10 * sum(each not in p.last_word for each in p.word),
        reads_last_word=True,
    ),
    Joker(
        "hoard", "♦", later("Hoard"), later("+3 chips for each different letter in your run."),
        chips=lambda p: 3 * _letters_so_far(p),
    ),
    # Mult.
    Joker(
        "duet", "♥", later("Duet"), later("+4 mult for two vowels side by side."),
        mult=lambda p: 4 * ("vv" in p.shape),
    ),
    Joker(
        "swords", "⚔", later("Swords"), later("+4 mult if the word starts with two consonants."),
        mult=lambda p: 4 * p.shape.startswith("cc"),
    ),
    Joker(
        "takeoff", "✈", later("Take-off"), later("+5 mult if the word starts with a vowel."),
        mult=lambda p: 5 * p.shape.startswith("v"),
    ),
    Joker(
        "cogs", "⚙", later("Cogs"), later("+1 mult for each tile worth less than the one before."),
        mult=_steps_down,
    ),
    Joker(
        "echo", "☎", later("Echo"), later("+1 mult for each tile also in your last word."),
        mult=lambda p: sum(each in p.last_word for each in p.word),
        reads_last_word=True,
    ),
    Joker(
        "atom", "⚛", later("Atom"), later("The middle tile's worth is added to the mult."),
        mult=lambda p: p.values[2],
    ),
    Joker(
        "snowball", "☃", later("Snowball"), later("+1 mult for each pair in your run so far."),
        mult=_pairs_so_far,
    ),
    # Times.
    Joker(
        "scales", "⚖", later("Scales"), later("×4 if the word starts and ends alike."),
        times=lambda p: 4 if p.word[0] == p.word[-1] else 1,
    ),
    Joker(
        "zigzag", "⚡", later("Zigzag"), later("×2 if vowels and consonants take turns."),
        times=lambda p: 2 if p.shape in ("vcvcv", "cvcvc") else 1,
    ),
    Joker(
        "crest", "⚜", later("Crest"), later("×3 if you use the rack's first and last letters."),
        times=lambda p: 3 if p.tiles[0] in p.word and p.tiles[-1] in p.word else 1,
    ),
    Joker(
        "club", "♣", later("High Roller"), later("×3 for two pair or better."),
        times=lambda p: 1 if p.hand.category in (Category.PAIR, Category.HIGH_CARD) else 3,
    ),
    Joker(
        "umbrella", "☂", later("Umbrella"), later("×4 if the hand is only a high card."),
        times=lambda p: 4 if p.hand.category is Category.HIGH_CARD else 1,
    ),
)  # fmt: skip

JOKERS = {each.key: each for each in _TABLE}
