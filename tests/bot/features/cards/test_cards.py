import asyncio
import re
from random import Random, SystemRandom
from unittest.mock import Mock

import pytest

from bot.features.cards.dealer import MOST_SPOTS, Dealer
from bot.gateway.client import WordPoker
from bot.hosting.settings import Settings
from bot.messaging.mistakes import Busy
from scoring.cards.grammar import read_layout
from scoring.cards.spot import spot_of
from tests.terminal import wordpoker

CARD = r"(?:10|[2-9JQKA])[♠♥♦♣]"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("cards As Ks Qs Js Ts", "**A♠ K♠ Q♠ J♠ 10♠** is a royal flush."),
        ("cards `A:spades:`, **K ♥\ufe0f**", "K♥ is the suicide king."),
        ("cards Js Jh", "J♠ and J♥ are the one-eyed jacks."),
        ("cards AhKh on 2h 7h Jc 3s 9h", "The best five: A♥ K♥ 9♥ 7♥ 2♥"),
        ("cards Ah Kh 2c Th joker wild 2", "2♣ became Q♥ and Joker became J♥."),
        (
            "cards AhKd vs. AsQd on Ac 9s 7d 4h 2c",
            "**A♥ K♦** wins: both have a pair of aces, then king",
        ),
        ("cards Ah vs As", "Tie: **A♥** and **A♠** each have high card ace"),
        (
            "equity AhKh vs QsQd on 2h 7h Jc",
            "A♥ K♥ · **54.44%** (win 54.44%, tie 0.00%)\n> 15 outs",
        ),
        ("equity AhKhQdJd vs random vs random", "Simulated: "),
        ("equity AhKh QsQd on 2h7hJc", "A♥ K♥ · **54.44%**"),
        ("cards AhKh, QsQd", "**Q♠ Q♦** wins"),
        ("cards 9s 9d 2c joker wild 2", "2♣ Joker became nines."),
        ("deal holdem", "Equity against a random hand: ||"),
        ("deal omaha", "Outs to improve: ||"),
        ("deal", "in five cards, without jokers: 1 in "),
        ("cut Ann, Mary Jane, and _x_", r" \_x\_ · "),
    ],
)
async def test_an_answer_has_its_facts_as_text_and_a_picture(club, typed, said):
    reply = await club.alice.says(f"!poker {typed}")
    assert said in re.sub("[`\ufe0e]", "", reply.text)
    assert not re.search("[♠♥♦♣](?!\ufe0e)", reply.text)
    assert not re.search(CARD, re.sub("`.+?`", "", reply.text))
    assert re.search(CARD, reply.files[0].description)
    assert (await reply.files[0].read()).startswith(b"\x89PNG")


async def test_a_mistake_is_named(club):
    for typed, said in [
        ("cards", "`!poker cards As Ks Qs Js Ts`"),
        ("cards As A♠\ufe0e", "A♠ is there twice"),
        ("cards As @everyone", "**@\u200bEVERYONE** isn't a card."),
        ("cards AsKsQsJsTs9s8s7s", "That is 8 cards, and a hand takes 1 to 7"),
        ("cards As wild bananas", "**BANANAS** can't be wild."),
        ("equity AhKh vs QsQd on 2c", "a board has 3, 4 or 5."),
        ("equity AhKh vs QsQd 2h", "That is 3 cards in Q♠ Q♦ 2♥"),
        ("equity", "`!poker equity AhKh vs QsQd`"),
        ("why royal flush vs straight flush", "**Royal flush** wins."),
        ("deal 53", "from 1 to 52 cards"),
        ("deal -1", "from 1 to 52 cards"),
        ("deal bridge", "`holdem`"),
        ("cut Ann", "from 2 to 20 names"),
        ("why banana vs pair", "**BANANA** isn't a kind of hand"),
        ("why pair", "two kinds of hand"),
    ]:
        assert said in (await club.alice.says(f"!poker {typed}")).text.replace("\ufe0e", "")


async def test_slash_commands_give_the_same_answers(club):
    typed = await club.alice.says("!poker cards 2c Kd vs AhKh on Ks 9s 9d wild 2")
    slash = await club.alice.slashes("cards", hands="2c Kd vs AhKh", board="Ks 9s 9d", wild="2")
    assert slash.text == typed.text
    in_one = await club.alice.slashes("cards", hands="2c Kd vs AhKh on Ks 9s 9d", wild="2")
    assert in_one.text == typed.text
    whole = await club.alice.slashes("deal", count=54, jokers=True)
    assert (len(set(re.findall(CARD, whole.text))), whole.text.count("Joker")) == (52, 2)


def cutters(reply):
    return sorted(re.findall(r"^\d\w\w (.+) ·", reply.text, re.M))


async def test_a_cut_names_people_without_pinging_them(club):
    reply = await club.alice.says(f"!poker cut {club.bob.mention}{club.carol.mention}, who pays?")
    assert cutters(reply) == ["bob", "carol"]
    for typed in ("Ann, Ben and Chi.", "Ann or Ben & Chi 🍕", "Ann Ben Chi Ann"):
        assert cutters(await club.alice.says(f"!poker cut {typed}")) == ["Ann", "Ben", "Chi"]
    assert cutters(await club.alice.says(f"!poker cut {club.bob.mention} Ann")) == ["Ann", "bob"]
    assert club.posts[-1]["allowed_mentions"] == {"parse": []}


async def test_odds_show_both_ladders(club):
    text = (await club.alice.says("!poker odds")).text
    assert "straight · 2,640 · 0.022% · 1 in 4,501" in text
    assert "royal flush · 4 · 0.00015% · 1 in 649,740" in text
    assert "other straight flush · 36 · 0.0014% · 1 in 72,193" in text
    assert "high card · 1,302,540 · 50.1% · 1 in 2.0" in text


async def test_why_shows_the_chain_and_lists_what_is_derived(club):
    proof = (await club.alice.says("!poker why pair vs a Full-House?")).text.splitlines()
    assert proof[:3] == [
        "**Full house** wins against a pair.",
        "In words:",
        "- a full house beats a straight",
    ]
    assert proof[6:8] == ["In cards:", "- a full house beats a flush"]
    listed = (await club.alice.says("!poker why")).text
    assert "21 derived from 7 facts" in listed
    assert listed.endswith("- two pair beats high card")


async def test_equity_waits_its_turn_in_a_bounded_queue_and_lets_others_run():
    dealer, spot = Dealer(Random(1)), spot_of(read_layout("AhKh vs QsQd on 2h 7h Jc"))
    jobs = [asyncio.create_task(dealer.equity(spot)) for _ in range(MOST_SPOTS + 1)]
    with pytest.raises(Busy):
        await jobs.pop()
    assert not any(job.done() for job in jobs)
    assert len(set(await asyncio.gather(*jobs))) == 1


async def test_real_deals_use_the_systems_entropy(monkeypatch):
    sources = []
    monkeypatch.setattr("bot.features.cards.feature.Dealer", sources.append)
    WordPoker(Settings(), database=Mock())
    assert [type(each) for each in sources] == [SystemRandom]


def test_the_terminal_reports_a_mistake_on_standard_error():
    done = wordpoker("cards", "As", "As")
    assert (done.returncode, done.stdout, done.stderr[:17]) == (1, "", "A♠ is there twice")


async def test_other_requests_go_between_the_hands_of_a_showdown():
    showdown = asyncio.create_task(
        Dealer(Random(1)).showdown(read_layout("As vs Ks vs Qs on 2h 2c wild 2"))
    )
    turns = 0
    while not showdown.done():
        await asyncio.sleep(0)
        turns += 1
    assert (turns > 3, showdown.result().places) == (True, (1, 2, 3))
