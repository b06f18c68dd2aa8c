"""Cards as poker players type them."""

import json
import re

import pytest

from tests.terminal import wordpoker

FLUSH = "**A♥ K♥** wins: a flush beats a pair.\nBoard: 2♥ 7♥ J♣ 3♠ 9♥"


async def answer(club, typed):
    for name in ("alice", "bob", "carol"):
        typed = typed.replace(f"@{name}", getattr(club, name).mention)
    return re.sub("[`\ufe0e]", "", (await club.alice.says(f"!poker {typed}")).text)


async def test_each_spelling_gets_its_answer_and_shows_how_it_was_read(club):
    for typed, *said in [
        ("equity AA vs KK", "AA (6 combos) · **81.95%**", "Exact, from 61,642,944"),
        ("equity AKs vs QQ", "**46.05%**"),
        ("equity AKo vs 22", "**47.35%**"),
        ("equity AKhh vs QsQd", "A♥ K♥ · **46.21%**"),
        ("equity AhKh vs QQ+ on 2h 7h Jc", "**47.68%**", "QQ+ (12 combos)"),
        ("equity Ah Kh, Qs Qd", "Hold'em before the flop", "**46.21%**"),
        ("equity AhKh vs QsQd flop 2h 7h Jc turn 3s", "**34.09%**"),
        ("equity Hero: AhKh vs V_1: QsQd board: 2h-7h-Jc", "Hero: A♥ K♥ · **54.44%", r"V\_1: Q♠"),
        ("equity AhKh vs QsQd on 2h7hJc3s dead 9h", "14 outs", "Dead: 9♥", "43 run-outs"),
        ("cards AhKh vs QsQd 2h7hJc3s9h", FLUSH, "Read as Hold'em on the river."),
        ("cards [Ah Kh] vs [Qs Qd] [2h 7h Jc 3s 9h]", FLUSH),
        ("cards AhKh vs QsQd | 2h 7h Jc 3s 9h", FLUSH),
        ("cards AhKh QsQd on 2h 7h Jc", "**Q♠ Q♦** wins", "with cards to come"),
        ("cards AK vs QQ on A 7 2 9 3", "**A K** wins: a pair of aces", "No flush is counted"),
        ("cards AAKK2 vs QQQ23", "three of a kind beats two pair"),
        ("cards AAAKK vs QQQJJ", "**A A A K K** wins"),
        ("cards queen", "QUEEN", "CARDS"),
        ("AAKK2 vs QQQ23", "three of a kind beats two pair"),
        ("equity Ah Kh 2h 7h Jc", "send it:\n- !poker equity AhKh on 2h 7h Jc"),
        ("cards AsKsQsJsTs | 9h9d9c9s2d", "send it:\n- !poker cards AsKsQsJsTs vs 9h9d9c9s2d"),
        ("cards K 2 9 9 wild 2", "is three nines"),
        ("cards Ah Kh Qh Jh vs 9c 9d 3s 4s on Th 5c 8d", "**9♣ 9♦ 3♠ 4♠** wins", "Omaha"),
        ("cards Ks 8c Js 5c on 3s 5h Qs Qd 9h", "two pair, queens and fives", "Omaha"),
        ("cards As, Ks, Qs, Js, Ts", "royal flush", "Read as one hand."),
        ("odds AhKh vs QsQd", "**46.21%**"),
        ("AhKh vs QsQd", "**46.21%**", "I took that as !poker equity."),
        ("As Ks Qs Js Ts", "royal flush", "I took that as !poker cards."),
        ("asks", "Add 1 letter"),
        ("why flush straight", "a flush beats a straight", "1 in 509 is a flush"),
        ("why two pair full house", "**Full house** wins against two pair."),
        ("cards AAA vs AA2", "5 aces, and a deck has four"),
        ("cards AKs vs QQ", "**AKs** stands for many hands", "!poker equity AKs vs QQ"),
        ("equity AA vs 15%", "I can't read **15%** as a range"),
        ("equity AA vs AA vs AA", "one deck can't deal them all"),
    ]:
        text = await answer(club, typed)
        assert all(each in text for each in said), (typed, text)


@pytest.mark.parametrize(
    "typed", ["cards AhKh 2h7hJc vs QsQd", "cards Ah Kh Qh Jh, Th 5c 8d", "equity AA, KK+ dead 2c"]
)
async def test_in_doubt_it_names_no_winner_and_each_command_that_it_offers_works(club, typed):
    doubt = await club.alice.says(f"!poker {typed}")
    offered = re.findall("`(.+?)`", doubt.text)
    assert (len(offered), doubt.files) == (2, [])
    for command in offered:
        assert (await club.alice.says(command)).files


async def test_odds_takes_fields_as_equity_does(club):
    odds = await club.alice.slashes("odds", hands="AhKh vs QQ+", board="flop 2h 7h Jc")
    assert odds.text == (await club.alice.says("!poker equity AhKh QQ+ 2h7hJc")).text
    assert "**Cards**, of" in (await club.alice.slashes("odds")).text


async def test_a_cut_drops_and_invents_nobody(club):
    for typed, people, said in [
        ("@alice @bob Dave", ["Dave", "alice", "bob"], ""),
        ("me @bob", ["alice", "bob"], ""),
        ("Ann Ben who pays for lunch?", ["Ann", "Ben"], "WHO PAYS FOR LUNCH"),
        ("Who pays? Ann Ben", ["Ann", "Ben"], "WHO PAYS"),
        ("Mary Jane, Doctor Who, who buys?", ["Doctor Who", "Mary Jane"], "WHO BUYS"),
        ("ann ben chi", ["ann", "ben", "chi"], ""),
        ("Ann Ben Ann", ["Ann", "Ben"], "named twice"),
        ("me Alice Ben", ["Ben", "alice"], "named twice"),
        ("1. Ann Lee\n2. Ben", ["Ann Lee", "Ben"], ""),
        ("Team A vs Team B", ["Team A", "Team B"], ""),
        ('"Mary Jane" Player 1 Player 2', ["Mary Jane", "Player 1", "Player 2"], ""),
        ("Ann Ben and Chi thanks", ["Ann", "Ben", "Chi"], "THANKS"),
        ("Ann Lee and Ben Ng", [], "can't tell who"),
        ("Ann van der Berg, ben", ["Ann van der Berg", "ben"], ""),
        ("Ann, Ben buys the beer", [], "can't tell who"),
        ("Ann Ben buys the beer", [], "can't tell who"),
        ("@bob @carol buys lunch", [], "can't tell who"),
        ("@everyone Ann", [], "can't tell who"),
    ]:
        text = await answer(club, f"cut {typed}")
        assert sorted(re.findall(r"^\d\w\w (.+) ·", text, re.M)) == people, typed
        assert said in text


def test_the_terminal_gives_both_as_data():
    chances = json.loads(wordpoker("equity", "--json", "AhKh vs QQ+ on 2h 7h Jc").stdout)
    assert (chances["game"], chances["board"], chances["exact"]) == (
        "holdem",
        ["2h", "7h", "Jc"],
        True,
    )
    assert [
        (each["hand"], each["combos"], round(each["equity"], 4)) for each in chances["hands"]
    ] == [
        ("AhKh", 1, 0.4768),
        ("QQ+", 12, 0.5232),
    ]
    hands = json.loads(wordpoker("cards", "AhKhQhJh vs 9c9d3s4s on Th5c8d", "--json").stdout)
    assert (hands["game"], hands["tie"]) == ("omaha", False)
    assert [(each["place"], each["category"]) for each in hands["hands"]] == [
        (2, "high card"),
        (1, "pair"),
    ]
    assert len(json.loads(wordpoker("cards", "--json", "As").stdout)["hands"]) == 1
