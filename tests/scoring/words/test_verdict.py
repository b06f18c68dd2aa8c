import csv
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import Group, compare, explain, rank, score
from scoring.wording import ENGLISH
from tests.scoring.words import plain

CASES = Path(__file__).parents[2] / "cases/duels.tsv"
DUELS = list(csv.reader(CASES.read_text().splitlines()[1:], delimiter="\t"))


@pytest.mark.parametrize(("first", "second", "winner", "decides"), DUELS)
def test_known_duels_come_out_the_same_either_way_round(first, second, winner, decides):
    for verdict in (compare(first, second), compare(second, first)):
        assert ("tie" if verdict.tie else verdict.winner.word.lower()) == winner
        if letters := re.search(r"\b([A-Z])s? beats? (?:four )?([A-Z])s?$", decides):
            assert (verdict.decider.better.value, verdict.decider.worse.value) == letters.groups()
        elif re.match(r"(a|two|three|five) ", decides):
            assert verdict.sentence.endswith(f": {decides.split(':')[0]}.")


@pytest.mark.parametrize(
    ("first", "second", "sentence"),
    [
        ("woooo", "ggegg", "GGEGG wins: four Gs beat four Os."),
        ("huhyg", "hijht", "HUHYG wins: both have a pair of Hs, then G beats I."),
        ("okaok", "nkunk", "NKUNK wins: both have two pair with Ks on top, then Ns beat Os."),
        ("hhhij", "hijkl", "HIJKL wins: a straight beats three of a kind."),
        ("qtery", "retyq", "Tie: QTERY and RETYQ hold the same letters."),
        ("lodpl", "ddkop", "DDKOP wins: a pair of Ds beats a pair of Ls."),
        ("apple", "happy", "APPLE wins: both have a pair of Ps with A, then E beats H."),
        ("ddffh", "ccyyz", "CCYYZ wins: both have two pair, and Cs beat Ds on top."),
        ("aabbc", "aabbd", "AABBC wins: both have two pair, As and Bs, then C beats D."),
        ("aabbb", "aaazz", "AAAZZ wins: both have a full house, and three As beat three Bs."),
        ("aaabb", "aaazz", "AAABB wins: both have a full house with three As, then Bs beat Zs."),
        ("abedc", "vyxwz", "ABEDC wins: both have a straight, and A beats V on top."),
        ("uvhpx", "sxkul", "UVHPX wins: high card H beats high card K."),
        ("abcdg", "abcdf", "ABCDF wins: both have high card A with B, C and D, then F beats G."),
    ],
)
def test_the_sentence_names_the_one_thing_that_decided(first, second, sentence):
    assert compare(first, second).sentence == sentence


def test_the_decider_is_data():
    decider = compare(score("happy"), "apple").decider
    assert decider.kind == "kicker"
    assert decider.shared == (Group("P", 2), Group("A", 1))
    assert (decider.better, decider.worse) == (Group("E", 1), Group("H", 1))
    assert compare("woooo", "ggegg").decider.kind == "group"
    assert compare("woooo", "apple").decider.kind == "category"


FEW_LETTERS = st.text("ABCDEFHZ", min_size=5, max_size=5)


@settings(max_examples=600)
@given(FEW_LETTERS, FEW_LETTERS, st.integers(0, 5))
def test_the_letter_named_is_the_first_point_of_difference(first, other, kept):
    second = first[:kept] + other[kept:]
    sentence = compare(first, second).sentence
    (place, best), (lower, worst) = sorted(map(plain.strength, (first, second)))
    if (place, best) == (lower, worst):
        assert sentence.startswith("Tie")
        return
    winner, reason = sentence.split(" wins: ")
    assert winner == plain.winner(first, second)
    named = re.findall(r"\b([A-Z])s?\b", reason)
    if place != lower:
        assert re.fullmatch(f"(a )?{plain.LADDER[place]} beats (a )?{plain.LADDER[lower]}.", reason)
    else:
        index = next(i for i in range(5) if best[i] != worst[i])
        assert named == [*best[:index], best[index], worst[index]]


def test_several_words_are_ranked_with_shared_places():
    def ranked(*words, **how):
        return [(place, hand.word) for place, hand in rank(*words, **how)]

    words = "steal", "apple", "least", "rusty"
    assert ranked(*words) == [(1, "APPLE"), (2, "STEAL"), (2, "LEAST"), (4, "RUSTY")]
    assert ranked(*words, lowball=True) == [(1, "RUSTY"), (2, "STEAL"), (2, "LEAST"), (4, "APPLE")]
    assert ranked() == []


def test_a_verdict_as_a_dict_survives_json():
    data = compare("happy", "apple").as_dict()
    assert json.loads(json.dumps(data)) == data
    assert (data["winner"], data["tie"], data["decider"]["kind"]) == ("APPLE", False, "kicker")
    assert [(each["word"], each["place"]) for each in data["hands"]] == [("HAPPY", 2), ("APPLE", 1)]
    assert data["sentence"].startswith("APPLE wins")
    tie = compare("least", "steal").as_dict()
    assert (tie["winner"], tie["tie"], tie["decider"]) == (None, True, None)


@pytest.mark.parametrize(
    ("low", "high", "why"),
    [
        ("rusty", "apple", "high card is lower than a pair"),
        ("rusty", "least", "high card R is lower than high card A"),
        ("otter", "sleet", "a pair of Ts is lower than a pair of Es"),
        ("happy", "apple", "both have a pair of Ps with A, then H is lower than E"),
        ("teeth", "sense", "both have two pair with Es on top, then Ts are lower than Ss"),
    ],
)
def test_lowball_says_why_a_word_is_the_lower(low, high, why):
    assert explain.lower(ENGLISH, compare(low, high).decider, explain.letter_name) == why
