"""Every game, played over the stub by people who try again, while the bot is killed at random."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from itertools import count

from sqlalchemy import func, select, update

from bot.app.features import game_types
from bot.database.transactions import Database
from bot.features.daily.board import BOARD
from bot.features.daily.store import attempts
from bot.features.holdem.store import standings
from bot.features.hunt.store import finds
from bot.features.run.store import runs
from bot.messaging import outbox
from bot.play.tables import matches, seats
from bot.standings.tables import players
from tests.stub.games import HOLDEM_STACKS, Games
from tests.stub.payloads import BOT_ID
from tests.stub.server import PATIENCE

AT_ONCE = 4
SHOWDOWN = "Pot: 400 to"

_IS_ENTRANT = seats.c.match_id.in_(select(matches.c.id).filter_by(game="tournament"))
_IS_HUNTER = seats.c.match_id.in_(select(matches.c.id).filter_by(game="hunt"))


class Endurance:
    def __init__(self, stub, bots, location, random):
        self.stub, self.bots, self.location, self.random = stub, bots, location, random
        self.put_off = []
        """At the last kill, the seconds until each unsent message would have been tried again."""
        self.games = Games(stub, random, self._insist)
        self.steps, self.kills = 0, 0
        self.alive, self.died = asyncio.Event(), asyncio.Event()

    async def run(self, kills, steps_per_life):
        """Play every game, and go on until the bot has been killed so often. Leave it running."""
        games, numbers = list(self.games.by_name.values()), count()

        async def play_some():
            while (number := next(numbers)) < len(games) or self.kills < kills:
                await games[number % len(games)]()

        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._kill_now_and_then(kills, steps_per_life))
            for _ in range(AT_ONCE):
                tasks.create_task(play_some())

    async def check(self):
        games = self.games
        ended = list(games.rounds)
        tables = {at: 1 for at, game in games.rounds.items() if game == "holdem"}
        with suppress(TimeoutError):  # The assertions say which are missing.
            await self.stub.until(lambda: len(self._reveals()) == len(ended), 3 * PATIENCE)
        queries = (
            select(matches.c.channel_id, matches.c.game, matches.c.state),
            select(seats.c.player_id, seats.c.word).where(
                seats.c.player_id != BOT_ID, ~_IS_ENTRANT, ~_IS_HUNTER
            ),
            select(players.c.wins + players.c.losses + players.c.ties + players.c.mid_table),
            select(standings.c.wins + standings.c.losses),
            select(attempts.c.player_id, attempts.c.words),
            select(func.sum(BOARD.tallies.c.players)),
            select(seats.c.player_id, seats.c.seat_details).where(_IS_ENTRANT),
            select(finds.c.player_id, func.sum(finds.c.points)).group_by(finds.c.player_id),
        )
        async with Database(self.location) as database:
            states, words, rated, bettors, dailies, ranked, entered, hunted = await database.read(
                lambda connection: [connection.execute(query).all() for query in queries]
            )
            begun = await database.read(
                lambda connection: connection.execute(select(*runs.c["player_id", "details"])).all()
            )
        assert sorted((id, json.loads(text)["legs"]) for id, text in begun) == sorted(
            games.runs.items()
        )
        played = Counter(games.rounds.values())
        assert set(played) == {each.rules.name for each in game_types()} - {"daily", "run"}
        assert sorted(states) == sorted((*each, "revealed") for each in games.rounds.items())
        assert dict(words) == games.words | dict.fromkeys(games.bettors)
        assert rated == [(1,)] * (len(games.words) - played["solo"])
        assert len(words) == len(games.words) + len(games.bettors)
        assert bettors == [(1,)] * len(games.bettors)
        # A bet that was lost or repeated would show in the pot, and in the last stacks.
        for text in (SHOWDOWN, *HOLDEM_STACKS):
            posts = self._posts_with(text)
            assert posts == tables, f"{text}: wrong counts {posts.items() ^ tables.items()}"
        assert {player: text.split() for player, text in dailies} == games.dailies
        assert entered
        assert {id: json.loads(text)["words"][0]["word"] for id, text in entered} == games.entrants
        assert dict(hunted) == games.hunters
        assert ranked == [(len(dailies),)]
        assert self._reveals() == dict.fromkeys(ended, 1)

    def _posts_with(self, text):
        """Count the public posts. A player's panel repeats a showdown's pot."""
        return Counter(post.channel_id for post in self.stub.containing(text) if not post.private)

    def _reveals(self):
        posts = self.stub.posts.values()
        return Counter(
            post.channel_id
            for post in posts
            if {"Rematch", "Play again", "Next rack"} & set(post.buttons)
        )

    async def _kill_now_and_then(self, kills, steps_per_life):
        while True:
            bot = await self.bots.start()
            self.died = asyncio.Event()
            self.alive.set()
            if self.kills == kills:
                return
            doom = self.steps + self.random.randint(steps_per_life // 2, steps_per_life)
            await self.stub.until(lambda doom=doom: self.steps >= doom, seconds=None)
            self.alive.clear()
            await bot.kill()
            assert "Traceback" not in bot.log, bot.log
            self.stub.gateway.sessions.clear()
            self.kills += 1
            if self.kills == kills:
                async with Database(self.location) as database:
                    self.put_off = await database.write(_bring_forward, self.stub.now())
            self.died.set()

    async def _insist(self, action, *arguments):
        while True:
            await self.alive.wait()
            tasks = asyncio.create_task(action(*arguments)), asyncio.create_task(self.died.wait())
            done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in pending:
                task.cancel()
            if tasks[0] in done:
                self.steps += 1
                self.stub.changed()
                return tasks[0].result()


def _bring_forward(connection, now):
    """Skip the wait. Each attempt that a kill cuts short puts the next off further."""
    times = connection.scalars(select(outbox.table.c.due_at)).all()
    connection.execute(update(outbox.table).values(due_at=now))
    return [(time - now).total_seconds() for time in times]
