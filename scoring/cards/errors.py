"""The errors for bad cards. Each carries its facts, and can describe itself in any language."""

from collections.abc import Sequence

from scoring.cards.card import AnyCard, Card, Rank, Unsuited, rank_name, written
from scoring.explain import Form
from scoring.wording import ENGLISH, Wording


class BadCards(ValueError):
    """Cards that cannot be read, or cannot be on one table together."""

    def clause(self, say: Wording) -> str:
        """Return what is wrong, with no capital or full stop."""
        return super().__str__()

    def __str__(self) -> str:
        return self.clause(ENGLISH)


class UnknownCard(BadCards):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text

    def clause(self, say: Wording) -> str:
        return say("{text} is not a card", text=repr(self.text))


class UnknownWild(UnknownCard):
    def clause(self, say: Wording) -> str:
        return say("{text} is not a rank, one-eyed-jacks or suicide-king", text=repr(self.text))


class DuplicateCard(BadCards):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.card = card

    def clause(self, say: Wording) -> str:
        return say("{card} is there twice, and a deck has only one", card=self.card)


class WrongCount(BadCards):
    """Too many or too few of something."""

    def __init__(self, count: int, most: int) -> None:
        super().__init__(count, most)
        self.count, self.most = count, most


class WrongHandSize(WrongCount):
    def clause(self, say: Wording) -> str:
        return say.plural(
            "that is {count} card, and a hand takes 1 to {most}, with any board",
            "that is {count} cards, and a hand takes 1 to {most}, with any board",
            self.count,
            most=self.most,
        )


class WrongShowdownSize(WrongCount):
    def clause(self, say: Wording) -> str:
        return say.plural(
            "that is {count} hand, and a showdown takes 2 to {most}",
            "that is {count} hands, and a showdown takes 2 to {most}",
            self.count,
            most=self.most,
        )


class WrongSpotSize(WrongCount):
    def clause(self, say: Wording) -> str:
        return say.plural(
            "that is {count} hand, and equity takes 2 to {most}",
            "that is {count} hands, and equity takes 2 to {most}",
            self.count,
            most=self.most,
        )


class WrongBoardSize(WrongCount):
    def clause(self, say: Wording) -> str:
        return say.plural(
            "that is {count} board card, and a board has 3, 4 or 5",
            "that is {count} board cards, and a board has 3, 4 or 5",
            self.count,
        )


class EmptyHand(BadCards):
    def clause(self, say: Wording) -> str:
        return say("that is 0 cards, and each hand needs at least 1 of its own")


class WrongHoleSize(BadCards):
    def __init__(self, hole: Sequence[AnyCard]) -> None:
        super().__init__(hole)
        self.hole = hole

    def clause(self, say: Wording) -> str:
        if not 0 < len(self.hole) < 10:
            return say.plural(
                "that is {count} card, and a hand has 2 (Hold'em) or 4 (Omaha), "
                "apart from the board",
                "that is {count} cards, and a hand has 2 (Hold'em) or 4 (Omaha), "
                "apart from the board",
                len(self.hole),
            )
        return say.plural(
            "that is {count} card in {cards}, and a hand has 2 (Hold'em) or 4 (Omaha), "
            "apart from the board",
            "that is {count} cards in {cards}, and a hand has 2 (Hold'em) or 4 (Omaha), "
            "apart from the board",
            len(self.hole),
            cards=written(self.hole),
        )


class UnevenHoles(BadCards):
    def __init__(self, hand: str, size: int, first: int) -> None:
        super().__init__(hand, size, first)
        self.hand, self.size, self.first = hand, size, first

    def clause(self, say: Wording) -> str:
        return say.plural(
            "that is {count} card in {cards}, and the first hand has {first}",
            "that is {count} cards in {cards}, and the first hand has {first}",
            self.size,
            cards=self.hand,
            first=self.first,
        )


class WrongForGame(WrongCount):
    def clause(self, say: Wording) -> str:
        return say.plural(
            "that is {count} hole card, and that game deals {most}",
            "that is {count} hole cards, and that game deals {most}",
            self.count,
            most=self.most,
        )


class DeckRunsOut(WrongCount):
    def clause(self, say: Wording) -> str:
        return say.plural(
            "that would take {count} card, and a deck has {most}",
            "that would take {count} cards, and a deck has {most}",
            self.count,
            most=self.most,
        )


class UnknownGame(UnknownCard):
    def clause(self, say: Wording) -> str:
        return say("{text} is not a game: use holdem or omaha", text=repr(self.text))


class UnsupportedGame(UnknownCard):
    def clause(self, say: Wording) -> str:
        return say("{text} is not supported", text=repr(self.text))


class MayBeTalk(UnknownCard):
    def clause(self, say: Wording) -> str:
        return say("{text} may be talk or a card", text=repr(self.text))


class TwoGames(BadCards):
    def clause(self, say: Wording) -> str:
        return say("that names both Hold'em and Omaha")


class NothingWild(BadCards):
    def clause(self, say: Wording) -> str:
        return say("what is wild goes after the word, as in wild 2")


class NothingDead(BadCards):
    def clause(self, say: Wording) -> str:
        return say("dead cards go after the word, as in dead 3h")


class SuitOnLastOnly(BadCards):
    def __init__(self, cards: Sequence[AnyCard]) -> None:
        super().__init__(cards)
        self.cards = cards

    def clause(self, say: Wording) -> str:
        return say(
            "in {cards}, the suit may be for one card or for all: give each its suit, or x for any",
            cards=written(self.cards),
        )


class TooManyOfARank(BadCards):
    def __init__(self, rank: Rank, count: int) -> None:
        super().__init__(rank, count)
        self.rank, self.count = rank, count

    def clause(self, say: Wording) -> str:
        ranks = rank_name(say, self.rank, Form.SEVERAL)
        return say("that is {count} {ranks}, and a deck has four", count=self.count, ranks=ranks)


class NeedsSuit(BadCards):
    def __init__(self, card: Unsuited) -> None:
        super().__init__(card)
        self.card = card

    def clause(self, say: Wording) -> str:
        return say(
            "equity needs the suit of each board or dead card, and {card} has none", card=self.card
        )


class SuitsMatter(BadCards):
    def __init__(self, cards: Sequence[Unsuited]) -> None:
        super().__init__(cards)
        self.cards = cards

    def clause(self, say: Wording) -> str:
        return say(
            "the missing suits could change the result, so give the suits of {cards}",
            cards=written(self.cards),
        )


class UnsupportedRange(UnknownCard):
    def clause(self, say: Wording) -> str:
        return say("{text} is not a supported range", text=repr(self.text))


class EmptyRange(BadCards):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text

    def clause(self, say: Wording) -> str:
        return say("the known cards leave no way to hold {range}", range=self.text)


class RangesClash(BadCards):
    def clause(self, say: Wording) -> str:
        return say("those ranges need the same cards, and one deck can't deal them all")


class NoJokers(BadCards):
    def clause(self, say: Wording) -> str:
        return say("Hold'em and Omaha are played without jokers or wild cards")
