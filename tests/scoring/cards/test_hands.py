from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pytest
from phevaluator import evaluate_cards

from scoring import Category
from scoring.cards import BadCards, Card, Joker, Rank, Suit, census, compare, notation, score
from scoring.cards.card import DECK, written
from scoring.cards.deck import cut, shuffled, shuffled_with_jokers
from scoring.cards.flop import improvements, texture
from scoring.ladder import CARDS


def theirs(cards):
    names = [f"{'23456789TJQKA'[card.rank - 2]}{card.suit.name[0].lower()}" for card in cards]
    return evaluate_cards(*names)


def one_of_each_class():
    suits = list(Suit)
    for ranks in combinations_with_replacement(Rank, 5):
        if len(set(ranks)) > 1:
            yield [Card(rank, suits[index % 4]) for index, rank in enumerate(ranks)]
        if len(set(ranks)) == 5:
            yield [Card(rank, Suit.CLUBS) for rank in ranks]


def test_our_order_is_phevaluators_on_every_class_of_hand():
    classes = sorted(one_of_each_class(), key=theirs)
    assert list(map(theirs, classes)) == list(range(1, 7463))
    assert all(better > worse for better, worse in pairwise(map(score, classes)))


def test_we_choose_as_well_as_phevaluator_from_seven_cards():
    random = Random(5)
    for _ in range(2000):
        seven = random.sample(DECK, 7)
        assert theirs(score(seven).cards) == theirs(seven)


def brute_force(naturals, wilds):
    """Try every card for every wild, with the rules written out again."""
    best = (-1,)
    for stand_ins in combinations_with_replacement(DECK, wilds):
        cards = [*naturals, *stand_ins]
        groups = sorted(((n, r) for r, n in Counter(c.rank for c in cards).items()), reverse=True)
        sizes, ranks = zip(*groups, strict=True)
        ranks = (5, 4, 3, 2, 14) if ranks == (14, 5, 4, 3, 2) else ranks
        run = len(ranks) == 5 and ranks[0] - ranks[3] == 3 and ranks[3] - ranks[4] in (1, -12)
        run = run and (ranks[4] != 14 or ranks[0] == 5)
        flush = len(ranks) == 5 and len({card.suit for card in cards}) == 1
        shapes = {(5,): 9, (4, 1): 7, (3, 2): 6, (3, 1, 1): 3, (2, 2, 1): 2, (2, 1, 1, 1): 1}
        best = max(best, (shapes.get(sizes, 8 if run and flush else 5 * flush + 4 * run), ranks))
    return CARDS.rungs[9 - best[0]], best[1]


@pytest.mark.parametrize(("wilds", "samples"), [(1, 400), (2, 40), (3, 3)])
def test_wilds_become_what_brute_force_would_choose(wilds, samples):
    random = Random(wilds)
    decks = [DECK, DECK[::4], [card for card in DECK if card.rank in (14, 2, 3, 4, 5, 6)]]
    for number in range(samples):
        naturals = random.sample(decks[number % 3], 5 - wilds)
        hand = score([*naturals, *[Joker()] * wilds])
        found = hand.category, tuple(group.value for group in hand.groups)
        assert found == brute_force(naturals, wilds), written(naturals)


def test_a_wild_among_seven_cards_is_used_as_brute_force_would():
    random = Random(9)
    for _ in range(20):
        six = random.sample(DECK, 6)
        options = [brute_force(four, 1) for four in combinations(six, 4)]
        category, ranks = max(options, key=lambda each: (-CARDS.place(each[0]), each[1]))
        hand = score([*six, Joker()])
        assert (hand.category, tuple(group.value for group in hand.groups)) == (category, ranks)


@pytest.mark.parametrize(
    ("cards", "wild", "name"),
    [
        ("As Ks Qs Js Ts", "", "a royal flush"),
        ("Ah 2h 3h 4h 5h", "", "a steel wheel, the straight flush from ace to five"),
        ("Ad 2h 3h 4h 5h", "", "a wheel, the straight from ace to five"),
        ("Qd Kh Ah 2h 3h", "", "high card ace with king, queen, three and two"),
        ("As Ac 8s 8c 6d", "", "the Dead Man's Hand: two pair, aces and eights, with six"),
        ("As Ah 8s 8c", "", "two pair, aces and eights"),
        ("6s", "", "high card six"),
        ("6s 6d 6h 2c 2d", "", "a full house with three sixes and two twos"),
        ("joker jk 🃏 2c 2d", "2", "five aces"),
        ("Js Jh Kh 9c 9d", "one-eyed-jacks suicide king", "five nines"),
        ("Jc Jd Ks 9c 9d", "one eyed jacks, suicide-king", "two pair, jacks and nines, with king"),
    ],
)
def test_hands_are_known_by_name(cards, wild, name):
    assert score(cards, wild=wild).name == name


@pytest.mark.parametrize(
    "text",
    [
        "As 10h Qd Jc",
        "AS,TH,QD,JC",
        "AsThQdJc",
        "A♠ 10♥\ufe0f Q ♦\ufe0f J♧",
        "A:spades: T:hearts:Q :diamonds: j:clubs:",
        "Т♠ 10♥ д♦ В♣",
    ],
)
def test_cards_are_read_however_they_are_written(text):
    assert written(notation.read(text)) == "A♠ 10♥ Q♦ J♣"


@pytest.mark.parametrize(
    ("hands", "board", "says"),
    [
        (("As Ks", "A♠ Qd"), "", "A♠ is there twice"),
        (("As Ks", "Qd"), "Ks", "K♠ is there twice"),
        (("As 1h", "Qd"), "", "'1h' is not a card"),
        (("AsKx", "Qd"), "", "'AsKx' is not a card"),
        (("As Ks Qs", "Qd"), "2c 3c 4c 5c 6c", "8 cards"),
        (("As", ""), "2c", "0 cards"),
        (tuple(map(str, DECK[:11])), "", "11 hands"),
    ],
)
def test_bad_cards_are_named(hands, board, says):
    with pytest.raises(BadCards, match=says):
        compare(*hands, board=board)


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("2h 3d 4c 5s 6h", "Ah 2d 3c 4s 5h", "both have a straight, and six beats five on top."),
        (
            "Ah Kh 9h 5h 3h",
            "As Ks 8s 5s 3s",
            "both have a flush with ace and king on top, then nine beats eight.",
        ),
        ("Ah Ad 2c", "As Ac", "both have a pair of aces, then two beats no card."),
        ("9s 9d 9h 9c joker", "As Ks Qs Js Ts", "five of a kind beats a straight flush."),
    ],
)
def test_a_verdict_names_the_deciding_card(first, second, reason):
    assert compare(second, first).sentence == f"{written(notation.read(first))} wins: {reason}"


def test_a_list_of_names_is_read_as_cards():
    assert (
        score(["2c", "7d", Card(Rank.ACE, Suit.CLUBS)], wild=["2"]).name
        == "a pair of aces with seven"
    )
    for nonsense in (["banana"], [7], [None]):
        with pytest.raises(BadCards):
            score(nonsense)


def test_suits_break_no_ties():
    verdict = compare("As Kd", "2c 3d", "Ah Kc", board="Ad 9s 9h 7c 5d")
    assert (verdict.tie, verdict.places, verdict.decider) == (True, (1, 3, 1), None)
    assert verdict.sentence.startswith("Tie: A♠ K♦ and A♥ K♣ each have two pair")


def test_the_census_is_the_known_one():
    counts = [census.hands_in(category) for category in CARDS.rungs]
    assert counts == [0, 40, 624, 3_744, 5_108, 10_200, 54_912, 123_552, 1_098_240, 1_302_540]
    assert sum(counts) == census.ALL_HANDS == 2_598_960


def test_a_shuffle_keeps_every_card_and_favours_none():
    random = Random(3)
    assert Counter(shuffled_with_jokers(random)) == Counter([*DECK, Joker(), Joker()])
    places = Counter(shuffled(random).index(DECK[0]) for _ in range(5200))
    assert sum((places[place] - 100) ** 2 / 100 for place in range(52)) < 88  # χ², p = 0.001.


def test_a_cut_redraws_until_nobody_is_level():
    order = cut(range(20), Random(1))
    assert sorted(player for player, _ in order) == list(range(20))
    draws = [[card.rank for card in cards] for _, cards in order]
    assert all(high > low and high[: len(low)] != low for high, low in pairwise(draws))


def test_a_flop_is_read():
    assert texture(notation.read("Ah 2h 5c")) == (1, 2, True)
    assert texture(notation.read("Kh Kd 2c")) == (2, 1, False)
    outs = improvements(notation.read("Ah Kh"), notation.read("2h 7h Jc"))
    assert {name: len(cards) for name, cards in outs.items()} == {"flush": 9, "pair": 6}
    one_heart = improvements(notation.read("Ah Kc Qd 9s"), notation.read("2h 7h 4h"))
    assert Category.FLUSH not in one_heart


def test_a_game_chooses_which_five_may_play():
    hands, board = ("Ah Kh Qh Jh", "9c 9d 3s 4s"), "Th 5c 8d"
    assert compare(*hands, board=board).places == (1, 2)
    assert compare(*hands, board=board, game="omaha").places == (2, 1)
    assert score("Ks 8c Js 5c 3s 5h Qs Qd 9h", game="omaha").category == "two pair"
    assert score("2c 3d Ah Kh Qh Jh Th", game="holdem").name == "a royal flush"
    for game, says in (("holdem", "4 hole cards"), ("stud", "not a game")):
        with pytest.raises(BadCards, match=says):
            compare(*hands, board=board, game=game)
