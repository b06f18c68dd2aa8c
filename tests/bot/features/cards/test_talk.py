"""Cards amid talk, through the whole bot. The right answers are model-labelled."""

import csv
import re
from pathlib import Path

import pytest

CASES = Path(__file__).parents[3] / "cases/cards.tsv"
ROWS = list(csv.DictReader(CASES.read_text("utf-8").splitlines(), delimiter="\t"))


def plain(reply):
    return re.sub("[`\ufe0e]", "", reply.text)


@pytest.mark.parametrize("row", ROWS, ids=[row["typed"] for row in ROWS])
async def test_each_case_gets_its_answer(club, row):
    text = plain(await club.alice.says(f"!poker {row['typed']}"))
    for part in row["the reply has"].split(" | "):
        assert part in text


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("cards KQ vs AJ at K72", 2),
        ("cards kq vs aj on a k 7 2", 2),
        ("cards KQ vs AJ on a 7 2", 1),
        ("cards KQ vs AJ on K72 with 2 cards", 2),
        ("cards KQ vs AJ on K72 no A", 2),
        ("cards KQ vs AJ on K72 ah", 1),
        ("cards KhQh vs AsJd on Kd 7c 2s 9", 2),
        ("cards KQ vs AJ on K72 wild a 2", 2),
        ("equity KhQh vs AcJd with the board as Kd 7c 2s", 2),
        ("cards AKs vs QQ on Ah 7c 2d", 1),
        ("cards AKs vs QQ on A72", 0),
        ("cards AKs vs QQ wild 2", 0),
        ("cards KQ vs AJ on table 4", 1),
        ("cards KQ vs AJ no A", 0),
    ],
)
async def test_in_doubt_no_winner_is_named_and_each_offer_works(club, typed, offers):
    doubt = await club.alice.says(f"!poker {typed}")
    offered = re.findall("`(!poker .+?)`", doubt.text)
    assert (len(offered), doubt.files) == (offers, [])
    for command in offered:
        assert (await club.alice.says(command)).files


@pytest.mark.parametrize("code", ["en", "es", "pt"])
async def test_a_refusal_quotes_what_was_typed(club, code):
    await club.alice.says(f"!poker settings language {code}")
    for typed, quoted in [
        ("equity AK vs QQ o JJ", "O"),
        ("equity AK gegen QQ oder JJ", "ODER"),
        ("cards KQ contra AJ com comodines", "COMODINES"),
        ("cards KQ vs AJ on K72 with 2 pair", "PAIR"),
        ("cards KQ vs AJ on K72 with a heart", "A HEART"),
        ("cards KQ vs AJ got hearts", "GOT"),
        ("equity KK suited vs AA", "SUITED"),
        ("who wins AhKh vs QsQd on a wet board", "WET"),
    ]:
        assert f"**{quoted}**" in (await club.bob.says(f"!poker {typed}")).text, typed


async def test_who_wins_reaches_the_cards_in_any_language_and_leaves_words_alone(club):
    for typed, said in [
        ("qui gagne ? j'ai KQ, il a AJ sur K72", "**K Q** wins"),
        ("quién gana KQ contra AJ en la mesa K 7 2", "**K Q** wins"),
        ("wer gewinnt KQ gegen AJ auf K72", "**K Q** wins"),
        ("quem ganha KQ contra AJ na mesa K72", "**K Q** wins"),
        ("kas laimi KQ prieš AJ ant K72", "**K Q** wins"),
        ("cards kings vs jacks", "**K K** wins"),
        ("who wins AKs vs QQ", "**46.05%**"),
        ("who wins apple vs happy", "Did you mean !poker apple happy?"),
        ("kings vs jacks", "KINGS"),
    ]:
        assert said in plain(await club.alice.says(f"!poker {typed}")), typed
