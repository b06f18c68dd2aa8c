from datetime import timedelta

import discord

from bot.app.throttle import MOST_PEOPLE, Throttle
from tests.club import open_club


async def test_every_way_in_gives_the_same_verdict(club):
    alice, me = club.alice, club.bot.user
    await club.bot.get_channel(club.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await club.env.settle()
    replies = [
        await alice.says("!poker woooo ggegg"),
        await alice.says(f"{me.mention} woooo ggegg"),
        await alice.says(f"<@!{me.id}> poker woooo ggegg"),
        await alice.says("!poker woooo ggegg", club.channel.threads[0]),
        await alice.whispers("!poker woooo ggegg"),
        await alice.slashes("judge", first="woooo", second="ggegg"),
    ]
    assert len({reply.text for reply in replies}) == 1
    assert replies[0].text.startswith("**GGEGG** wins")
    assert not any(reply.private or reply.message.embeds for reply in replies)


async def test_a_mistake_in_a_slash_command_is_private(club):
    assert (await club.alice.slashes("judge", first="cat", second="hello")).private


async def test_other_chat_and_other_bots_get_silence(club):
    for text in ("!pokerface hello world", "let us play !poker later", f"{club.bob.mention} hello"):
        assert await club.alice.says(text) is None
    assert await club.join("robot", bot=True).says("!poker woooo ggegg") is None


async def test_the_prefix_can_be_changed():
    async with open_club(prefix="$.") as club:
        assert await club.alice.says("!poker") is None
        assert "`$.poker llama upper`" in (await club.alice.says("$.poker")).text


async def test_past_ten_commands_there_is_one_notice_and_then_silence(club):
    club.pace = timedelta(0)
    replies = [await club.alice.says("!poker upper") for _ in range(14)]
    assert all("UPPER" in reply.text for reply in replies[:10])
    assert "over 10 commands in 10 seconds" in replies[10].text
    assert replies[11:] == [None] * 3
    assert "UPPER" in (await club.bob.says("!poker upper")).text
    club.now += timedelta(seconds=10)
    assert "UPPER" in (await club.alice.says("!poker upper")).text


def test_the_throttle_forgets():
    throttle = Throttle(10)
    for person in range(3 * MOST_PEOPLE):
        throttle.check(person, 0)
    assert len(throttle) == MOST_PEOPLE
    throttle.check(0, 11)
    assert len(throttle) == 1


async def test_without_history_it_sends_rather_than_replies(club):
    await club.alice.says("!poker upper")
    await club.alice.says("!poker upper", await club.channel_without("read_message_history"))
    assert ["message_reference" in post for post in club.posts] == [True, False]


async def test_where_it_may_not_send_it_does_not_try(club):
    await club.alice.says("!poker upper", await club.channel_without("send_messages"))
    assert club.posts == []


async def test_the_slash_command_is_within_discords_limits_and_open_to_user_installs(club):
    group = club.bot.tree.get_command("poker").to_dict(club.bot.tree)
    assert (group["integration_types"], group["contexts"]) == ([0, 1], [0, 1, 2])
    assert len(group["options"]) <= 25
    for command in group["options"]:
        required = [field["required"] for field in command["options"]]
        assert required == sorted(required, reverse=True)
        assert all(0 < len(each["description"]) <= 100 for each in (command, *command["options"]))
