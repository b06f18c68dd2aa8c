"""`!poker cards`, `equity`, `deal`, `cut`, `odds` and `why`."""

from collections.abc import Sequence
from functools import partial

from bot.features.cards import arguments, layouts, recognition
from bot.features.cards.arguments import Question
from bot.features.cards.cut_names import read_names
from bot.features.cards.dealer import Dealer, one_hand
from bot.features.cards.layouts import SHOWDOWN, SPOT
from bot.features.cards.mistakes import CannotCut, CannotDeal
from bot.features.cards.views import chances, deals, hands, ladders
from bot.language.vocabulary import BETWEEN, CARDS
from bot.messaging import reading
from bot.messaging.card import INFO
from bot.messaging.command import Arguments, Command, Option, Section
from bot.messaging.mistakes import TwoAnswers
from bot.messaging.people import Person
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from scoring.cards import deck
from scoring.cards.hand import HOLE_CARDS, Game
from scoring.cards.spot import MOST_PLAYERS, Range, Spot, spot_of
from scoring.cards.verdict import MOST_HANDS
from scoring.wording import later

MOST_IN_A_CUT = 20


def commands(dealer: Dealer) -> tuple[Command, ...]:
    return (
        Command(
            "cards",
            later("Name a hand of real cards, or compare up to {most}"),
            partial(_cards, dealer),
            Section.CARDS,
            syntax=later("hand [vs hand] [on board] [wild …]"),
            detail=later(
                "Suits may be left out. Four cards and a board are Omaha. Jokers are wild, and so "
                "are any ranks after `wild`, `one-eyed-jacks` and `suicide-king`."
            ),
            facts={"most": MOST_HANDS},
            examples=(
                "As Ks Qs Js Ts",
                # Translators: to be typed, with your words for "vs" and "on".
                later("AhKh vs QsQd on 2h 7h Jc 3s 9h"),
                "Kh 9s 9d 2c 4c wild 2",
            ),
            options=(
                Option(
                    "hands", later("Cards such as As Ks 10h, with vs between hands"), required=True
                ),
                Option("board", later("Cards that all hands share")),
                Option("wild", later("A rank, one-eyed-jacks or suicide-king")),
            ),
            from_text=layouts.from_text,
            from_fields=layouts.from_fields,
            recognises=recognition.is_cards,
            claims=recognition.is_ranks,
        ),
        Command(
            "equity",
            later("Work out each hand's chances in Hold'em or Omaha"),
            partial(_equity, dealer),
            Section.CARDS,
            syntax=later("hand vs hand [on board]"),
            detail=later(
                "Give two to {most} hands, of two cards each or of four. A hand may be `random`, "
                "or a range such as `AKs`, `22-99` or `TT+, AQ`. Cards after `dead` are out."
            ),
            facts={"most": MOST_PLAYERS},
            # Translators: to be typed, with your words for "vs" and "on".
            examples=(later("AA vs KK"), later("AhKh vs QQ+ on 2h 7h Jc")),
            options=(
                Option("hands", later("Such as AhKh vs QQ+ vs random"), required=True),
                Option("board", later("Three, four or five shared cards")),
            ),
            from_text=layouts.from_text,
            from_fields=layouts.from_fields,
            recognises=recognition.is_spot,
        ),
        Command(
            "deal",
            later("Deal from a freshly shuffled deck"),
            partial(_deal, dealer),
            Section.CARDS,
            syntax=later("[count] [jokers]"),
            detail=later(
                "Five cards, or up to the whole deck. `holdem` and `omaha` deal a practice flop."
            ),
            examples=("7 jokers", "holdem"),
            cues=(*HOLE_CARDS, "shuffle"),
            topics=(CARDS,),
            options=(
                Option("count", later("How many cards, up to the whole deck"), "number"),
                Option("jokers", later("Add two wild jokers"), "flag"),
                Option(
                    "game",
                    later("Deal a practice hand and flop instead"),
                    choices=tuple(HOLE_CARDS),
                ),
            ),
            from_text=arguments.deal,
        ),
        Command(
            "cut",
            later("Draw a card each, and list everyone from high to low"),
            partial(_cut, dealer),
            Section.CARDS,
            syntax=later("names"),
            detail=later("Mention people or write their names. Ties draw again."),
            examples=("Ann Ben Chi",),
            options=(
                Option(
                    "names", later("Two or more mentions or names"), required=True, read=read_names
                ),
            ),
        ),
        Command(
            "odds",
            later("Show how rare each hand is, in words and in cards"),
            partial(_odds, dealer),
            Section.CARDS,
            syntax=later("[word | hand vs hand]"),
            detail=later(
                "With a word, it gives the share of all strings that the word beats. "
                "With hands, it is the same as `equity`."
            ),
            options=(
                Option("hands", later("Such as AhKh vs QQ+, for their chances")),
                Option("board", later("Three, four or five shared cards")),
            ),
            from_text=lambda request, text: _odds_arguments(request, {"text": text}),
            from_fields=lambda request, fields: _odds_arguments(
                request, layouts.from_fields(request, fields)
            ),
        ),
        Command(
            "why",
            later("Prove that one kind of hand beats another"),
            _why,
            Section.CARDS,
            syntax=later("[hand vs hand]"),
            detail=later("Alone, it lists all that follows from the ladders."),
            # Translators: to be typed. Two of your labels for hands.
            examples=(later("full house vs pair"),),
            topics=(BETWEEN, CARDS),
            options=(
                Option("hands", later("Such as full house vs pair"), read=arguments.question),
            ),
        ),
    )


async def _cards(dealer: Dealer, request: Request, text: str) -> Reply:
    layout = await dealer.read(SHOWDOWN, text)
    if layout.hands[1:]:
        return hands.showdown(request.say, layout, await dealer.showdown(layout))
    return hands.given(request.say, layout, one_hand(layout))


async def _equity(dealer: Dealer, request: Request, text: str) -> Reply:
    layout = await dealer.read(SPOT, text)
    spot = spot_of(layout)
    return chances.equity(request.say, layout, spot, await dealer.equity(spot))


async def _deal(
    dealer: Dealer,
    request: Request,
    count: int | None = None,
    jokers: bool = False,
    game: Game | None = None,
) -> Reply:
    if game and (jokers or count is not None):
        raise TwoAnswers(game, "jokers" if jokers else str(count))
    count = 5 if count is None else count
    if game:
        shuffled, hole = deck.shuffled(dealer.random), HOLE_CARDS[game]
        held = Range((tuple(shuffled[:hole]),), known=True)
        spot = Spot((held, Range()), tuple(shuffled[hole : hole + 3]), dead=(), hole_size=hole)
        return chances.practice(request.say, spot, await dealer.equity(spot))
    cards = deck.shuffled_with_jokers(dealer.random) if jokers else deck.shuffled(dealer.random)
    if not 1 <= count <= len(cards):
        raise CannotDeal(count, len(cards))
    return deals.dealt(request.say, cards[:count])


async def _cut(dealer: Dealer, request: Request, names: Sequence[Person]) -> Reply:
    if not 2 <= len(names) <= MOST_IN_A_CUT:
        raise CannotCut(len(names), MOST_IN_A_CUT)
    order = deck.cut(range(len(names)), dealer.random)
    return deals.cut(request.say, [(names[index], cards) for index, cards in order])


def _odds_arguments(request: Request, given: Arguments) -> Arguments:
    """Return a lone word as `words`, which the dispatcher checks against the asker's open racks."""
    words = reading.words(given["text"])
    is_word = len(words) == 1 and reading.is_judged(words[0], request.language)
    return {"words": words} if is_word else given


async def _odds(
    dealer: Dealer, request: Request, text: str = "", words: Sequence[str] = ()
) -> Reply:
    if words:
        (hand,), _ = reading.hands(words, request.language)
        return Reply(ladders.strings_beaten(request.say, hand))
    if reading.arguments(text):
        return await _equity(dealer, request, text)
    return Reply(ladders.odds(request.say, request.language), card=INFO)


async def _why(request: Request, hands: Question | None = None) -> Reply:
    return Reply(ladders.proof(request.say, *hands) if hands else ladders.derived(request.say))
