"""200 tables of Hold'em at 50 moves a second, half of them with two hard bots to think for."""

import asyncio
import re
from contextlib import nullcontext
from random import Random
from statistics import quantiles
from time import perf_counter

from benchmarks.report import Report
from benchmarks.stage import Stage, stage
from tests.databases import POSTGRES, scratch_postgres
from tests.stub.rest import Post

TABLES, MOVES_A_SECOND, SECONDS = 200, 50, 60


async def moves(on: Stage) -> tuple[list[float], int]:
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
        for player in (host, host + 1):  # Every bet now redraws two panels as well.
            await stub.press(player, table.buttons["My tiles"], channel, table)
        return host, channel

    async def play(number: int, host: int, channel: int) -> None:
        table = shown_in(channel)
        tiles = table.buttons["My tiles"]
        for slot in range(number, SECONDS * MOVES_A_SECOND, TABLES):
            # Timed from when the move was due, so that a stall cannot hide by slowing the players.
            due = start + slot / MOVES_A_SECOND
            await asyncio.sleep(due - perf_counter())
            if "My tiles" not in table.buttons:
                table = shown_in(channel) or table
            if turn := re.search(r"▸ \*\*player(\d+)", table.text):
                usual = ("Check", "Call", "Show", *["Min"] * (random.random() < 0.15))
                label = [each for each in table.buttons if each.startswith(usual)][-1]
                button = table.buttons[label] + ":sure" * (label == "Show")
                answer = await stub.press(int(turn[1]), button, channel, table)
                assert answer is table, answer.text
            else:  # Between hands.
                await stub.press(host, tiles, channel, table)
            waits.append((perf_counter() - due) * 1000)

    seated = [await seat(number) for number in range(TABLES)]
    start = perf_counter()
    await asyncio.gather(*(play(number, *each) for number, each in enumerate(seated)))
    return waits, len(stub.containing("nobody entered a word"))


async def main() -> None:
    report = Report()
    for name in ("SQLite", "PostgreSQL") if POSTGRES else ("SQLite",):
        with scratch_postgres() if name == "PostgreSQL" else nullcontext("") as url:
            async with stage(channels=TABLES // 8, DATABASE_URL=url) as on:
                waits, showdowns = await moves(on)
        cuts = quantiles(waits, n=100)
        label = f"{name}: 99% of {len(waits)} moves (median {cuts[49]:.0f} ms; {showdowns} shown)"
        report.at_most(label, cuts[98], 250, " ms")
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
