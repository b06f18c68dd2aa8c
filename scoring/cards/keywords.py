"""The words and marks of a spot that are not cards."""

from typing import Literal

from scoring.cards.card import Rank, rank_name
from scoring.cards.grouping import Gap
from scoring.cards.hand import Game
from scoring.explain import Form
from scoring.wording import ENGLISH

Section = Literal["hands", "board", "later", "dead", "wild"]
"""The part of a spot that some cards belong to. `later` is the turn and the river."""

VERSUS = ("vs", "v", "v/s", "versus", "against", "beat", "beats")
GAPS = {
    ",": Gap.COMMA,
    **dict.fromkeys(("and", "&"), Gap.AND),
    **dict.fromkeys("\n;[](){}", Gap.BREAK),
    "|": Gap.BAR,
    **dict.fromkeys(VERSUS, Gap.VERSUS),
}
SECTIONS: dict[str, Section] = {
    **dict.fromkeys(("on", "board", "flop", "community", "table", "runout"), "board"),
    **dict.fromkeys(("turn", "river"), "later"),
    **dict.fromkeys(("dead", "mucked", "muck", "folded", "exposed", "discarded"), "dead"),
    **dict.fromkeys(("burn", "burnt", "burned"), "dead"),
    **dict.fromkeys(("wild", "wilds"), "wild"),
}
GAMES: dict[str, Game] = {
    **dict.fromkeys(("holdem", "texas", "nlh", "nlhe"), "holdem"),
    **dict.fromkeys(("omaha", "plo", "plo4"), "omaha"),
}
FILLER = frozenset(
    (
        *("an", "the", "this", "that", "my", "his", "her", "their", "with", "in", "of", "then"),
        *("is", "are", "was", "does", "comes", "came", "has", "holds", "shows", "here"),
        *("card", "cards", "hand", "hands", "preflop", "pocket", "showdown", "rainbow", "allin"),
        *("who", "who's", "who’s", "whos", "which", "what", "what's", "what’s", "whats"),
        *("wins", "win", "won", "winner", "winning", "better", "ahead"),
        *("hey", "hi", "ok", "so", "please", "pls", "plz", "thanks", "thx", "lol", "uneven"),
        *GAMES,
    )
)
"""Words that say nothing about the cards. One that might, such as "not" or "if", is refused."""
AMOUNTS = (
    *("pot", "stack", "stacks", "bet", "bets", "blinds", "ante", "raise", "raises", "call"),
    *("calls", "chips", "stakes", "rake", "total", "pott", "bote", "pote", "bankas"),
)
"""Words for sums of chips. They are refused as labels, or `pot: 55` would be a pair of fives."""
PAIRS = {
    **{rank_name(ENGLISH, rank, Form.SEVERAL): rank.letter * 2 for rank in Rank},
    "deuces": "22",
    "treys": "33",
    "rockets": "AA",
    "cowboys": "KK",
}
"""The names of pocket pairs, and their ranks."""
