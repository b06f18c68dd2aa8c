import pytest

from bot.gateway import registering
from tests.stub import payloads
from tests.stub.live import live_bot
from tests.stub.rest import cloudflare_limit, respond


@pytest.fixture
def start(stub, monkeypatch):
    return lambda: live_bot(stub, monkeypatch, None)


async def registrations(start, stub):
    async with start() as live:
        await live.wait(hours=1)
    return stub.rest.count("PUT", "/commands")


async def test_it_registers_once_and_not_at_the_next_start(start, stub):
    assert await registrations(start, stub) == 1
    stub.rest.commands.reverse()  # Discord promises no order.
    assert await registrations(start, stub) == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda poker: poker.update(integration_types=[0]),
        lambda poker: poker["options"].pop(),
        lambda poker: poker["options"][0].update(description="Old"),
        lambda poker: poker["options"][0].update(name_localizations={"fr": "seul"}),
        lambda poker: poker["options"][0]["options"][0].update(required=True),
        lambda poker: poker["options"][0]["options"][0].update(min_length=0),
        lambda poker: poker["options"][0]["options"][0]["choices"].reverse(),
    ],
)
async def test_any_difference_from_discords_copy_is_registered(start, stub, change):
    await registrations(start, stub)
    change(stub.rest.commands[0])
    assert await registrations(start, stub) == 2


@pytest.mark.parametrize("method", ["GET", "PUT"])
@pytest.mark.parametrize(
    "limit",
    [lambda: respond({"retry_after": 7200, "message": ""}, 429), lambda: cloudflare_limit(7200)],
)
async def test_a_long_rate_limit_stops_nothing_and_is_waited_out(
    start, stub, caplog, method, limit
):
    stub.rest.refusals[method, "/commands"] = [limit()]
    async with start() as live:
        await live.wait(minutes=119)
        assert "wins" in (await stub.say(1, "!poker apple happy")).text
        assert "120 min. Discord is rate-limiting this app (429)" in caplog.text
        assert stub.rest.commands == []
        await live.wait(minutes=2)
    assert [each["name"] for each in stub.rest.commands] == ["poker", "Challenge to a duel"]


async def test_a_refusal_names_the_unticked_install_and_is_mended_without_a_restart(
    start, stub, caplog
):
    del stub.installs["1"]
    async with start() as live:
        await live.settle()
        assert "refused it (400). /poker needs User Install." in caplog.text
        stub.installs = payloads.INSTALLS
        await live.wait(seconds=registering.FIRST_RETRY.total_seconds())
    assert stub.rest.commands


async def test_any_other_refusal_is_quoted(start, stub, caplog):
    stub.rest.refusals["PUT", "/commands"] = [respond({"message": "Too many", "code": 30034}, 400)]
    assert await registrations(start, stub) == 2
    assert "refused it (400). Too many" in caplog.text
