"""The engine knows no game, so one that takes turns runs on it as rounds do."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import pytest

from bot.app import application
from bot.features.declaration import Feature
from bot.matches.game import State, Stored
from bot.matches.kind import GameKind
from bot.matches.seat import Seat, Turn
from bot.messaging.command import Command, Option, Section
from bot.messaging.mistakes import NotYourButton
from bot.messaging.reply import Button, Reply
from tests.club import open_club

TURN = timedelta(seconds=45)


@dataclass(frozen=True)
class Sticks:
    """Two people take a stick in turn. The last stick wins, and running out of time loses."""

    seats: tuple[Seat, ...]
    closes_at: datetime
    state: State = State.OPEN
    sticks: int = 3

    name, against_bots, needs_offer = "sticks", False, True

    @classmethod
    def restore(cls, stored, lexicon):
        return cls(stored.seats, stored.closes_at, stored.state, **stored.details)

    def stored(self):
        return Stored(self.seats, self.closes_at, self.state, {"sticks": self.sticks})

    @property
    def to_move(self):
        return (self.sticks + 1) % 2

    def apply(self, move):
        if self.state is not State.OPEN or move.player.id != self.seats[self.to_move].player_id:
            raise NotYourButton
        waiting, thinking = (
            {"turn": Turn.PLAYED},
            {"turn": Turn.THINKING, "deadline": move.at + TURN},
        )
        seats = [
            replace(s, **waiting if n == self.to_move else thinking)
            for n, s in enumerate(self.seats)
        ]
        state = State.OPEN if self.sticks > 1 else State.REVEALED
        return replace(self, seats=tuple(seats), sticks=self.sticks - 1, state=state)

    def at(self, now, excused):
        seats = tuple(seat.at(now, excused) for seat in self.seats)
        out = any(seat.turn is Turn.OUT for seat in seats)
        return replace(self, seats=seats, state=State.REVEALED if out else self.state)

    def next_change(self, now):
        return self.seats[self.to_move].runs_out_at or self.closes_at

    def places(self):
        return {self.to_move: 2, 1 - self.to_move: 1}


def offer(say, match):
    buttons = (Button("Take", f"take:{match.id}"),) if match.is_open else ()
    return Reply(f"{match.game.sticks} left", buttons)


def result(say, match):
    return Reply(", ".join(f"{seat.name} {each.rating_after}" for seat, each in match.placed))


def feature(engine):
    async def start(request, rival):
        seats = tuple(Seat(each.id, each.name) for each in (request.author, rival))
        game = Sticks(seats, request.sent_at + timedelta(days=1))
        return engine.offer(request, await engine.open(request, game))

    async def take(request, match_id):
        await engine.move(request, int(match_id), "take")
        return Reply("Taken", private=True)

    rival = Option("rival", "Whom to play", "person", required=True)
    return Feature(
        (Command("sticks", "Play", start, Section.PLAY, options=(rival,), moves={"take": take}),)
    )


@pytest.fixture
async def sticks(monkeypatch, location):
    features = application.features
    monkeypatch.setattr(
        application, "GAMES", (*application.GAMES, GameKind(Sticks, "Sticks", offer, result))
    )
    monkeypatch.setattr(
        application, "features", lambda *given: [*features(*given), feature(given[4])]
    )
    async with open_club(location) as club:
        yield club, await club.alice.slashes("sticks", rival=club.bob.actor)


async def test_it_is_stored_shown_rated_and_announced(sticks):
    club, offer = sticks
    await club.alice.presses("Take", offer)
    assert "belongs to" in (await club.alice.presses("Take", offer)).text
    await club.restart()
    await club.bob.presses("Take", offer)
    assert club.reread(offer).text == "1 left"
    await club.alice.presses("Take", offer)
    assert (club.latest.text, club.reread(offer).buttons) == ("alice 1105, bob 895", {})
    assert "Play" in (await club.alice.says(f"!poker duel {club.bob.mention}")).buttons


async def test_its_clock_is_enforced(sticks):
    club, offer = sticks
    await club.alice.presses("Take", offer)
    await club.bob.presses("Take", offer)
    await club.wait(seconds=47)
    assert club.latest.text == "alice 895, bob 1105"
