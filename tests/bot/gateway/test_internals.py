"""What the bot uses of discord.py's insides is still there, and is used in one file."""

import asyncio
import re
from time import perf_counter

from bot.gateway.internals import ShardSocket
from tests.stub.process import ROOT


async def test_messages_are_heard_and_sent_as_payloads(live, stub):
    built = asyncio.ensure_future(live.bot.wait_for("message"))
    reply = await stub.say(1, "!poker woooo ggegg")
    assert reply.text.startswith("**GGEGG** wins")
    assert (reply.body["enforce_nonce"], reply.body["flags"]) == (True, 4)
    assert not built.done()
    built.cancel()


async def test_a_heartbeat_can_be_asked_for_and_its_answer_is_seen(live, stub):
    socket, before = ShardSocket(live.bot.get_shard(0)), perf_counter()
    assert socket.exists
    assert 0 < socket.last_answer < before
    await socket.beat()
    await stub.say(1, "!poker upper")
    await live.settle()
    assert min(socket.last_heard, socket.last_answer) > before


def test_no_other_file_reaches_inside():
    inside = re.compile(r"(?<!self)\._[a-z]|\.http\b")
    files = [*(ROOT / "bot/gateway").glob("*.py")]
    users = [f.name for f in files if inside.search(f.read_text("utf-8").replace("._replace", ""))]
    assert users == ["internals.py"]
