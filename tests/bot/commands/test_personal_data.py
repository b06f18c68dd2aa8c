import json

from bot.storage import servers
from bot.storage.shards import Shards


async def erase(person):
    confirm = await person.presses("Continue", await person.says("!poker forget"))
    assert confirm.private
    return await person.presses("Erase my data", confirm)


async def test_export_is_private_and_only_for_the_asker(game):
    await game.duel()
    asked = await game.alice.says("!poker export")
    assert (asked.files, (await game.bob.presses("Continue", asked)).files) == ([], [])
    reply = await game.alice.presses("Continue", asked)
    data = json.loads(await reply.files[0].read())
    assert reply.private
    assert [(row["word"], row["rating_after"]) for row in data["rounds"]] == [("APPLE", 1105)]
    assert data["standings"][0]["server_id"] == str(game.server.id)


async def test_forget_forfeits_erases_and_leaves_opponents_whole(game):
    reveal = await game.duel("peeps", "least")
    before = (await game.bob.says("!poker stats")).text
    begun = await game.alice.says(f"!poker duel {game.carol.mention}")
    await game.alice.plays("peeps", begun)
    rack = await game.carol.presses("Play", begun)
    waiting = await game.bob.says(f"!poker duel {game.alice.mention}")

    assert "erased" in (await erase(game.alice)).text
    stored = await game.dump()
    assert not any(trace in stored for trace in ("alice", str(game.alice.id), "PEEPS"))
    assert game.reread(waiting).text.startswith("**A former player** declined")
    after = (await game.bob.says("!poker stats")).text
    assert after.splitlines()[1:4] == before.splitlines()[1:4]
    assert "**895**" in after
    await game.carol.enters("least", on=rack)
    assert "**carol** · LEAST · high card · 1105" in game.latest.text
    assert "first taker" in (await game.bob.presses("Rematch", reveal)).text


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(game):
    await game.duel()
    await game.wait(minutes=1)
    game.env.backend.remove_guild(game.server.id)
    await game.env.settle()
    await game.wait()
    await game.wait(days=29)
    assert "APPLE" in await game.dump()
    await game.wait(days=1)
    assert set(await game.dump()) == set("[], ")


async def test_a_server_that_invites_the_bot_back_keeps_its_data(game):
    await game.duel()
    await game.wait(minutes=1)
    await game.database.write(servers.take_roll, [], Shards(), game.now)
    await game.wait(days=1)
    await game.wait(days=40)
    assert "APPLE" in await game.dump()
