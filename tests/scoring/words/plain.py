"""The rules again, written the obvious way and sharing nothing with `scoring`."""

from collections import Counter

LADDER = [
    "five of a kind",
    "four of a kind",
    "full house",
    "straight",
    "three of a kind",
    "two pair",
    "pair",
    "high card",
]
PATTERNS = {(5,): 0, (4, 1): 1, (3, 2): 2, (3, 1, 1): 4, (2, 2, 1): 5, (2, 1, 1, 1): 6}


def strength(word):
    """Return the place on the ladder and the tie-break letters. Smaller is better."""
    groups = sorted(Counter(word.upper()).items(), key=lambda group: (-group[1], group[0]))
    letters = [letter for letter, _ in groups]
    if len(letters) == 5:
        return (3 if ord(letters[4]) - ord(letters[0]) == 4 else 7), letters
    return PATTERNS[tuple(size for _, size in groups)], letters


def winner(first, second):
    ours, theirs = strength(first), strength(second)
    return None if ours == theirs else first if ours < theirs else second
