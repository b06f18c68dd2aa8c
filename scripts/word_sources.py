"""Reading Debian's word lists. Each reader yields spellings, with their sizes if it knows them."""

import gzip
import os
import subprocess
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from spylls.hunspell import Dictionary

from scoring.words.dictionary import RARE_SIZE, WIDE_SIZE
from scoring.words.spelling import LENGTH

Spellings = Iterator[tuple[str, int | None]]

_SCOWL_SPELLINGS = ("english", "american", "british", "british_z")
_SCOWL_VARIANTS = ("canadian", "australian", "*variant_?")
"""SCOWL gives HEROS the size of HEROES. These count as rare, so that the bot offers none."""


def scowl(path: Path) -> Spellings:
    for spelling in (*_SCOWL_SPELLINGS, *_SCOWL_VARIANTS):
        for file in path.glob(f"{spelling}-words.*"):
            size = max(int(file.suffix[1:]), RARE_SIZE if spelling in _SCOWL_VARIANTS else 0)
            if size <= WIDE_SIZE:
                yield from ((w, size) for w in file.read_text("utf-8").split() if w.islower())


def tanglet(path: Path) -> Spellings:
    """Each line has a word's tiles and then its spellings. There are no names to leave out."""
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        tiles, *spellings = line.split()
        yield from ((spelling.lower(), None) for spelling in spellings or [tiles])


def aspell(path: Path) -> Spellings:
    command = ["aspell", "--encoding=utf-8", f"--lang={path.stem}"]
    stems = _output([*command, f"--master={path}", "dump", "master"])
    return ((word, None) for word in _output([*command, "expand"], stems) if word.islower())


def hunspell(path: Path) -> Spellings:
    """Apply the affixes generously, and keep what Hunspell accepts. Its `unmunch` misses most."""
    stem = str(path.with_suffix(""))
    forms = sorted(form for form in _short_forms(Dictionary.from_files(stem)) if form.isalpha())
    return ((word, None) for word in _output(["hunspell", "-i", "utf-8", "-G", "-d", stem], forms))


def _short_forms(dictionary: Dictionary) -> set[str]:
    affixes, forms = dictionary.aff, set()

    @cache
    def suffixes(flag: str, length: int) -> list:
        rules = affixes.SFX.get(flag, ())
        # One more than a word's length, because a second suffix may shorten it.
        return [s for s in rules if length - len(s.strip) + len(s.add) <= LENGTH + bool(s.flags)]

    def suffixed(stem: str, flags: set[str], depth: int) -> Iterator[tuple[str, set[str]]]:
        yield stem, flags
        for flag in flags if depth else ():
            for suffix in suffixes(flag, len(stem)):
                if stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                    form = stem.removesuffix(suffix.strip) + suffix.add
                    for longer, more in suffixed(form, suffix.flags, depth - 1):
                        yield longer, flags | more

    for entry in dictionary.dic.words:
        # A capital marks a name, and a case that may not change marks a unit's symbol.
        if not entry.stem.islower() or affixes.KEEPCASE in entry.flags:
            continue
        for form, flags in suffixed(entry.stem, set(entry.flags), depth=2):
            if len(form) <= LENGTH:
                forms.add(form)
                forms.update(
                    prefix.add + form.removeprefix(prefix.strip)
                    for flag in flags
                    for prefix in affixes.PFX.get(flag, ())
                    if prefix.cond_regexp.search(form)
                )
    return {form for form in forms if len(form) <= LENGTH and form.islower()}


def _output(command: list[str], lines: Iterable[str] = ()) -> list[str]:
    text, environment = "\n".join(lines), os.environ | {"LC_ALL": "C.UTF-8"}
    return subprocess.check_output(command, input=text, encoding="utf-8", env=environment).split()


READERS: dict[str, Callable[[Path], Spellings]] = {
    reader.__name__: reader for reader in (scowl, tanglet, aspell, hunspell)
}
