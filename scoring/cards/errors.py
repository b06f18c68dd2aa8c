"""What can be wrong with some cards."""

from scoring.cards.card import Card


class BadCards(ValueError):
    """Cards that cannot be read, or cannot be on one table together."""


class UnknownCard(BadCards):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return f"{self.text!r} is not a card"


class UnknownWild(UnknownCard):
    def __str__(self) -> str:
        return f"{self.text!r} is not a rank, one-eyed-jacks or suicide-king"


class DuplicateCard(BadCards):
    def __init__(self, card: Card) -> None:
        super().__init__(card)
        self.card = card

    def __str__(self) -> str:
        return f"{self.card} is there twice, and a deck has only one"


class WrongCount(BadCards):
    """Too many or too few of something. `wanted` is a clause such as "a hand takes 1 to 7"."""

    def __init__(self, count: int, noun: str, wanted: str, where: str = "") -> None:
        super().__init__(count, noun, wanted, where)
        self.count, self.noun, self.wanted, self.where = count, noun, wanted, where

    def __str__(self) -> str:
        things = self.noun + "s" * (self.count != 1)
        return f"that is {self.count} {things}{self.where}, and {self.wanted}"


class NoJokers(BadCards):
    def __str__(self) -> str:
        return "Hold'em and Omaha are played without jokers or wild cards"
