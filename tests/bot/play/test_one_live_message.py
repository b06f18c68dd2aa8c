"""Each stage has one message with buttons, however its copies race. Over real sockets."""

import asyncio

import pytest

from tests.bot.features.holdem.test_on_the_wire import started


def with_button(stub, label):
    return [post for post in stub.posts.values() if label in post.buttons and not post.private]


def held_back(stub):
    """Hold the bot's next message on its way, until the returned event is set."""
    released = asyncio.Event()

    async def wait():
        await released.wait()

    stub.rest.faults = [wait]
    return released


async def test_two_people_bring_the_table_down_at_once(live, stub):
    await started(live)
    await asyncio.gather(stub.say(1, "!poker holdem"), stub.say(2, "!poker holdem"))
    await live.settle()
    (table,) = with_button(stub, "Fold")
    assert table.id == max(stub.posts)
    await live.wait(seconds=48)
    assert "player1 is away, and folds" in table.text


async def test_a_table_that_is_brought_down_as_the_next_hand_is_dealt_shows_that_hand(live, stub):
    first = await started(live)
    await stub.press(1, first.buttons["Fold"], on=first)
    await live.settle()
    released = held_back(stub)
    asking = asyncio.create_task(stub.say(1, "!poker holdem"))
    await stub.until(lambda: not stub.rest.faults)
    live.skip(seconds=9)
    await stub.until(lambda: stub.containing("**Hand 2"))
    released.set()
    newest = await asking
    await live.wait()
    assert with_button(stub, "Fold") == [newest]
    assert newest.text.startswith("**Hand 2")


async def test_a_press_on_an_older_copy_counts_and_redraws_the_live_one(live, stub):
    older = await started(live)
    fold = older.buttons["Fold"]
    newer = await stub.say(2, "!poker holdem")
    await live.settle()
    await stub.press(1, fold, on=older)
    await live.settle()
    assert "player1 folds" in newer.text
    assert "moved further down" in older.text


async def test_a_lobby_that_an_earlier_answer_overwrites_is_put_right(live, stub):
    lobby = await stub.say(1, "!poker tournament")
    join, leave = lobby.buttons["Join"], lobby.buttons["Leave"]
    await live.settle()
    released = held_back(stub)
    slow = asyncio.create_task(stub.press(2, join, on=lobby))
    await stub.until(lambda: not stub.rest.faults)
    await stub.press(2, leave, on=lobby)
    await stub.press(3, join, on=lobby)
    released.set()
    await slow
    await live.wait(seconds=3)
    assert "**2 players:** player1, player3" in lobby.text


@pytest.mark.parametrize(("joined", "reposts"), [(False, 0), (True, 3)])
async def test_a_deleted_lobby_comes_back_only_for_those_who_have_joined(
    live, stub, joined, reposts
):
    lobby, seen = await stub.say(1, "!poker holdem"), -1
    if joined:
        await stub.press(2, lobby.buttons["Join"], on=lobby)
    await live.settle()
    while lobbies := with_button(stub, "Join"):
        seen += 1
        await stub.delete(lobbies[0])
        await stub.say(9, "!poker woooo ggegg")  # Answered once the deletion has been heard.
        await live.wait(seconds=3 + seen)
    assert seen == reposts
    seated = "player1, player2" if joined else "player3"
    assert f"of 8): {seated}\n" in (await stub.say(3, "!poker holdem")).text
