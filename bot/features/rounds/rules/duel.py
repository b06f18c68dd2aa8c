"""A round for two: a challenge, or an offer to the first taker."""

from collections.abc import Sequence
from datetime import datetime
from typing import Self

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.round import Round
from bot.messaging.people import Person
from scoring.words.rack import Rack


class Duel(Round):
    name = "duel"

    @classmethod
    def offered(cls, rack: Rack, people: Sequence[Person], now: datetime) -> Self:
        host, *guests = people
        if any(guest.id == host.id for guest in guests):
            raise mistakes.ChallengedSelf
        if any(guest.is_bot for guest in guests):
            raise mistakes.ChallengedBot
        return super().offered(rack, people, now)
