"""A match's public message is there while it is open, and is right once it is over."""

import pytest

from bot.gateway import sending
from tests.databases import rename
from tests.stub import payloads


@pytest.fixture(autouse=True)
def no_quick_retries(monkeypatch):
    monkeypatch.setattr(sending, "RETRY_SECONDS", ())


async def test_a_last_edit_that_fails_is_made_later_even_by_another_process(game):
    offer = await game.alice.says("!poker duel")
    await game.alice.plays("apple", offer)
    rack = await game.bob.presses("Play", offer)
    for route in ("/channels/*", "/webhooks/*"):
        game.env.inject_error("PATCH", route, status=503, times=2)
    await game.bob.enters("least", on=rack)
    await game.wait(seconds=10)
    assert "Play" in game.reread(offer).buttons
    await game.restart(seconds=10)
    assert game.reread(offer).buttons == {}
    assert len(game.public()) == 2


@pytest.mark.parametrize("way", ["typed", "slash"])
async def test_an_offer_that_was_not_delivered_is_posted_later_with_its_ping(game, way):
    if way == "typed":
        game.env.inject_error("POST", "/channels/*/messages", status=503)
        await game.alice.says(f"!poker duel {game.bob.mention}")
    else:
        game.env.inject_error("POST", "/interactions/*", status=404, code=10015)
        await game.alice.slashes("duel", opponent=game.bob.actor)
    assert game.public() == []
    await game.wait(seconds=10)
    await game.wait(minutes=10)
    (offer,) = game.public()
    assert game.posts[-1]["allowed_mentions"]["users"] == [game.bob.id]
    await game.bob.presses("Play", offer)
    assert "Thinking: bob" in game.reread(offer).text


async def is_waiting(game):
    return "already waiting" in (await game.alice.slashes("duel", opponent=game.bob.actor)).text


async def test_an_offer_that_the_channel_refuses_is_closed(game):
    game.env.inject_error("POST", "/channels/*/messages", status=403, times=2)
    await game.alice.says(f"!poker duel {game.bob.mention}")
    await game.wait(seconds=10)
    assert not await is_waiting(game)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_deleted_offer_that_nobody_has_played_is_closed_quietly(game, restart):
    offer = await game.alice.says(f"!poker duel {game.bob.mention}")
    if restart:
        await game.restart()
    await offer.message.delete()
    await game.wait()
    assert game.public() == []
    assert not await is_waiting(game)


async def test_an_offer_goes_with_its_channel(game):
    side = game.server.create_text_channel("side")
    await game.alice.says(f"!poker duel {game.bob.mention}", side)
    game.env.backend.delete_channel(side.id)
    await game.wait()
    assert "Play" in (await game.alice.says(f"!poker duel {game.bob.mention}")).buttons


async def test_deleting_an_offer_after_seeing_the_rack_brings_it_back_once(game):
    offer = await game.alice.says(f"!poker duel {game.bob.mention}")
    await game.alice.plays("least", offer)
    await offer.message.delete()
    await game.wait()
    (again,) = game.public()
    assert "Played: alice" in again.text
    assert game.posts[-1]["allowed_mentions"] == {"parse": []}
    assert game.posts[-1]["nonce"] != game.posts[0]["nonce"]

    await again.message.delete()
    await game.wait()
    assert [said.headline[-22:] for said in game.public()] == ["it needed two players."]


async def test_a_deletion_that_went_unheard_is_found_at_the_next_edit(live, stub):
    offer = await stub.say(1, "!poker duel <@2>")
    await live.settle()
    del stub.posts[offer.id]
    await stub.press(1, offer.buttons["Play"])
    await live.settle()
    (again,) = stub.containing("Thinking: player1")
    assert again.buttons["Play"] == offer.buttons["Play"]


async def test_an_answer_from_a_copy_that_could_not_store_the_move_is_corrected(live, stub):
    form = await live.duel_in_play()

    async def beaten_to_it():
        interaction_id = int(stub.last_interaction[0]["id"])
        trouble = {"content": "I can't reach my database.", "flags": 64}
        stub.rest._callback(interaction_id, {"type": 4, "data": trouble})

    stub.rest.faults = [beaten_to_it]
    answer = await stub.submit(2, form, "peeps")
    await live.settle()
    assert answer.text.startswith("**PEEPS** is locked in")


@pytest.mark.parametrize("server", [0, 99], ids=["added to the server", "user-installed"])
async def test_an_offer_whose_receipt_was_lost_is_neither_doubled_nor_closed(
    live, stub, monkeypatch, server
):
    monkeypatch.setattr(sending, "RETRY_SECONDS", (0.01,))
    channel, stub.rest.faults = payloads.channel_id(payloads.server_id(server)), ["drop after"]
    offer = await stub.slash(1, "duel", channel)
    await live.wait(seconds=11)
    assert len(stub.containing("offers a duel")) == 1
    assert "Time is up" in (await stub.press(2, offer.buttons["Play"], channel)).text


async def test_a_deletion_outlasts_a_failing_database(game):
    offer = await game.alice.says(f"!poker duel {game.bob.mention}")
    await game.database.write(rename("matches", "mislaid"))
    await offer.message.delete()
    await game.wait()
    await game.database.write(rename("mislaid", "matches"))
    await game.wait(seconds=2)
    assert not await is_waiting(game)
