"""The bot as a process, against the stub."""

import re

import discord
import pytest

from tests.stub import payloads
from tests.stub.gateway import MESSAGE_CONTENT


async def test_it_connects_registers_its_commands_and_logs_its_invite(stub, bots):
    bot = await bots.start(LOG_LEVEL="debug")
    assert (await stub.say(1, "!poker woooo ggegg")).text.startswith("**GGEGG** wins")
    assert (await stub.say(1, "!poker " + "x" * 3993)).text.startswith("That's too long")
    elsewhere = payloads.channel_id(payloads.server_id(99))
    assert "`/poker judge woooo ggegg`" in (await stub.slash(1, "help", elsewhere)).text
    assert [command["name"] for command in stub.rest.commands] == ["poker"]

    await bot.logs("permissions=")
    asked = discord.Permissions(int(re.search(r"permissions=(\d+)", bot.log)[1]))
    assert {name for name, on in asked if on} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "read_message_history",
        "attach_files",
    }
    assert stub.token not in bot.log
    assert "woooo" not in bot.log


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


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set. Open https://"),
        ({"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN. Open https://"),
        ({"LOG_LEVEL": "loud"}, "LOG_LEVEL is 'loud'. Use one of"),
        ({"STUB_PORT": "1"}, "Discord could not be reached"),
    ],
)
async def test_a_bad_start_ends_with_a_sentence(bots, settings, says):
    bot = await bots.launch(**settings)
    assert await bot.status() == 1
    assert says in bot.log.splitlines()[-1]
    assert "Traceback" not in bot.log
