"""Rebuild scoring/words/data/dictionary.txt from SCOWL (Debian: `apt-get install scowl`).

Run it from the project's folder: `.venv/bin/python scripts/build_dictionary.py`.
"""

import re
import shutil
from pathlib import Path

from scoring.words.dictionary import RARE_SIZE
from scoring.words.slurs import is_slur
from scoring.words.spelling import is_word, spell

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
DATA = Path(__file__).resolve().parent.parent / "scoring/words/data"

SPELLINGS = ("english", "american", "british", "british_z")
VARIANTS = ("canadian", "australian", "*variant_?")
"""SCOWL gives HEROS the size of HEROES. These count as rare, so that the bot offers none."""
NUMERAL = re.compile(r"M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})")


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing. Install Debian's scowl package.")
    sizes: dict[str, int] = {}
    for spelling in (*SPELLINGS, *VARIANTS):
        for path in SCOWL.glob(f"{spelling}-words.*"):
            size = max(int(path.suffix[1:]), RARE_SIZE if spelling in VARIANTS else 0)
            for entry in path.read_text("utf-8").split():
                if size <= RARE_SIZE and entry.islower() and is_word(entry):
                    word = spell(entry)
                    sizes[word] = min(size, sizes.get(word, size))
    words = sorted(word for word in sizes if not NUMERAL.fullmatch(word) and not is_slur(word))
    (DATA / "dictionary.txt").write_text("".join(f"{word} {sizes[word]}\n" for word in words))
    shutil.copyfile(NOTICE, DATA / "LICENSE-SCOWL.txt")
    print(f"{len(words):,} words")


if __name__ == "__main__":
    main()
