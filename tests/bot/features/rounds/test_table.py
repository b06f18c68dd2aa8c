import re

import pytest


async def test_the_host_reveals_once_two_have_played_and_no_clock_runs(game):
    alice, bob, carol = game.alice, game.bob, game.carol
    offer = await alice.says("!poker table")
    await bob.plays("least", offer)
    assert "needs two words" in (await alice.presses("Reveal", offer)).text
    await carol.plays("steal", offer)
    rack = await alice.presses("Play", offer)
    assert "still thinking" in (await alice.presses("Reveal", offer)).text
    await alice.enters("apple", on=rack)
    assert "The host can reveal now" in (await bob.presses("Reveal", offer)).text
    await alice.presses("Reveal", offer)

    reveal = game.latest
    places = [line.split(" ·")[0] for line in reveal.text.splitlines()[1:4]]
    assert places == ["1st **alice**", "2nd **bob**", "2nd **carol**"]
    assert game.reread(offer).buttons == {}
    again = await bob.presses("Rematch", reveal)
    assert (await carol.presses("Rematch", reveal)).buttons == again.buttons


async def test_seating_closes_after_ten_minutes_and_running_clocks_finish(game):
    offer = await game.alice.says("!poker table")
    await game.bob.plays("least", offer)
    await game.wait(minutes=9)
    rack = await game.carol.presses("Play", offer)
    await game.wait(minutes=2)
    assert "Seating has closed" in (await game.alice.presses("Play", offer)).text
    await game.carol.enters("apple", on=rack)
    assert game.latest.headline.startswith("**APPLE** wins")
    assert "alice" not in game.latest.text


async def test_being_forgotten_is_no_way_to_a_second_seat(game):
    offer = await game.alice.says("!poker table")
    await game.carol.presses("Play", offer)
    await game.bob.presses("Play", offer)
    await game.bob.presses("Erase my data", await game.bob.slashes("forget"))
    assert "Seating has closed" in (await game.bob.presses("Play", offer)).text


async def test_a_table_seats_ten_and_reveals_when_all_have_played(game):
    offer = await game.alice.says("!poker table")
    for number in range(9):
        await game.join(f"guest{number}", nick="_*" * 16).plays("least", offer)
    assert "spoken for" in (await game.bob.presses("Play", offer)).text
    await game.alice.plays("apple", offer)
    assert game.latest.text.count("2nd ") == 9
    assert game.latest.text.endswith("R S T T")


async def test_a_busy_table_is_edited_once_for_many_moves(game):
    def edits():
        return sum(request.method == "PATCH" for request in game.env.http_requests)

    offer = await game.alice.says("!poker table")
    await game.bob.presses("Play", offer)
    before = edits()
    for number in range(5):
        await game.join(f"guest{number}").plays("least", offer)
    await game.wait(seconds=3)
    assert edits() == before + 1
    assert "Played: guest0, guest1, guest2, guest3, guest4" in game.reread(offer).text


async def test_a_table_of_ten_with_ties_reads_as_just(game):
    people = [
        game.alice,
        game.bob,
        *(game.join(name) for name in ["cy", "di", "ed", "fay", "gus", "hal", "ivy", "jo"]),
    ]
    words = ["peeps", "peeps", "peeps", "sleet", "apple", "apple", "least", "steal", "prose"]
    offer = await game.alice.says("!poker table")
    for person, word in zip(people, words, strict=False):
        await person.plays(word, offer)
    await people[-1].presses("Play", offer)
    await game.wait(minutes=4)

    reveal = game.latest
    assert reveal.headline == "Tie: alice, bob and cy share first with **PEEPS**."
    found = re.findall(r"^(\d+)\w\w .*\(([+−]\d+)\)$", reveal.text, re.M)
    assert [int(place) for place, _ in found] == [1, 1, 1, 4, 5, 5, 7, 7, 9, 10]
    # A duel between newcomers is worth 105, so each gets that share of those beaten, less lost to.
    for (_, gain), net in zip(found, [7, 7, 7, 3, 0, 0, -4, -4, -7, -9], strict=True):
        assert abs(int(gain.replace("−", "-")) - 105 * net / 9) < 1
    assert "Record: 1 won, 0 lost, 0 tied\n" in (await game.bob.says("!poker stats")).text
    assert "0 won, 0 lost, 0 tied, 1 mid-table" in (await people[3].says("!poker stats")).text
    assert "0 won, 1 lost" in (await people[-1].says("!poker stats")).text
    assert "You are 1st: 1 win in 1" in (await game.bob.says("!poker top week")).text


async def test_a_table_says_what_it_waits_for(game):
    async def status():
        await game.wait(seconds=4)
        return game.reread(offer).text

    offer = await game.alice.says("!poker table")
    assert "a reveal needs two words" in offer.text
    await game.alice.plays("apple", offer)
    rack = await game.bob.presses("Play", offer)
    assert "Waiting for bob to play a word." in await status()
    await game.bob.enters("least", on=rack)
    a_minute_on = f"<t:{int(game.now.timestamp()) + 60}:T>"
    assert (
        f"alice can **Reveal** now, and any player or manager can from {a_minute_on}"
        in await status()
    )


@pytest.mark.parametrize("who", ["carol", "alice"], ids=["a player", "a manager"])
async def test_others_may_reveal_once_everyone_has_been_done_for_a_minute(game, who):
    person, onlooker = getattr(game, who), game.join("dan")
    offer = await game.bob.says("!poker table")
    await game.bob.plays("apple", offer)
    await game.wait(minutes=2)
    await game.carol.plays("least", offer)
    await game.wait(seconds=59)
    assert "The host can reveal now" in (await person.presses("Reveal", offer)).text
    await game.wait(seconds=2)
    assert "Only this table's players" in (await onlooker.presses("Reveal", offer)).text
    await person.presses("Reveal", offer)
    assert game.latest.headline.startswith("**APPLE** wins")


async def test_a_smaller_table_is_revealed_when_it_is_full_and_its_rematch_tells_its_players(game):
    offer = await game.alice.says("!poker table for 3 lowball")
    for person, word in ((game.alice, "apple"), (game.bob, "least"), (game.carol, "prose")):
        await person.plays(word, offer)
    reveal = game.latest
    again = await game.bob.presses("Rematch", reveal)
    assert again.headline == "**bob** opens a table for up to 3."
    assert "Lowball" in again.text
    assert f"Another round, {game.alice.mention} and {game.carol.mention}?" in again.text
    assert game.pings == [{game.alice.id, game.carol.id}]
    for person in (game.alice, game.carol):
        await person.presses("Play", again)
    for person in (game.bob, game.carol):  # It is full by now.
        assert (await person.presses("Rematch", reveal)).buttons["Play"] == again.buttons["Play"]


async def test_a_host_can_withdraw_a_table_only_until_somebody_sits(game):
    offer = await game.alice.says("!poker table")
    assert "withdrew" in (await game.alice.presses("Withdraw", offer)).text
    await game.alice.says("!poker table")
    offer = await game.alice.says("!poker table")  # A copy, which is not kept up to date.
    await game.bob.presses("Play", offer)
    assert "so it stands" in (await game.alice.presses("Withdraw", offer)).text
