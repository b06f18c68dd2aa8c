import logging
import re
from random import Random

from tests.stub.games import Games


def reports(caplog):
    return [each.getMessage() for each in caplog.records if each.name == "bot.hosting.metrics"]


async def test_an_hour_of_use_gets_one_line_and_an_idle_hour_none(live, stub, caplog):
    caplog.set_level(logging.INFO, "bot")
    games = Games(stub, Random(1))
    with live.bot.app.metrics.counting_errors():
        await games.duel()
        await games.solo()
        stub.rest.faults = [404]
        await stub.write(1, "!poker woooo ggegg")
        await stub.until(lambda: not stub.rest.faults)
        await live.wait(minutes=50)
    assert reports(caplog) == []
    await live.wait(minutes=7)
    await live.wait(hours=1)
    (line,) = reports(caplog)
    counts = r"In the last 60 min: commands=3 presses=6 games=2 errors=1 slowest_ms=[1-9]\d*"
    assert re.fullmatch(counts, line)


async def test_a_finished_daily_is_a_game(live, stub):
    await Games(stub, Random(1)).daily()
    assert live.bot.app.metrics.counts.games == 1
