import json


async def test_in_lowball_the_worst_hand_wins_and_is_rated_so(game):
    offer = await game.alice.says(f"!poker duel {game.bob.mention} lowball")
    assert "**Lowball:** the worst hand wins." in offer.text
    rack = await game.alice.presses("Play", offer)
    assert "make the worst five-letter word" in rack.text
    await game.alice.enters("apple", on=rack)
    await game.restart(seconds=20)
    await game.bob.plays("least", offer)
    reveal = game.latest
    assert reveal.text.splitlines()[:3] == [
        "**LEAST** wins: high card is lower than a pair.",
        "Lowball: the worst hand wins, and A is high.",
        "**bob** · LEAST · high card · 1105 (+105)",
    ]
    assert "Lowest common word: **PORTS** (high card)." in reveal.text
    assert "1st **LEAST**" in (await game.bob.says("!poker top words")).text
    assert "Lowball" in (await game.bob.presses("Rematch", reveal)).text


async def test_no_word_still_loses_at_lowball(game):
    offer = await game.alice.slashes("table", twist="lowball", seats=2)
    await game.alice.plays("peeps", offer)
    await game.bob.presses("Play", offer)
    await game.wait(minutes=4)
    assert game.latest.headline == "**PEEPS** wins: it is the only word."


async def test_the_key_tile_is_secret_until_play_and_must_be_used(game):
    offer = await game.alice.slashes("duel", twist="key")
    assert "**Key tile:** one marked tile must be used." in offer.text
    rack = await game.alice.presses("Play", offer)
    assert "### A E E L N O P P R S T T\n**Key tile: S.**" in rack.text
    assert "in the dictionary" in rack.text
    twist, deadline = (
        (await game.alice.opens_form(rack)).modal["components"][0]["content"].split("\n")
    )
    assert twist.startswith("**Key tile: S.**")
    assert deadline in rack.text
    refused = await game.alice.enters("apple", on=rack)
    assert refused.headline == "**APPLE** doesn't use the key tile, S. Try another."
    assert refused.message.id == rack.message.id
    (row,) = json.loads(await (await game.alice.slashes("export")).files[0].read())["rounds"]
    assert (row["twist"], row["rack"], "key" in row) == ("key", None, False)
    await game.alice.enters("least", on=refused)
    await game.bob.plays("sleet", offer)
    assert "**SLEET** wins: a pair beats high card.\nThe key tile was S." in game.latest.text


async def test_coaching_and_the_rematch_follow_the_twist(game, rack):
    await game.alice.plays("apple", await game.alice.says("!poker solo hard lowball"))
    lowest = min(rack.common_words()).word
    assert "You also missed" in game.latest.text
    assert sorted(game.latest.text.partition("Lowest common word: **")[2][:5]) == sorted(lowest)
    assert game.latest.buttons == {"Rematch": "solo:hard:lowball"}

    await game.alice.plays("prose", await game.alice.says("!poker solo key easy"))
    advice = game.latest.text.partition("Best common word")[2].partition("-#")[0]
    suggested = [
        word for word in advice.replace("*", " ").replace(".", " ").split() if word.isupper()
    ]
    assert len(suggested) == 3
    assert all("S" in word for word in suggested)
