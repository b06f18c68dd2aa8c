"""A game for one: find two words in a rack, at any time within a day."""

from dataclasses import dataclass
from datetime import timedelta

from bot.features.declaration import Feature
from bot.messaging.command import Command, Section
from bot.messaging.controls import Button
from bot.messaging.reply import Reply
from bot.play.game import Game, State
from bot.play.game_type import GameType
from bot.play.mistakes import NotInGame
from bot.play.seat import Seat, Turn
from bot.play.word_entry import WordEntry
from bot.standings.counts_for import Rated
from scoring import Rack


@dataclass(frozen=True)
class Finder(Seat):
    found: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Patience(Game):
    rack: Rack

    name = "patience"
    seat_type = Finder

    def rack_to_play(self, player_id, now):
        self.require_open()
        if not self.seat_of(player_id):
            raise NotInGame
        return self.rack

    def apply(self, move, player, now):
        found = (*self.seats[0].found, self.rack_to_play(player.id, now).accept(move.text).word)
        game = self.with_seat(0, found=found)
        return game.ended(State.REVEALED) if len(found) == 2 else game

    def places(self):
        return {0: 1}


def live_message(say, match):
    buttons = (Button(say("Enter word"), f"patience-enter:{match.id}"),) if match.is_open else ()
    return Reply(say("Patience: {count} of 2.", count=len(match.game.seats[0].found)), buttons)


def result(say, match):
    return Reply(say("Patience is out!")) if match.results else None


GAMES = (
    GameType(
        Patience,
        "Patience",
        live_message,
        result,
        counts_for=Rated(),
        enter_button="patience-enter",
    ),
)


def feature(services):
    async def patience(request):
        game = Patience(
            seats=(Finder(request.author.id, request.author.name, Turn.THINKING),),
            closes_at=request.sent_at + timedelta(days=1),
            rack=services.lexicons(request.language).deal(services.random),
        )
        return services.runtime.show(request, await services.runtime.open(request, game))

    entry = WordEntry(services.runtime, "patience-enter", "patience-word")
    return Feature((Command("patience", "Play alone", patience, Section.PLAY, moves=entry.moves),))
