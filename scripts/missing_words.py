"""List frequent words that a dictionary lacks: `python -m scripts.missing_words CODE [ZIPF]`.

Most are names or English. Read them, and put the real words in `everyday.txt` or `further.txt`.
"""

import sys
from itertools import takewhile

from wordfreq import iter_wordlist, zipf_frequency

from scoring import lexicon
from scoring.words.slurs import is_slur
from scoring.words.spelling import is_word


def missing(language: str, least_zipf: float) -> list[str]:
    frequent = takewhile(
        lambda word: zipf_frequency(word, language) >= least_zipf,
        filter(lambda word: is_word(word, language), iter_wordlist(language)),
    )
    return [word for word in frequent if not (word in lexicon(language) or is_slur(word, language))]


if __name__ == "__main__":
    code, zipf, *_ = *sys.argv[1:], "2.6"
    print(*missing(code, float(zipf)))
