import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from scoring import NotInDictionary, languages, lexicon, playable_in, score
from scoring.words import folders
from scoring.words.slurs import is_slur
from scoring.words.spelling import spell

SAMPLES = {
    # Common words; playable ones that are never offered; and what cannot be played.
    "fr": ("fille sœur élève", "merde henry fagot", "xviii would nègre"),
    "es": ("perro canal niños negro", "joder jorge", "ninos xviii house"),
    "de": ("müde spaß apfel", "arsch klaus", "mude neger xviii"),
    "pt": ("ações amigo força", "merda paulo", "viado xviii house"),
    "lt": ("geras gėlės žodis", "šūdas jonas", "zodis negrų house"),
}


@pytest.fixture
def backwards(tmp_path, monkeypatch):
    """A language that is only two files, in which T is the best letter."""
    (tmp_path / "zz").mkdir()
    (tmp_path / "zz/alphabet.txt").write_text(
        "letters TRPLEA\naccents refused\nfolds Æ=AE\n", "utf-8"
    )
    (tmp_path / "zz/dictionary.txt").write_text("# Words\nAPPLE 10\nTTRRE AETTL\n")
    monkeypatch.setattr(folders, "DATA", str(tmp_path))
    languages.cache_clear()
    yield "zz"
    languages.cache_clear()


def test_a_folder_is_all_that_a_language_needs(backwards):
    with ThreadPoolExecutor(4) as threads:
        (loaded,) = set(threads.map(lexicon, [backwards] * 4))
    rack = loaded.rack("AELPPRRTT")
    assert (rack.tiles, rack.language) == ("TTRRPPLEA", "zz")
    assert [hand.word for hand in rack.words()] == ["TTRRE", "AETTL", "APPLE"]
    assert [hand.word for hand in rack.common_words()] == ["APPLE"]
    assert rack.accept("ættl").letters == "TTLEA"
    assert score("elprt", language="zz").category == "straight"
    assert (playable_in("apple"), playable_in("plate"), is_slur("apple", "zz")) == (
        ("zz",),
        (),
        False,
    )


@pytest.mark.parametrize("language", SAMPLES)
def test_each_word_is_in_its_tier(language):
    words, (common, unoffered, absent) = lexicon(language), map(str.split, SAMPLES[language])
    assert all(unicodedata.normalize("NFD", word) in words for word in common + unoffered)
    assert [
        w for w in common + unoffered if words.dictionary.get(spell(w, language)).common
    ] == common
    assert [word for word in absent if word in words] == []


@pytest.mark.parametrize("language", languages())
def test_a_languages_lists_agree_with_each_other(language):
    dictionary = lexicon(language).dictionary
    assert not any(is_slur(entry.word, language) for entry in dictionary.entries)
    for name in ("dictionary", "frequent", "rare", "coarse"):
        listed = [word for word in folders.text_of(language, name).split() if not word.isdigit()]
        assert [w for w in listed if not (dictionary.get(w) or is_slur(w, language))] == []
    for entry, *_ in folders.rows_of(language, "slurs"):
        assert entry.startswith("+") or is_slur(entry.lstrip("*"), language), entry


@pytest.mark.parametrize("language", languages())
def test_borrowed_data_keeps_its_notices(language):
    folder = Path(folders.DATA, language)
    assert list(folder.glob("LICENSE-*"))
    if (folder / "frequent.txt").exists():
        header = (folder / "frequent.txt").read_text("utf-8")[:1000].replace("\n# ", " ")
        assert "Robyn Speer" in header
        assert "CC BY-SA 4.0" in header


def test_a_rack_folds_and_ranks_as_its_language_does():
    rack = lexicon("es").rack(unicodedata.normalize("NFD", "o ñ n s i a c"), "key", "n\u0303")
    assert (rack.tiles, rack.key, rack.accept("cañón").word) == ("ACINÑOS", "Ñ", "CAÑON")
    assert [hand.word for _, hand in rack.rank("aosñi", "aosni")] == ["AOSNI", "AOSÑI"]
    with pytest.raises(NotInDictionary):
        rack.accept("ñnsia")


def test_a_word_is_traced_to_the_languages_that_have_it():
    assert playable_in("müde") == ("de",)
    assert playable_in("donut")[0] == "en"
    assert playable_in("zzzzz") == playable_in("cat") == playable_in("#") == ()
    for language in languages():
        for entry in Random(1).sample(lexicon(language).dictionary.entries, 10):
            holders = tuple(code for code in languages() if entry.word in lexicon(code))
            assert playable_in(entry.word) == holders


def test_english_reads_no_other_language_and_scoring_reads_no_dictionary():
    program = (
        "import sys; sys.addaudithook(lambda event, facts: event == 'open' and print(facts[0])); "
        "import scoring; scoring.lexicon('en'); scoring.score('geras', language='lt')"
    )
    opened = map(
        Path, subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()
    )
    read = {(path.parent.name, path.stem) for path in opened if path.suffix == ".txt"}
    assert ("en", "dictionary") in read
    assert {each for each in read if each[0] != "en"} == {("lt", "alphabet")}
