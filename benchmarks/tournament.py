"""A tournament of 500 on SQLite, with every word of a rack sent within ten seconds."""

import asyncio
from random import Random
from statistics import quantiles
from time import perf_counter

from benchmarks.report import Report
from benchmarks.stage import stage
from tests.stub.duels import a_word_from

PLAYERS, RACKS, SECONDS = range(1000, 1500), 3, 10


async def main() -> None:
    report, random = Report(), Random(1)
    waits: dict[str, list[float]] = {"joins": [], "presses": [], "words": []}

    async def timed(kind: str, since: float, answering):
        answer = await answering
        waits[kind].append((perf_counter() - since) * 1000)
        return answer

    async def everybody(act) -> None:
        async def when_due(player: int) -> None:
            # Timed from when it was due, so that a stall cannot hide by slowing the players.
            due = start + random.uniform(0, SECONDS)
            await asyncio.sleep(due - perf_counter())
            await act(player, due)

        start = perf_counter()
        await asyncio.gather(*map(when_due, PLAYERS))

    async with stage() as on:
        stub, channel = on.stub, on.channel(0)
        lobby = await stub.say(PLAYERS[0], f"!poker tournament {RACKS} racks plain", channel)
        join, begin = lobby.buttons["Join"], lobby.buttons["Start"]

        async def enrol(player: int, due: float) -> None:
            await timed("joins", due, stub.press(player, join, channel, lobby))

        async def play(player: int, due: float) -> None:
            pressing = stub.press(player, rack.buttons["Play"], channel, rack)
            form, word = await timed("presses", due, pressing), a_word_from(rack, random)
            submitting = stub.submit(player, form.form_id, word, channel, rack)
            assert "locked in" in (await timed("words", perf_counter(), submitting)).text

        await everybody(enrol)
        await stub.press(PLAYERS[0], begin, channel, lobby)
        stub.rest.requests.clear()
        for number in range(1, RACKS + 1):
            title = f"**Rack {number} of {RACKS}**"
            (rack,) = await stub.until(lambda title=title: stub.containing(title))
            await everybody(play)
        await stub.until(lambda: stub.containing(f"Rack {RACKS} is closed"))
        assert stub.containing("And 490 more players")
        limited = sum(path.startswith("/channels/") for _, path, *_ in stub.rest.requests)

    for kind, times in waits.items():
        cuts = quantiles(times, n=100)
        label = f"99% of {len(times)} {kind} (median {cuts[49]:.0f} ms, slowest {max(times):.0f})"
        report.at_most(label, cuts[98], 500, " ms")
    report.at_most("rate-limited requests a rack", limited / RACKS, 5, "")
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
