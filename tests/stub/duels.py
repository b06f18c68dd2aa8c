"""Moves in a duel, over the stub."""

from collections import Counter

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
