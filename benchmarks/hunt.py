"""A hunt in which 100 people send 20 words a second, and other chat with 1,000 hunts open."""

import asyncio
import os
import re
from random import Random
from time import perf_counter

from benchmarks.report import Report
from benchmarks.speed import cpu_microseconds_a_chat_line, ratio
from benchmarks.stage import BARE, Stage, stage
from tests.databases import scratch_postgres
from tests.racks import rack_in

PEOPLE, WORDS_A_SECOND, SECONDS = range(1000, 1100), 20, 30
HUNTS = 1_000


async def rush(on: Stage, report: Report, label: str) -> None:
    """Each row's word is sent by three people in a row. The other words fill no row."""
    stub, channel, random = on.stub, on.channel(0), Random(1)
    stub.rest.limits[channel], stub.rest.reactions_apart = (5, 5), 0.25
    rack = rack_in((await stub.say(1, "!poker hunt", channel)).text)
    ten = list(dict.fromkeys(rack.common_words()))[:10]
    others = [hand.word for hand in rack.words() if hand not in ten] + [rack.tiles[:5]]
    words = random.choices(others, k=WORDS_A_SECOND * SECONDS)
    for row, hand in enumerate(ten, 1):
        last = row * len(words) // len(ten)
        words[last - 3 : last] = [hand.word] * 3
    first_senders, lags, replies, watching = {}, [], [], []

    async def until_shown(word: str, sent_at: float) -> None:
        await stub.until(lambda: stub.containing(f"**{word}** · "))
        lags.append(perf_counter() - sent_at)

    async def judge_elsewhere() -> None:
        for _ in range(SECONDS):
            start = perf_counter()
            await stub.say(random.randrange(5000, 9000), "!poker apple happy", on.channel(1))
            replies.append((perf_counter() - start) * 1000)
            await asyncio.sleep(1)

    judging, start = asyncio.create_task(judge_elsewhere()), perf_counter()
    for number, word in enumerate(words):
        await asyncio.sleep(start + number / WORDS_A_SECOND - perf_counter())
        await stub.write(person := random.choice(PEOPLE), word.lower(), channel)
        if rack.score(word) in ten and word not in first_senders:
            first_senders[word] = f"player{person}"
            watching.append(asyncio.create_task(until_shown(word, perf_counter())))
    await asyncio.gather(judging, *watching)
    (result,) = await stub.until(lambda: stub.containing("Rack cleared!"))
    assert dict(re.findall(r"` \*\*(\w+)\*\* · (\w+)", result.text)) == first_senders
    print(f"{label}: {len(stub.rest.reactions)} reactions to {len(words)} words")
    report.at_most(f"{label}: the board's longest lag", max(lags), 5, " s")
    report.at_most(f"{label}: the slowest `!poker a b` meanwhile", max(replies), 50, " ms")


async def main() -> None:
    report = Report()
    async with stage() as on:
        await rush(on, report, "SQLite")
    if os.environ.get("TEST_POSTGRES_URL"):
        with scratch_postgres() as url:
            async with stage(DATABASE_URL=url) as on:
                await rush(on, report, "PostgreSQL")
    size = {"servers": HUNTS // 4, "channels": 4}
    async with stage(**size) as ours, stage(**size, program=BARE) as bare:
        for number in range(HUNTS):
            await ours.stub.say(20_000 + number, "!poker hunt", ours.channel(number))
        await asyncio.sleep(15)  # For the work that follows each board.
        chat = await ratio(cpu_microseconds_a_chat_line, ours, bare)
        report.at_most(f"chat, in the channels of {HUNTS:,} hunts", chat, 0.5, "×")
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
