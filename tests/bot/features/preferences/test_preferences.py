import json


async def test_with_pings_off_a_challenge_and_its_result_notify_nobody_in_any_server(game):
    assert "Pings: off" in (await game.bob.says("!poker preferences pings off")).text
    await game.restart(seconds=20)
    other = await game.elsewhere()
    offer = await other.alice.says(f"!poker duel {other.bob.mention}")
    await other.bob.plays("apple", offer)
    await game.wait(minutes=10)
    await other.alice.plays("least", offer)
    assert other.latest.headline.startswith("**APPLE** wins")
    assert game.pings == []


async def test_with_challenges_off_one_can_still_start_and_join_rounds(game):
    reveal = await game.duel()
    await game.bob.slashes("preferences", challenges="off")
    for refusal in (
        await game.alice.says(f"!poker duel {game.bob.mention}"),
        await game.alice.presses("Rematch", reveal),
    ):
        assert (refusal.headline[:32], refusal.buttons) == ("**bob** isn't taking challenges.", {})
    assert (
        "Enter word"
        in (await game.bob.presses("Play", await game.carol.says("!poker duel"))).buttons
    )
    assert "challenges" in (await game.bob.presses("Rematch", reveal)).headline


async def test_the_switches_belong_to_the_asker_and_what_they_store_is_exported(game):
    panel = await game.bob.says("!poker preferences")
    assert "belongs to whoever asked" in (await game.alice.presses("Turn pings off", panel)).text
    panel = await game.bob.presses("Turn pings off", panel)
    assert list(panel.buttons) == ["Turn pings on", "Turn challenges off"]
    data = json.loads(await (await game.bob.slashes("export")).files[0].read())
    assert [(row["pings"], row["challenges"]) for row in data["preferences"]] == [(False, True)]
    await game.bob.presses("Turn pings on", panel)
    assert str(game.bob.id) not in await game.dump()
