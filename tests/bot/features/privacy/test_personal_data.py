import asyncio
import json
import re

from sqlalchemy import exists, select

from bot.database import hash_key
from bot.database.columns import metadata
from bot.database.shards import Shards
from bot.features.privacy import views
from bot.features.privacy.commands import PersonalData
from bot.play.tables import seats
from bot.servers import store as servers
from tests.bot.features.hunt.hunting import clear
from tests.racks import rack_in
from tests.tour import Tour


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
    await game.wait()
    stored = await game.dump()
    assert not any(trace in stored for trace in ("alice", str(game.alice.id)))
    played = await game.database.read(lambda c: c.scalars(select(seats.c.word)).all())
    assert set(played) == {"LEAST", None}  # The word board keeps PEEPS, but not whose it was.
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
    await game.database.write(lambda connection: connection.execute(hash_key.table.delete()))
    assert set(await game.dump(own_records=False)) == set("[], ")


async def test_a_server_that_invites_the_bot_back_keeps_its_data(game):
    await game.duel()
    await game.wait(minutes=1)
    await game.database.write(servers.note_present, [], Shards(), game.now)
    await game.wait(days=1)
    await game.wait(days=40)
    assert "APPLE" in await game.dump()


async def test_every_table_has_one_data_owner(club):
    kept = [
        table.name
        for feature in club.bot.app.features
        for data_owner in feature.data_owners
        for table in data_owner.tables
    ]
    assert sorted(kept) == sorted(metadata.tables)


async def fill_every_table(club):
    await club.duel()
    lobby = await club.alice.says("!poker holdem 1")
    await club.bob.presses("Join", lobby)
    await club.alice.presses("Start", lobby)
    await club.alice.presses("Fold", club.latest)
    await club.wait(seconds=30)
    await club.alice.says("!poker mamma apple")
    await club.tournament({club.alice: "peeps", club.bob: "least"})
    await club.alice.says("!poker tournament remind")
    for person in (club.bob, club.alice):
        await club.moderates("bar", person, "Bar them")
        await club.moderates("unbar", person)
    await club.moderates("bar", club.join("dave"), "Bar them")
    await club.alice.says(f"!poker settings role {(await club.champions_role()).mention}")
    await club.wait(days=28)
    await club.bob.presses("Decline", await club.alice.says(f"!poker duel {club.bob.mention}"))
    daily = await club.alice.presses("Play", await club.alice.says("!poker daily"))
    best = rack_in(daily.text).words()[0].word
    await club.alice.presses("Share", await club.alice.enters(best, on=daily))
    await Tour(club, "en").run()
    await club.alice.says("!poker daily remind")
    await club.alice.says("!poker settings words allow poggo")
    await club.alice.says("!poker hunt")
    await clear(club, club.alice, club.bob)
    await club.alice.says("!poker preferences challenges off")
    await club.carol.enters(
        best, on=await club.carol.presses("Play", await club.carol.says("!poker daily"))
    )
    await club.duel(between=(club.bob, club.carol))
    await erase(club.carol)
    await club.wait(seconds=1)
    club.env.inject_error("POST", "/channels/*/messages", status=500)
    await club.alice.says("!poker table")  # Its offer waits in the outbox.
    empty = await club.database.read(
        lambda connection: [
            name
            for name, each in metadata.tables.items()
            if not connection.scalar(exists(each).select())
        ]
    )
    assert empty == ["erasures"]


async def test_forgetting_one_person_leaves_no_trace_of_them_in_any_table(game):
    await fill_every_table(game)
    data = json.loads(await (await game.alice.slashes("export")).files[0].read())
    duel, holdem, tournament = ["sit", "word"], ["start", "fold"], ["start", "word"]
    assert [move["kind"] for move in data["moves"]] == [*duel, *holdem, *tournament, *["guess"] * 5]
    before = await (await game.bob.slashes("export")).files[0].read()
    await erase(game.alice)
    await game.wait()  # For the champion's role to be taken back.
    assert not re.search(f"alice|{game.alice.id}", await game.dump())
    after = await (await game.bob.slashes("export")).files[0].read()
    assert json.loads(after) | {"pings": []} == json.loads(before) | {
        "head_to_head": [],
        "pings": [],
    }


async def test_a_departed_server_leaves_no_trace_in_any_table_and_takes_no_other(game):
    other = await game.elsewhere()
    await other.duel()
    await fill_every_table(game)
    game.env.backend.remove_guild(game.server.id)
    await game.wait()
    await game.wait(days=30)
    assert not re.search(f"{game.server.id}|{game.channel.id}", await game.dump())
    assert "1st **alice**" in (await other.bob.says("!poker top")).text


async def test_exports_are_made_one_at_a_time(live, stub, monkeypatch):
    events, gather, export = [], PersonalData._gather, views.export
    monkeypatch.setattr(PersonalData, "_gather", lambda *a: events.append("read") or gather(*a))
    monkeypatch.setattr(views, "export", lambda *a: events.append("written") or export(*a))
    await asyncio.gather(*(stub.slash(person, "export") for person in (1, 2, 3)))
    assert events == ["read", "written"] * 3
