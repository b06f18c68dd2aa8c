"""Tables of Hold'em, each with a move every four seconds, and half of them with two hard bots.

200 tables play from the public message. Then 100 play with every person's panel open, so that each
bet uploads three pictures.
"""

import asyncio
import re
from contextlib import nullcontext
from itertools import product
from random import Random
from statistics import quantiles
from time import perf_counter

from benchmarks.report import Report
from benchmarks.stage import Stage, stage
from tests.databases import POSTGRES, scratch_postgres
from tests.stub.rest import Post

SECONDS_A_MOVE, SECONDS = 4, 60


async def moves(on: Stage, tables: int, panels: bool) -> tuple[list[float], int]:
    """Return how long each move waited, and how many showdowns there were."""
    stub, random, waits = on.stub, Random(1), []

    def shown_in(channel: int) -> Post | None:
        posts = (post for post in reversed(stub.posts.values()) if post.channel_id == channel)
        return next((post for post in posts if "My tiles" in post.buttons), None)

    async def seat(number: int) -> tuple[int, int]:
        host, channel = 2 * number + 1000, on.channel(number)
        lobby = await stub.say(host, f"!poker holdem 20{' 2 hard bots' * (number % 2)}", channel)
        await stub.press(host + 1, lobby.buttons["Join"], channel, lobby)
        await stub.press(host, lobby.buttons["Start"], channel, lobby)
        table = await stub.until(lambda: shown_in(channel))
        for player in (host, host + 1) if panels else ():
            await stub.press(player, table.buttons["My tiles"], channel, table)
        return host, channel

    async def play(number: int, host: int, channel: int) -> None:
        table = shown_in(channel)
        old_bet = table.buttons["Fold"]
        for slot in range(number, SECONDS * tables // SECONDS_A_MOVE, tables):
            # Timed from when the move was due, so that a stall cannot hide by slowing the players.
            due = start + slot * SECONDS_A_MOVE / tables
            await asyncio.sleep(due - perf_counter())
            if "My tiles" not in table.buttons:
                table = shown_in(channel) or table
            if turn := re.search(r"▸ \*\*player(\d+)", table.text):
                usual = ("Check", "Call", "Show", *["Min"] * (random.random() < 0.15))
                label = [each for each in table.buttons if each.startswith(usual)][-1]
                button = table.buttons[label] + ":sure" * (label == "Show")
                answer = await stub.press(int(turn[1]), button, channel, table)
                assert answer is table, answer.text
            else:  # Between hands there is no move, so a late press stands in for one.
                await stub.press(host, old_bet, channel, table)
            waits.append((perf_counter() - due) * 1000)

    seated = [await seat(number) for number in range(tables)]
    start = perf_counter()
    await asyncio.gather(*(play(number, *each) for number, each in enumerate(seated)))
    return waits, len(stub.containing("nobody entered a word"))


async def main() -> None:
    report = Report()
    databases = ("SQLite", "PostgreSQL") if POSTGRES else ("SQLite",)
    for (tables, panels), name in product(((200, False), (100, True)), databases):
        with scratch_postgres() if name == "PostgreSQL" else nullcontext("") as url:
            async with stage(channels=25, DATABASE_URL=url) as on:
                waits, showdowns = await moves(on, tables, panels)
        cuts = quantiles(waits, n=100)
        scene = f"{name}, {tables} tables{' with panels' * panels}"
        label = f"{scene}: 99% of {len(waits)} moves (median {cuts[49]:.0f} ms; {showdowns} shown)"
        report.at_most(label, cuts[98], 250, " ms")
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
