import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from scoring import BadWordFile, NotInDictionary, languages, lexicon, playable_in, score
from scoring.words import folders
from scoring.words.lexicon import wide_list
from scoring.words.lists import is_fit_for_boards
from scoring.words.own_words import OwnWords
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
    dictionary = lexicon(language).with_words(OwnWords(wide=True)).dictionary
    entries = (*dictionary.entries, *wide_list(language).entries)
    assert not any(
        is_slur(each.hand.spelled, language) or is_slur(each.word, language) for each in entries
    )
    for name in ("dictionary", "frequent", "rare", "coarse"):
        listed = [word for word in folders.text_of(language, name).split() if not word.isdigit()]
        assert [w for w in listed if not (dictionary.get(w) or is_slur(w, language))] == []
    for entry, *_ in (
        row for code in (folders.SHARED, language) for row in folders.rows_of(code, "slurs", list)
    ):
        assert entry.startswith("+") or is_slur(entry.lstrip("*"), language), entry


@pytest.mark.parametrize("language", languages())
def test_borrowed_data_keeps_its_notices(language):
    folder = Path(folders.DATA, language)
    assert list(folder.glob("LICENSE-*"))
    from_wordfreq = ("frequent", "spellings", "everyday", "further") * (language != "en")
    for file in filter(Path.exists, (folder / f"{name}.txt" for name in from_wordfreq)):
        header = file.read_text("utf-8")[:1500].replace("\n# ", " ")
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


@pytest.mark.parametrize(
    ("language", "loans"),
    [
        ("es", "kayak sushi koala tarot pádel lémur sisal email ramen ninja"),
        ("fr", "ramen watts volts covid kayak sushi ninja"),
        ("de", "ninja sushi emoji"),
        ("pt", "emoji sushi ninja ramen"),
        ("lt", "karma kičas sušis"),
    ],
)
def test_everyday_loans_can_be_played_and_keep_their_accents(language, loans):
    for word in loans.split():
        assert language in playable_in(word), word
        assert lexicon(language).dictionary.get(spell(word, language)).hand.spelled == word.upper()


@pytest.mark.parametrize(
    ("language", "typed", "tiles", "spelled"),
    [
        ("pt", "força", "FORCA", "FORÇA"),
        ("pt", "forca", "FORCA", "FORCA"),
        ("pt", "facil", "FACIL", "FÁCIL"),
        ("pt", "fàcil", "FACIL", "FÁCIL"),
        ("de", "muede", "MUEDE", "MÜDE"),
        ("de", "mu\u0308de\u200b", "MUEDE", "MÜDE"),
        ("de", "gross", "GROSS", "GROẞ"),
        ("de", "masse", "MASSE", "MASSE"),
        ("fr", "soeur", "SOEUR", "SŒUR"),
        ("fr", "côtes", "COTES", "CÔTES"),
        ("fr", "zézzz", "ZEZZZ", "ZÉZZZ"),
        ("fr", "z\u0336zzzz", "ZZZZZ", "ZZZZZ"),
        ("en", "naïve", "NAIVE", "NAIVE"),
    ],
)
def test_a_word_is_spelled_as_typed_if_that_is_right(language, typed, tiles, spelled):
    hand = score(typed, language=language)
    assert (hand.word, hand.spelled) == (tiles, spelled)
    assert score(spelled, language=language).spelled == spelled


def test_a_racks_words_have_their_most_frequent_spelling_whatever_the_twist():
    for twist, wild in ((None, None), ("wild", "C")):
        words = lexicon("pt").rack("FORCA", twist, wild=wild).words()
        assert "FORÇA" in [hand.spelled for hand in words]


@pytest.mark.parametrize("language", languages())
def test_only_words_that_were_read_are_fit_for_boards(language):
    for entry in Random(1).sample(lexicon(language).dictionary.entries, 40):
        assert entry.fit_for_boards == is_fit_for_boards(entry.hand.spelled, language)
        assert entry.fit_for_boards or not entry.common
    assert not any(is_fit_for_boards(word, "fr") for word in ("bitte", "cafre", "abaca", "merde"))


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("dictionary", b"# Words\nAPPLE\n\nPEAR\n", 4, "'PEAR' has 4 letters"),
        ("dictionary", b"APPLE, PLATE\n", 1, "contains ','"),
        ("everyday", b"PLATE\r\nPL\xc6T\r\n", 2, "save the file as UTF-8"),
        ("rare", "APPLE".encode("utf-16"), 1, "save the file as UTF-8"),
        ("coarse", b"APPLE\nZZZZZ", 2, "contains 'Z'"),
        ("spellings", b"APPLE PLATE", 1, "the same tiles"),
        ("screened", b"\ndictionery", 2, "no word list called 'dictionery'"),
        ("slurs", b"pleb\n(plat", 2, "must be letters"),
        ("slurs", b"+xx", 1, "no language 'xx'"),
        ("alphabet", b"letters TRPLEA\naccents yes", 2, "'accents fold'"),
        ("alphabet", b"letters TRPLEAT", 1, "twice"),
        ("alphabet", b"letters TRPLEA\naccents fold\nfolds A = E", 3, "no spaces"),
        ("alphabet", b"accents fold", 1, "starts with 'letters'"),
    ],
)
def test_a_bad_line_is_named_with_its_file(backwards, tmp_path, name, content, line, cause):
    folder = tmp_path / f"z{abs(hash((name, content)))}"  # A code that no cache has seen.
    (tmp_path / backwards).rename(folder)
    (folder / f"{name}.txt").write_bytes(content)
    with pytest.raises(BadWordFile) as caught:
        lexicon(folder.name), is_slur("apple", folder.name)
    assert str(caught.value).startswith(f"{folder / name}.txt, line {line}: ")
    assert cause in str(caught.value)


def test_a_list_as_people_save_it_reads_as_a_clean_one(backwards, tmp_path):
    (tmp_path / backwards).rename(tmp_path / "zy")
    (tmp_path / "zy/everyday.txt").write_text("\ufeffplate\tPætl  # new\r\n\r\n", "utf-8")
    assert [each.word for each in lexicon("zy").rack("PLATE").common_words()] == ["PLATE", "PAETL"]
    assert playable_in("pætl") == ("zy",)
