"""The chat's extra players. They choose words as the bot's levels do, and press real buttons."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import cycle
from random import Random

import discord
import simcord

from bot.cli.chat.messages import buttons_of
from bot.database.transactions import Database
from bot.features.hunt.rules.hunt import HOURS, Hunt
from bot.features.rounds.rules.round import Round
from bot.features.tournaments.rules.tournament import Tournament
from bot.hosting.timetable import AT_ONCE
from bot.play.bot_levels import Level, choose
from bot.play.store import MatchStore
from scoring import Rack

NAMES = (
    *("carol", "dave", "erin", "frank", "grace", "heidi", "ivan", "judy", "ken", "laura"),
    *("mike", "nina", "oscar", "peggy", "quinn", "rupert", "sybil", "trent", "uma", "victor"),
)
GUESSES_APART = timedelta(seconds=8)


def names(count: int) -> list[str]:
    return [NAMES[n % len(NAMES)] + str(n // len(NAMES) or "") for n in range(count)]


@dataclass
class SimulatedPlayers:
    """Players who join tournaments, take seats at tables, accept challenges, and hunt."""

    channel: simcord.ChannelHandle
    database: Database
    matches: MatchStore
    random: Random
    sync_clock: Callable[[], None]
    """Brings simcord's clock up to date, so that no two words are equally quick."""
    levels: dict[simcord.MemberActor, Level] = field(default_factory=dict)
    _done: set[tuple[int, int]] = field(default_factory=set)
    """The (player id, message id) of each message already answered."""
    _next_guess_at: datetime = AT_ONCE

    def add(self, players: list[simcord.MemberActor]) -> None:
        self.levels |= zip(players, cycle(Level), strict=False)

    async def act(self, now: datetime) -> None:
        """Have each player, in random order, answer the messages that wait for them."""
        for player, level in self.random.sample(list(self.levels.items()), len(self.levels)):
            for message, button_id in list(self._waiting_for(player)):
                self.sync_clock()
                self._done.add((player.id, message.id))
                with suppress(simcord.SetupError):  # An earlier player's word has closed the rack.
                    await self._answer(player, level, message, button_id)
        if self.levels and now >= self._next_guess_at:
            await self._hunt(now)

    async def _hunt(self, now: datetime) -> None:
        """Have one player type a word, slowly enough to leave rows for the person at the keys."""
        for match in await self.database.read(self.matches.open_in, self.channel.id, Hunt):
            hunt: Hunt = match.game
            player, level = self.random.choice(list(self.levels.items()))
            is_first_look = self._next_guess_at < hunt.closes_at - timedelta(hours=HOURS)
            self._next_guess_at = now + GUESSES_APART
            if is_first_look or hunt.is_cleared:
                return
            self.sync_clock()
            if hunt.conceders and hunt.seat_of(player.id):
                board = next(m for m in self.channel.history() if m.id == match.message_id)
                await player.click(board, custom_id=buttons_of(board)[-1].custom_id)
            else:
                await player.send(self.channel, choose(hunt.rack, level, self.random).word.lower())

    def _waiting_for(self, player: simcord.MemberActor) -> Iterator[tuple[discord.Message, str]]:
        for message in self.channel.history(viewer=player):
            if not message.flags.ephemeral and (player.id, message.id) not in self._done:
                for button in buttons_of(message)[:1]:
                    yield message, button.custom_id or ""

    async def _answer(
        self, player: simcord.MemberActor, level: Level, message: discord.Message, button_id: str
    ) -> None:
        action, _, game_id = button_id.partition(":")
        if action == "enrol":
            await player.click(message, custom_id=button_id)
        elif action in ("rack", "play") and (
            rack := await self._rack(player, action, int(game_id))
        ):
            pressed = await player.click(message, custom_id=button_id)
            for panel in (each.message for each in pressed.followups):
                for button in buttons_of(panel)[:1]:
                    pressed = await player.click(panel, custom_id=button.custom_id)
            if pressed.modal:
                word = choose(rack, level, self.random).word
                await player.submit_modal(pressed, {"answer": word})

    async def _rack(self, player: simcord.MemberActor, action: str, game_id: int) -> Rack | None:
        """Return the game's rack, or None if this player should stay out of the game."""
        game = (await self.database.read(self.matches.get, game_id)).game
        if isinstance(game, Tournament):
            return game.rack
        round: Round = game
        # A seat is left for whoever is trying the chat as bob.
        spare = len(round.seats) < round.capacity - (round.capacity > 2)
        return round.rack if round.seat_of(player.id) or spare else None
