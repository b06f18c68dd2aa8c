"""Duels played over the stub by people who try again, while the bot is killed at random."""

import asyncio
import re
from collections import Counter

from sqlalchemy import select

from bot.database.transactions import Database
from bot.matches.tables import matches, players, seats
from tests.racks import rack_in
from tests.stub.server import CHANNEL


def a_word_from(rack_message, random):
    return random.choice(rack_in(rack_message.text).words()).word


async def open_duel(stub, host, guest, channel=CHANNEL):
    return (await stub.say(host, f"!poker duel <@{guest}>", channel)).buttons["Play"]


async def play(stub, player, play_id, random, channel=CHANNEL):
    word = a_word_from(await stub.press(player, play_id, channel), random)
    return await stub.submit(player, play_id.replace("play", "word"), word, channel)


def reveals(stub):
    """Count the reveals of each round."""
    ids = [post.buttons["Rematch"] for post in stub.posts.values() if "Rematch" in post.buttons]
    return Counter(int(each.split(":")[1]) for each in ids)


class Endurance:
    def __init__(self, stub, bots, random):
        self.stub, self.bots, self.random = stub, bots, random
        self.confirmed, self.steps, self.kills = {}, 0, 0
        self.alive, self.died = asyncio.Event(), asyncio.Event()

    async def run(self, duels, steps_per_life):
        self.duels = duels
        killing = asyncio.create_task(self._kill_now_and_then(steps_per_life))
        pending = iter(range(duels))

        async def play_some():
            for number in pending:
                await self._duel(1000 + 2 * number, 1001 + 2 * number)

        try:
            await asyncio.gather(*(play_some() for _ in range(4)))
            await self.alive.wait()
        finally:
            killing.cancel()

    async def check(self, location):
        await self.stub.until(lambda: len(reveals(self.stub)) == self.duels)
        queries = (
            select(matches.c.id, matches.c.state),
            select(seats.c.player_id, seats.c.word),
            select(players.c.wins + players.c.losses + players.c.ties),
        )
        async with Database(location) as database:
            states, words, rated = await database.read(
                lambda connection: [connection.execute(query).all() for query in queries]
            )
        assert self.kills > 0
        assert dict(words) == self.confirmed
        assert [state for _, state in states] == ["revealed"] * self.duels
        assert rated == [(1,)] * 2 * self.duels
        assert reveals(self.stub) == {round_id: 1 for round_id, _ in states}

    async def _kill_now_and_then(self, steps_per_life):
        while True:
            bot = await self.bots.start()
            self.died = asyncio.Event()
            self.alive.set()
            doom = self.steps + self.random.randint(steps_per_life // 2, steps_per_life)
            await self.stub.until(lambda doom=doom: self.steps >= doom, seconds=None)
            self.alive.clear()
            await bot.kill()
            self.kills += 1
            self.died.set()

    async def _duel(self, host, guest):
        play_id = await self._insist(open_duel, self.stub, host, guest)
        for player in (host, guest):
            word = a_word_from(await self._insist(self.stub.press, player, play_id), self.random)
            reply = await self._insist(
                self.stub.submit, player, play_id.replace("play", "word"), word
            )
            assert re.search(rf"{word}\*\* is locked in|already played \*\*{word}", reply.text)
            self.confirmed[player] = word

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
