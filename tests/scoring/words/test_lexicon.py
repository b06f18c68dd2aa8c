import pytest

from scoring import lexicon, score
from scoring.words.folders import text_of
from scoring.words.slurs import is_slur
from tests.racks import ENGLISH

WORDS = ENGLISH.dictionary


def _listed(name):
    return text_of("en", name).split()


def test_it_holds_american_and_british_words_without_names_numerals_or_slurs():
    assert all(WORDS.get(word).common for word in ("COLOR", "ODOUR", "METRE", "CIVIC", "MAMMA"))
    assert not any(word in ENGLISH for word in ("XVIII", "LXXIV", "PARIS"))
    assert not any(is_slur(entry.word) for entry in WORDS.entries)


def test_membership_takes_a_word_as_people_write_it():
    assert all(word in ENGLISH for word in ("donut", "DONUT", " éLite ", score("donut")))
    assert not any(word in ENGLISH for word in ("tondo", "cat", "", "app1e", None, 12345))
    with pytest.raises(LookupError, match="'xx'"):
        lexicon("xx")


@pytest.mark.parametrize(
    "words",
    [
        "admin donut intro pinky snuck shorn aunty caddy vlogs queso niner boing",
        "gayly wooly leant",
    ],
)
def test_everyday_words_and_variants_are_playable(words):
    assert [word for word in words.split() if word not in ENGLISH] == []


@pytest.mark.parametrize(
    "words", ["SADES MATTS SAMES DUDED HEROS", "SPOOK LEPER NOOSE GROPE SPANK MAMMY NONCE"]
)
def test_what_is_barely_a_word_or_would_offend_is_playable_and_never_offered(words):
    for entry in map(WORDS.get, words.split()):
        assert entry.coarse or entry.size > 50, entry  # The hardest bot knows up to 50.


def test_the_lists_agree_with_each_other():
    scowl, everyday = set(_listed("dictionary")), set(_listed("everyday"))
    assert set(_listed("rare")) <= scowl
    assert not scowl & set(_listed("further"))
    assert all(WORDS.get(word).common for word in everyday)
    assert not set(_listed("wide")) & {entry.word for entry in WORDS.entries}
