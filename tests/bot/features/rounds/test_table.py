async def test_the_host_reveals_once_two_have_played_and_no_clock_runs(game):
    alice, bob, carol = game.alice, game.bob, game.carol
    offer = await alice.says("!poker table")
    await bob.plays("least", offer)
    assert "needs two words" in (await alice.presses("Reveal", offer)).text
    await carol.plays("steal", offer)
    rack = await alice.presses("Play", offer)
    assert "still thinking" in (await alice.presses("Reveal", offer)).text
    await alice.enters("apple", on=rack)
    assert "Only the person who opened" in (await bob.presses("Reveal", offer)).text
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
    assert game.latest.text.endswith("(two pair).")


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
