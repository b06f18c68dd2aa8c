"""A co-operative game: the team wins if everybody finds a word within a minute."""

from dataclasses import dataclass, replace
from datetime import timedelta

from bot.features.declaration import Feature
from bot.messaging.command import Command, Section
from bot.messaging.controls import Button
from bot.messaging.reply import Reply
from bot.play.game import SharedClock, State
from bot.play.game_type import GameType
from bot.play.lobby import LobbyGame
from bot.play.moves import Word
from bot.play.runtime import one_per_channel
from bot.play.word_entry import WordEntry
from bot.standings.counts_for import RecordOnly
from scoring import Rack

MINUTE = timedelta(minutes=1)


@dataclass(frozen=True, kw_only=True)
class Together(LobbyGame):
    rack: Rack

    name = "together"
    most_players = 4

    def begun(self, now):
        return replace(self, stage=1, closes_at=now + MINUTE)

    @property
    def shared_clock(self):
        awaited = [seat.player_id for seat in self.people if not seat.word]
        return SharedClock(MINUTE, awaited) if self.is_open and self.has_begun else None

    def rack_to_play(self, player_id, now):
        if self.shared_clock and player_id in self.shared_clock.awaited:
            return self.rack
        return super().rack_to_play(player_id, now)

    def apply(self, move, player, now):
        if not isinstance(move, Word):
            return super().apply(move, player, now)
        word = self.rack_to_play(player.id, now).accept(move.text).word
        game = self.with_seat(self.position_of(player.id), word=word)
        return game if game.shared_clock.awaited else game.ended(State.REVEALED)

    def places(self):
        return {at: 1 for at, seat in enumerate(self.seats) if seat.word}


def live_message(say, match):
    labels = ["Enter word"] if match.game.has_begun else ["Join", "Start"]
    buttons = [Button(say(each), f"team-{each.split()[0].lower()}:{match.id}") for each in labels]
    text = say("Together: {count} playing.", count=len(match.game.people))
    return Reply(text, tuple(buttons) if match.is_open else ())


def result(say, match):
    return Reply(say("The team wins!") if match.results else say("The team has lost."))


_OPTIONS = {"counts_for": RecordOnly(), "enter_button": "team-enter"}
GAMES = (GameType(Together, "Together", live_message, result, **_OPTIONS),)


def feature(services):
    async def together(request):
        now, rack = request.sent_at, services.lexicons(request.language).deal(services.random)
        seats = (Together.seat_for(request.author, now),)
        game = Together(seats=seats, closes_at=now + Together.lobby_length, rack=rack)
        only_one = one_per_channel(Together, request.place)
        return runtime.show(request, await runtime.open(request, game, only_one))

    runtime = services.runtime
    moves = {"team-join": runtime.press_join, "team-start": runtime.press_start}
    moves |= WordEntry(runtime, "team-enter", "team-word").moves
    return Feature((Command("together", "Play as a team", together, Section.PLAY, moves=moves),))
