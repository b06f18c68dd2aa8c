"""What can be wrong with some cards. Each error carries its facts, and can word them."""

from collections.abc import Sequence

from scoring.cards.card import Card, written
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
    def __init__(self, hole: Sequence[Card]) -> None:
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
    def __init__(self, hole: Sequence[Card], first: int) -> None:
        super().__init__(hole, first)
        self.hole, self.first = hole, first

    def clause(self, say: Wording) -> str:
        return say.plural(
            "that is {count} card in {cards}, and the first hand has {first}",
            "that is {count} cards in {cards}, and the first hand has {first}",
            len(self.hole),
            cards=written(self.hole),
            first=self.first,
        )


class NoJokers(BadCards):
    def clause(self, say: Wording) -> str:
        return say("Hold'em and Omaha are played without jokers or wild cards")
