from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.cards import BadCards, notation
from scoring.cards.card import DECK
from scoring.cards.grammar import read_layout
from scoring.cards.holding import Holding
from scoring.cards.layout import Ambiguous, Layout
from scoring.cards.spot import spot_of
from tests.sampling import examples

FLOP = "AhKh vs QsQd on 2h 7h Jc"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("As, Ks, Qs, Js, Ts", "AsKsQsJsTs"),
        ("Ks Kd Kh, 2c 2d", "KsKdKh2c2d"),
        ("As Ks Qs Js and Ts", "AsKsQsJsTs"),
        ("A of spades", "As"),
        ("Ks Kd Kh, 2c 2d vs As Ad Ah, 3c 3d", "KsKdKh2c2d vs AsAdAh3c3d"),
        ("AhKh QsQd vs 9c9d 3s4s", "AhKhQsQd vs 9c9d3s4s"),
        ("Ah, Kh and Qs, Qd", "AhKh vs QsQd"),
        ("Ah vs As", "Ah vs As"),
        ("AhKh, QsQd vs JcJd", "AhKh vs QsQd vs JcJd"),
        ("AhKh on 2h7hJc vs QsQd", FLOP),
        ("board: 2h 7h Jc\nAhKh\nQsQd", FLOP),
        ("1. AhKh\n2. QsQd\n2h 7h Jc", FLOP),
        ("Hand 1: AhKh Hand 2: QsQd on the flop 2h/7h/Jc?", FLOP),
        ("AhKh | QsQd | 2h7hJc", FLOP),
        ("AhKh, QsQd, 2h, 7h, Jc", FLOP),
        ("||AhKh|| vs **Q♠\ufe0f Q ♦** on `2h 7h Jc`", FLOP),
        ("[AhKh] [QsQd] [2h7hJc] [3s] [9h]", f"{FLOP} 3s 9h"),
        ("AhKh vs QsQd | 2h 7h Jc turn 3s dead 9c", f"{FLOP} 3s dead 9c"),
        ("AKhh QQsd", "AhKh vs QsQd"),
        ("A-K vs 1010", "AK vs TT"),
        ("AA, KK", "AA vs KK"),
        ("AA, KK vs QQ", "AA, KK vs QQ"),
        ("tt+, aks", "TT+, AKs"),
        ("AhKh vs QQ+ AKs 2h7hJc", "AhKh vs QQ+, AKs on 2h 7h Jc"),
        ("AhKh vs a random hand", "AhKh vs random"),
        ("AhKx vs 99–22", "AhKx vs 99-22"),
        ("PLO random vs random", "omaha random vs random"),
        ("As Ks Qs vs Ah Kh uneven", "AsKsQs vs AhKh uneven"),
        ("AQ vs 99 on 9JK", "AQ vs 99 on 9 J K"),
        ("JK vs QQ", "J-K vs QQ"),
        ("AsKsJK vs 2c2djk", "AsKsjoker vs 2c2djoker"),
        ("AhKh vs QsQd on a 2h7hJc board", FLOP),
        ("ak vs qq on a 7 2 turn a 3 river a", "AK vs QQ on A 7 2 3 A"),
        ("Hero AhKh UTG+1: shows [QsQd] Community: 2h 7h Jc Burn: As", f"{FLOP} dead As"),
        ("1) AhKh 2) QsQd", "AhKh vs QsQd"),
        ("Hand 2 AhKh vs Hand 3 QsQd, who wins pre-flop?", "AhKh vs QsQd"),
        ("Ah Kh / Qs Qd - 2h / 7h / Jc", FLOP),
        ("AhKh vs QsQd dead As | 2h 7h Jc", f"{FLOP} dead As"),
        ("board 2h 7h Jc AhKh vs QsQd", FLOP),
        ("Board: 2h7hJc, AhKh, QsQd", FLOP),
        ("Board: 2h7hJc\nHand: AhKh", "AhKh on 2h 7h Jc"),
        ("AsAhKsKh JdTd9c8c 2h7hJc 3s", "AsAhKsKh vs JdTd9c8c on 2h 7h Jc 3s"),
        (f"{FLOP} turn a 2 of clubs", f"{FLOP} 2c"),
        ("AAKK vs QQJT on 2h7hJc, 3s 9h", "AAKK vs QQJT on 2h 7h Jc 3s 9h"),
        ("A K Q J 9 of hearts", "AhKhQhJh9h"),
        ("JJ vs TT +, A2s - A5s", "JJ vs TT+, A2s-A5s"),
        ("7-6s vs AK off vs pocket aces", "76s vs AKo vs AA"),
        ("AA/KK vs JJ TT vs QQ+/AK", "AA, KK vs JJ, TT vs QQ+, AK"),
        ("Kh 9s 2c wild deuces and one-eyed jacks", "Kh9s2c wild deuces one-eyed jacks"),
    ],
)
def test_it_is_read_as_meant(text, read):
    assert read_layout(text).typed == read
    assert read_layout(read).typed == read


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("Ah Kh Qh Jh, Th 5c 8d", ["AhKhQhJh on Th 5c 8d", "AhKhQhJhTh5c8d"]),
        ("AhKhQhJh | 9c9d3s4s", ["AhKhQhJh on 9c 9d 3s 4s", "AhKhQhJh vs 9c9d3s4s"]),
        ("KsKd, 2c2d vs AsAd, 3c3d", ["KsKd vs 2c2d vs AsAd vs 3c3d", "KsKd2c2d vs AsAd3c3d"]),
        ("Ah Kh, Qs Qd 2h 7h Jc", ["AhKh on Qs Qd 2h 7h Jc", FLOP]),
        ("AKs, QQ+", ["AKs vs QQ+", "AKs, QQ+ vs random"]),
        ("AhKh vs QsQd vs 2h7hJc", [FLOP, "AhKh vs QsQd vs 2h7hJc uneven"]),
        ("AhKh 2h7hJc vs QsQd", [FLOP, "AhKh2h7hJc vs QsQd uneven"]),
        ("AhKh on 2h7hJc and QsQd", [FLOP, "AhKh on 2h 7h Jc Qs Qd"]),
        (
            "AA vs KK dead As [2h 7h Jc]",
            ["AA vs KK on 2h 7h Jc dead As", "AA vs KK dead As 2h 7h Jc"],
        ),
        (
            "A: AA B: KK Felt: 2h 7h Jc 3s 9h",
            ["AA vs KK vs 2h7h on Jc 3s 9h", "AA vs KK on 2h 7h Jc 3s 9h"],
        ),
        ("AhKh vs Qs", ["AhKh vs Qs uneven"]),
    ],
)
def test_a_doubt_lists_each_reading_in_words_that_leave_none(text, readings):
    with pytest.raises(Ambiguous) as caught:
        read_layout(text)
    assert [each.typed for each in caught.value.readings] == readings
    assert [read_layout(each).typed for each in readings] == readings


@pytest.mark.parametrize(
    ("text", "says"),
    [
        *((f"AA vs {each}", "not a supported range") for each in ("15%", "Ax", "AxKx", "AAs")),
        *((f"AA vs {each}", "not a supported range") for each in ("A2s-K9s", "22-", "KK:0.5")),
        *((f"JJ vs {each}", "not a supported range") for each in (">=QQ", "QQ+, !KK", "22+ -AA")),
        *((f"JJ vs {each}", "not a supported range") for each in ("A2s-5s", "AAKKds")),
        (f"{FLOP} (3h dead)", "dead cards go after the word"),
        ("AhKh vs QsQd, AsAd mucked, 2h7hJc", "dead cards go after the word"),
        ("AA vs KK Pot: 75", "'Pot' is not a card"),
        ("A K ♥ vs QQ", "for one card or for all"),
        ("AKh vs QQ", "'AKh' is not a card"),
        ("AhKh vs", "each hand needs"),
        ("As Ks 2s wild", "goes after the word"),
        ("holdem omaha AA vs KK", "both"),
        ("AsAh vs AA on Ad 7h 2c", "no way to hold AA"),
        ("AA vs KK on A 7 2", "needs the suit"),
        ("omaha AA vs KK", "2 hole cards, and that game deals 4"),
    ],
)
def test_what_cannot_be_is_refused_by_name(text, says):
    with pytest.raises(BadCards, match=says):
        spot_of(read_layout(text))


SPELLINGS = [notation.typed, str, lambda card: notation.typed(card).upper(), "{}\ufe0e".format]
PARTINGS = [" vs ".join, " and ".join, ", ".join, "\n".join, " | ".join]
PARTINGS += [
    lambda hands: " ".join(f"[{hand}]" for hand in hands),
    lambda hands: " ".join(f"Player {n}: {hand}" for n, hand in enumerate(hands, 1)),
]


@st.composite
def written_spots(draw):
    deck = iter(draw(st.permutations(DECK)))
    size, players = draw(st.sampled_from([2, 4])), draw(st.integers(2, 6))
    hands = [tuple(next(deck) for _ in range(size)) for _ in range(players)]
    board = tuple(next(deck) for _ in range(draw(st.sampled_from([0, 3, 4, 5]))))
    dead = tuple(next(deck) for _ in range(draw(st.integers(0, 2))))
    spell, gap = draw(st.sampled_from(SPELLINGS)), draw(st.sampled_from(["", " ", "-"]))

    def run(cards):
        return gap.join(map(spell, cards))

    parting = draw(st.sampled_from(PARTINGS))
    if parting is PARTINGS[4] and size == 4:  # The second might be a board.
        parting = PARTINGS[0]
    text = parting(list(map(run, hands)))
    if board:
        streets = zip(("flop", "turn", "river"), (board[:3], board[3:4], board[4:]), strict=True)
        ways = [f"on {run(board)}", f"board: {run(board)}"]
        ways += [" ".join(f"{street} {run(cards)}" for street, cards in streets if cards)]
        if len(board) != size:  # Or else it may be one more hand.
            ways += [f"| {run(board)}", f"[{run(board)}]"]
        if not gap or size + len(board) > 5 or parting is PARTINGS[0]:  # Or five may be a board.
            ways += [run(board)] * (len(board) != size)
        text += f" {draw(st.sampled_from(ways))}"
    text += f" dead {run(dead)}" if dead else ""
    return text, Layout(tuple(map(Holding, hands)), board, dead)


@examples(400)
@given(written_spots())
def test_any_spot_in_any_style_reads_back_the_same(written):
    text, layout = written
    assert read_layout(text).typed == layout.typed
    assert read_layout(layout.typed) == layout


PIECES = "A K T 2 10 s h o x + - , | [ ] : vs and on turn dead wild joker random omaha uneven AA"
PIECES += " jk a 1) / suited hearts pocket aces ſ hand"
PIECES += " Ah Kh 2c7d9s QQ+ AKs ♠ ſ ı İ т <@1> Hero:"
SCRAPS = st.lists(st.sampled_from([*PIECES.split(), *[" "] * 12, "\n"]), max_size=14).map("".join)


@examples(1_500)
@given(SCRAPS | st.text(max_size=30))
def test_no_text_raises_anything_but_bad_cards(text):
    with suppress(BadCards):
        try:
            layout = read_layout(text)
        except Ambiguous as error:
            layout = error.readings[-1]
        if layout.hands[1:]:
            assert read_layout(layout.typed).typed == layout.typed
        assert spot_of(layout).ranges
