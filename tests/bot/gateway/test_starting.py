"""The bot as a process, against the stub."""

import re
import signal

import discord
import pytest

from tests.sampling import exhaustive
from tests.stub import payloads
from tests.stub.gateway import MESSAGE_CONTENT
from tests.stub.rest import cloudflare_limit, respond


async def test_it_connects_registers_its_commands_and_logs_its_invite(stub, bots):
    bot = await bots.start(LOG_LEVEL="debug")
    assert (await stub.say(1, "!poker woooo ggegg")).text.startswith("**GGEGG** wins")
    assert (await stub.say(1, "!poker " + "x" * 3993)).text.startswith("That's too long")
    elsewhere = payloads.channel_id(payloads.server_id(99))
    assert "`/poker judge llama upper`" in (await stub.slash(1, "help", elsewhere)).text
    assert (await stub.until(lambda: stub.rest.commands))[0]["name"] == "poker"

    await bot.logs("permissions=")
    asked = discord.Permissions(int(re.search(r"permissions=(\d+)", bot.log)[1]))
    assert {name for name, on in asked if on} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "read_message_history",
        "attach_files",
        "add_reactions",
    }
    assert stub.token not in bot.log
    assert "woooo" not in bot.log


@pytest.mark.exhaustive
@pytest.mark.parametrize("learned_from", ["the app's flags", "the gateway"])
async def test_without_the_content_intent_it_serves_mentions_and_says_what_to_switch_on(
    stub, bots, learned_from
):
    stub.gateway.refuses_content = True
    if learned_from == "the app's flags":
        stub.flags = 0
    bot = await bots.start()
    assert "Privileged Gateway Intents and Message Content Intent" in bot.log
    assert not stub.gateway.live[0].intents & MESSAGE_CONTENT
    assert "** wins" in (await stub.say(1, f"<@{payloads.BOT_ID}> woooo ggegg")).text
    await stub.until(lambda: stub.rest.commands)
    assert stub.rest.count("PUT", "/commands") == 1


@pytest.mark.exhaustive
@pytest.mark.parametrize("route", ["/users/@me", "/applications/@me", "/gateway/bot"])
async def test_a_rate_limit_at_login_is_named_and_waited_out(stub, bots, route):
    stub.rest.refusals["GET", route] = [cloudflare_limit(1)]
    bot = await bots.start()
    assert "rate-limiting logins (429) for 1 s" in bot.log
    assert "Traceback" not in bot.log


@pytest.mark.exhaustive
async def test_a_stop_cuts_short_the_wait_for_a_rate_limit(stub, bots):
    stub.rest.refusals["GET", "/users/@me"] = [respond({"retry_after": 3600}, 429)]
    bot = await bots.launch()
    await bot.logs("for 3,600 s")
    bot.signal(signal.SIGTERM)
    assert (await bot.status(), bot.log.endswith("Stopped\n")) == (0, True)


@pytest.mark.exhaustive
async def test_only_trouble_goes_to_standard_error(stub, bots, tmp_path):
    stub.flags = 0
    with open(tmp_path / "errors", "w") as errors:
        bot = await bots.start(stderr=errors)
    (trouble,) = (tmp_path / "errors").read_text().splitlines()
    assert "Message Content intent is off" in trouble
    assert "WARNING" not in bot.log


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set. Open https://"),
        ({"LOG_LEVEL": "loud"}, "LOG_LEVEL is 'loud'. Use one of"),
        *exhaustive(
            ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN. Open https://"),
            ({"STUB_PORT": "1"}, "Discord could not be reached"),
        ),
    ],
)
async def test_a_bad_start_ends_with_a_sentence(bots, settings, says):
    bot = await bots.launch(**settings)
    assert await bot.status() == 1
    assert says in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log


@pytest.mark.exhaustive
async def test_a_start_imports_nothing_that_it_can_do_without(bots):
    async def imported():
        bot = await bots.start(PYTHONPROFILEIMPORTTIME="1")
        await bot.kill()
        return set(re.findall(r"\| +([\w.]+)$", bot.log, re.MULTILINE))

    first, second = await imported(), await imported()
    assert not first & {"aiohttp.web", "numpy", "PIL", "pygments", "rich", "typer"}
    assert "alembic" in first - second
