"""What only the stub can show: Discord's ids out of order, rate limits, and missing rights."""

import asyncio
from datetime import timedelta

from bot.gateway import reactions, traffic
from tests.bot.features.hunt.hunting import TEN
from tests.racks import rack_in
from tests.stub.payloads import BOT_ID
from tests.stub.server import CHANNEL


async def test_a_find_belongs_to_the_first_sender_by_discords_ids_even_the_last_find(live, stub):
    board = await stub.say(1, "!poker hunt")
    await live.settle()
    for word in TEN[:0:-1]:
        await stub.say(3, word)
    early, late = stub.new_id(), stub.new_id()
    for author, message_id in ((2, late), (1, early)):
        await stub.write(author, "peeps", CHANNEL, message_id)
        await stub.until(lambda sent=message_id: sent in stub.rest.reactions)
    await live.wait(seconds=1)
    (result,) = stub.containing("Rack cleared!")
    assert "`10` **PEEPS** · player1" in result.text
    assert not board.buttons
    top = (await stub.say(1, "!poker top hunt")).text
    assert "**player1** · 10 points" in top
    assert "player2" not in top


async def test_in_a_rush_reactions_are_dropped_and_no_find_or_reply_waits_for_one(live, stub):
    board, stuck = await stub.say(1, "!poker hunt"), asyncio.Event()
    await live.settle()
    stub.rest.reaction_faults.append(stuck.wait)
    for player in range(100, 130):
        await stub.write(player, "apple")
    await stub.write(200, "peeps")
    assert "wins" in (await stub.say(2, "!poker apple happy")).text
    await stub.press(201, board.buttons["More clues"])  # Answered once every word has been.
    live.skip(seconds=3)
    await stub.until(lambda: "**PEEPS** · player200" in board.text)
    stuck.set()
    await live.settle()
    assert len(stub.rest.reactions) == reactions.LONGEST_QUEUE[False] + 1


async def test_no_reaction_is_sent_while_the_bot_is_near_its_limit(live, stub, monkeypatch):
    monkeypatch.setattr(traffic, "_SECOND", timedelta(hours=1))
    await stub.say(1, "!poker hunt")
    await asyncio.gather(*(stub.say(player, "!poker apple happy") for player in range(100, 140)))
    await stub.write(2, "peeps")
    await stub.until(lambda: stub.containing("**PEEPS** · player2"))
    await live.settle()
    assert stub.rest.reactions == []


async def test_where_only_a_person_has_installed_the_bot_it_is_played_by_its_button(live, stub):
    channel = 999 << 22 | 1
    board = await stub.slash(1, "hunt", channel)
    assert "press Guess" in board.text
    for word in TEN:
        form = await stub.press(2, board.buttons["Guess"], channel, board)
        await stub.submit(2, form.form_id, word, channel, board)
    await stub.until(lambda: stub.containing("Rack cleared!"))
    assert stub.rest.count("POST", "/messages") == 0


async def test_without_the_message_content_intent_the_board_says_how_and_a_mention_works(
    stub, bots
):
    stub.flags = 0
    await bots.start()
    board = await stub.slash(1, "hunt")
    assert "mention me with a word, or press Guess" in board.text
    word = rack_in(board.text).common_words()[0].word
    await stub.say(2, f"<@{BOT_ID}> {word.lower()}")
    await stub.until(lambda: f"`10` **{word}** · player2" in board.text)
