import json
import subprocess
import sys

import pytest

from bot.cli.terminal_text import LONGEST_LINE
from scoring import lexicon
from tests.sampling import exhaustive
from tests.terminal import wordpoker


@pytest.mark.parametrize(
    ("words", "printed"),
    [
        (["woooo", "GgEgg"], "GgEgg\n"),
        (["steal,", "LEAST"], "steal\n"),
        (["“élève”", "upper"], "élève\n"),
    ],
)
def test_winner_prints_the_word_as_given(words, printed):
    assert wordpoker("judge", "--winner", *words).stdout == printed


def test_json_is_the_verdict_as_data():
    data = json.loads(wordpoker("judge", "--json", "woooo", "ggegg").stdout)
    assert (data["winner"], data["tie"]) == ("GGEGG", False)
    assert data["sentence"] == "GGEGG wins: four Gs beat four Os."
    assert (data["decider"]["kind"], data["decider"]["better"]) == (
        "group",
        {"value": "G", "size": 4},
    )
    assert [(hand["word"], hand["place"]) for hand in data["hands"]] == [("WOOOO", 2), ("GGEGG", 1)]


def test_a_bad_word_goes_to_standard_error():
    done = wordpoker("judge", "cat", "hello")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("CAT has 3 letters")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\r\n", *exhaustive("\n", "\r")])
def test_a_bad_line_is_reported_by_number_and_the_rest_go_on(encoding, ending):
    lines = ending.join(["woooo,ggegg", "cat,hello", "", "上 alone again", '"apple";"happy"', ""])
    done = wordpoker("judge", "--winner", stdin=lines.encode(encoding))
    assert (done.returncode, done.stdout) == (1, "ggegg\napple\n")
    assert [line[:14] for line in done.stderr.splitlines()] == ["line 2: CAT ha", "line 4: That's"]


def test_answers_stream_and_discord_is_not_loaded():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "judge"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        print("woooo,ggegg", file=process.stdin, flush=True)
        assert process.stdout.readline() == "GGEGG wins: four Gs beat four Os.\n"
        _, imports = process.communicate()
    assert "scoring" in imports
    assert not any(name in imports for name in ("discord", "sqlalchemy", "PIL"))


@pytest.mark.parametrize("ending", ["\n", *exhaustive("\r\n", "\r")])
def test_a_line_past_the_limit_is_refused_and_the_rest_go_on(ending):
    fits = "woooo,ggegg".ljust(LONGEST_LINE)
    lines = [fits, fits + " ", "x" * 3_000_000, "a" + "\u0301\u0316" * 50_000 + "pple,happy", fits]
    done = wordpoker("judge", "--winner", stdin=(ending.join(lines) + ending).encode())
    assert (done.returncode, done.stdout) == (1, "ggegg\nggegg\n")
    assert [line[:23] for line in done.stderr.splitlines()] == [
        f"line {number}: That's too long" for number in (2, 3, 4)
    ]


@pytest.mark.parametrize("command", ["judge", "cards"])
def test_arguments_have_the_same_limit(command):
    assert "1,000 characters" in wordpoker(command, "a" + "\u0301" * LONGEST_LINE).stderr


@pytest.mark.parametrize(
    ("code", "words", "first_line"),
    [
        ("ES", "ooooa ñññña", "ÑÑÑÑA wins: four Ñs beat four Os."),
        *exhaustive(
            ("de", "müde spaß", "SPAẞ wins: three of a kind beats a pair."),
            ("lt", "šustų geras", "ŠUSTŲ wins: a straight beats high card."),
        ),
    ],
)
def test_words_are_judged_by_the_language_asked_for(code, words, first_line):
    given = wordpoker("judge", "--language", code, *words.split())
    piped = wordpoker("judge", "--language", code, stdin=words.encode())
    assert given.stdout.splitlines()[0] == piped.stdout.strip() == first_line


def test_one_word_is_set_against_the_words_of_its_own_language():
    said = wordpoker("judge", "--language", "lt", "aaaaa").stdout
    assert f"would rank 1st among {len(lexicon('lt').dictionary.entries):,}" in said


def test_plain_words_that_an_alphabet_lacks_are_judged_as_english_and_it_says_so():
    done = wordpoker("judge", "--language", "lt", "--winner", "woooo", "ggegg")
    assert (done.returncode, done.stdout) == (0, "ggegg\n")
    assert "no W, so I went by the English one" in done.stderr


def test_words_that_need_two_alphabets_are_refused_with_the_letters_to_use():
    done = wordpoker("judge", "--language", "lt", "woooo", "šustų")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("WOOOO has “w” in it. Use five of these letters: AĄBCČ")


def test_an_unknown_language_is_answered_with_the_known_ones():
    done = wordpoker("judge", "--language", "klingon", "apple")
    assert done.returncode == 2
    assert "choose one of en, de" in done.stderr
