"""Words and numbers around a spot. The right readings are model-labelled."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from scoring.cards import BadCards, notation
from scoring.cards.card import DECK
from scoring.cards.errors import MayBeTalk, UnsupportedGame
from scoring.cards.grammar import read_layout
from scoring.cards.layout import Ambiguous
from tests.sampling import examples

RANKS, SUITED = "KQ vs AJ on K 7 2", "KhQh vs AcJd on Kd 7c 2s"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("kq vs aj on a k 7 2 flop", RANKS),
        ("KQ VS AJ ON A K-7-2 FLOP", RANKS),
        ("KQ vs AJ on a K 7 2 board", RANKS),
        ("KQ vs AJ on K72 at showdown", RANKS),
        ("KQ vs AJ on K72r, that wins", RANKS),
        ("what a hand! kq vs aj on a board of k72", RANKS),
        ("on K72: KQ vs AJ", RANKS),
        ("KQ or AJ on K72?", RANKS),
        ("who wins if I have KQ and he has AJ on a K72 flop?", RANKS),
        ("KQ vs AJ on K72. A 9 on the turn. A 4 on the river.", f"{RANKS} 9 4"),
        ("KQ vs AJ, flop comes K72, turn is a 9, river is an A", f"{RANKS} 9 A"),
        ("KQ vs AJ, K72 flop, 9 turn, 4 river", f"{RANKS} 9 4"),
        ("KQ vs AJ flop K72 turn K729 river K7294 board K7294", f"{RANKS} 9 4"),
        ("flop K72 turn 9: KQ vs AJ", f"{RANKS} 9"),
        ("1. KQ 2. AJ board K 7 2 4. who wins", f"{RANKS} 4"),
        ("KQ vs AJ on K72 wild 2 and a joker", f"{RANKS} wild 2 joker"),
        ("Ah, KhQh vs AcJd on Kd 7c 2s", SUITED),
        ("KhQh vs AcJd on Kd 7c 2s As who wins", f"{SUITED} As"),
        ("kh qh vs ac jd on kd 7c 2s as", f"{SUITED} As"),
        ("kh qh vs js jd on as 7c 2d 9h", "KhQh vs JsJd on As 7c 2d 9h"),
        ("KQ vs at on K72", "KQ vs AT on K 7 2"),
        ("a k q j 10", "AKQJT"),
        ("AK vs QJ, T72 hearts", "AK vs QJ on Th 7h 2h"),
        ("a pair of nines vs pocket deuces wild aces", "99 vs 22 wild aces"),
        ("omaha 8 8 7 7 vs A A K K", "omaha 8877 vs AAKK"),
    ],
)
def test_talk_is_told_from_cards(text, read):
    assert read_layout(text).typed == read


@pytest.mark.parametrize(
    "text",
    [
        "KQ vs AJ on a K 7",
        "KQ vs AJ on a K 7 turn 9",
        "KQ vs AJ on A K72",
        "KQ vs AJ On A K 7 2 Board",
        "KQ vs AJ on K72 A winner?",
        "KQ vs AJ Flop (75) K 7 2",
        "KQ VS AJ ON A K 7 2",
        "KQ vs AJ on K72 with a 9",
        "KQ vs AJ on K72 with Js",
        "KQ (55) vs AJ (45) on K72",
        "KQ vs AJ on 752 utg: 75",
        "KQ vs AJ on K7294 with 99",
        "KQ vs AJ on K72 wild 2 in 5 card",
        "KhQh vs AcJd on Kd 7c 2s. Ah, who wins?",
    ],
)
def test_a_token_that_may_be_either_is_asked_about(text):
    with pytest.raises(Ambiguous):
        read_layout(text)


@pytest.mark.parametrize("talk", ["with a spade", "2 hearts", "ja ta at ja ta"])
def test_a_count_of_a_suit_or_too_many_doubts_is_refused(talk):
    with pytest.raises(MayBeTalk):
        read_layout(f"KQ vs AJ on K73 {talk}")


@pytest.mark.parametrize(
    "game", ["short deck:", "6+", "PLO 5", "5-card Omaha", "Big O", "hi/lo", "plo8", "razz"]
)
def test_a_game_with_other_rules_is_refused(game):
    with pytest.raises(UnsupportedGame):
        read_layout(f"{game} AhKh vs QsQd")


WORDS = "a an at as ah ad aha that ask act the with in is so ok lol who wins and then , ? ."
FOREIGN = "ja jaja kkk ta kas tas"
NUMBERS = ("2 pair", "3 bet", "2 cards", "with 2 cards", "in 3 hands", "at table 4", "2/5", "10k")
TALK = st.lists(st.sampled_from([*WORDS.split(), *FOREIGN.split(), *NUMBERS]), max_size=3)


@st.composite
def spots_amid_talk(draw):
    """Return a spot in some style, and the same with talk around its hands and its board."""
    cards = draw(st.lists(st.sampled_from(DECK), min_size=7, max_size=9, unique=True))
    spell = draw(st.sampled_from([notation.typed, str, lambda card: card.rank.letter]))
    gap = draw(st.sampled_from(["", " ", "-"]))
    hands = " vs ".join("".join(map(spell, hand)) for hand in (cards[:2], cards[2:4]))
    opening, board = draw(st.sampled_from(["on", "board"])), gap.join(map(spell, cards[4:]))
    before, between, leading, after = (" ".join(draw(TALK)) for _ in range(4))
    return f"{hands} on {board}", f"{before} {hands} {between} {opening} {leading} {board} {after}"


@examples(600)
@given(spots_amid_talk())
def test_ordinary_words_around_a_spot_give_the_same_reading_or_a_question(written):
    bare, amid_talk = written
    assume(not bare.islower())  # With no capital rank, `7 2 9 a` is how an ace is written.
    try:
        assert read_layout(amid_talk).typed == read_layout(bare).typed
    except Ambiguous as question:
        for offer in question.readings:
            if len(offer.sizes) == 1 and offer.hands[1:]:
                assert read_layout(offer.typed).typed == offer.typed
    except BadCards:
        pass
