"""The chat's extra players. They choose words as the bot's levels do, and press real buttons."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

import discord
import simcord

from bot.database.transactions import Database
from bot.features.rounds.rules.round import Round
from bot.features.tournaments.rules.tournament import Tournament
from bot.play.bot_levels import Level, choose
from bot.play.store import MatchStore
from scoring import Rack

NAMES = (
    *("carol", "dave", "erin", "frank", "grace", "heidi", "ivan", "judy", "ken", "laura"),
    *("mike", "nina", "oscar", "peggy", "quinn", "rupert", "sybil", "trent", "uma", "victor"),
)


def names(count: int) -> list[str]:
    return [NAMES[n % len(NAMES)] + str(n // len(NAMES) or "") for n in range(count)]


def buttons_of(message: discord.Message) -> list[discord.Button]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    children = [child for row in rows for child in row.children]
    return [child for child in children if isinstance(child, discord.Button) and not child.disabled]


@dataclass
class SimulatedPlayers:
    """Players who join tournaments, take seats at tables, accept challenges and play racks."""

    channel: simcord.ChannelHandle
    database: Database
    matches: MatchStore
    random: Random
    sync_clock: Callable[[], None]
    """Brings simcord's clock up to date, so that no two words are equally quick."""
    levels: dict[simcord.MemberActor, Level] = field(default_factory=dict)
    _done: set[tuple[int, int]] = field(default_factory=set)
    """The (player id, message id) of each message already answered."""

    def add(self, players: list[simcord.MemberActor]) -> None:
        self.levels |= zip(players, cycle(Level), strict=False)

    async def act(self) -> None:
        """Have each player, in random order, answer the messages that wait for them."""
        for player, level in self.random.sample(list(self.levels.items()), len(self.levels)):
            for message, button_id in list(self._waiting_for(player)):
                self.sync_clock()
                with suppress(simcord.SetupError):  # The page is busy: retry on the next tick.
                    await self._answer(player, level, message, button_id)
                    self._done.add((player.id, message.id))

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
            shown = (await player.click(message, custom_id=button_id)).response
            for button in buttons_of(shown.message)[:1] if shown else ():
                assert shown
                form = await player.click(shown.message, custom_id=button.custom_id)
                await player.submit_modal(form, {"answer": choose(rack, level, self.random).word})

    async def _rack(self, player: simcord.MemberActor, action: str, game_id: int) -> Rack | None:
        """Return the game's rack, or None if this player should stay out of the game."""
        game = (await self.database.read(self.matches.get, game_id)).game
        if isinstance(game, Tournament):
            return game.rack
        round: Round = game
        # A seat is left for whoever is trying the chat as bob.
        spare = len(round.seats) < round.capacity - (round.capacity > 2)
        return round.rack if round.seat_of(player.id) or spare else None
