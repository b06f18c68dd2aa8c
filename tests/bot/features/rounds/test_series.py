import pytest

pytestmark = pytest.mark.usefixtures("rack")


async def play(club, offer, alices, bobs):
    await club.alice.plays(alices, offer)
    await club.bob.plays(bobs, offer)
    return club.latest


async def test_a_series_keeps_its_score_through_a_tie_and_a_restart_whoever_goes_on(game):
    offer = await game.alice.says(f"!poker duel {game.bob.mention} best of 3 key")
    assert "the first to win two rounds" in offer.text
    first = await play(game, offer, "peeps", "least")
    assert first.headline.startswith("**PEEPS** wins")
    assert "**Best of 3:** alice 1–0 bob." in first.text
    assert "this game's players" in (await game.carol.presses("Next round", first)).text

    offer = await game.bob.presses("Next round", first)
    assert "**Best of 3**, round 2: bob 0–1 alice." in offer.text
    assert "Key tile" in offer.text
    tied = await play(game, offer, "steal", "least")
    assert "bob 0–1 alice. A tied round is played again." in tied.text
    await game.restart(days=3)
    third = await play(game, await game.alice.presses("Next round", tied), "least", "peeps")
    assert "alice 1–1 bob." in third.text
    last = await play(game, await game.alice.presses("Next round", third), "least", "peeps")
    assert "**bob** takes the best of 3, 2–1!" in last.text
    assert "first to win two" in (await game.alice.presses("Rematch", last)).text


async def test_a_round_has_one_successor_so_a_loss_cannot_be_replayed(game):
    first = await play(game, await game.alice.says("!poker duel bo5"), "peeps", "least")
    offer = await game.alice.presses("Next round", first)
    assert "already waiting" in (await game.bob.presses("Next round", first)).text
    await game.bob.presses("Decline", offer)
    await play(game, await game.bob.presses("Next round", first), "peeps", "least")
    assert "bob 0–2 alice" in game.latest.text
    assert "has been played" in (await game.bob.presses("Next round", first)).text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("{bob} bo3", "Best of 3"),
        ("BO7 {bob}", "Best of 7"),
        ("{bob}, best-of-5 lowball", "Best of 5"),
        ("{bob} in a best of three series", "Best of 3"),
        ("best of 3", "first taker"),
        ("{bob} best of 4", "best of 3, 5 or 7"),
        ("{bob} best of", "best of 3, 5 or 7"),
        ("{bob} series", "best of 3, 5 or 7"),
        ("{bob} bo3 bo5", "not both"),
        ("{bot} bo3", "A series is for two people"),
    ],
)
async def test_what_people_type(club, typed, shown):
    text = typed.format(bob=club.bob.mention, bot=club.bot.user.mention)
    assert shown in (await club.alice.says(f"!poker duel {text}")).text


async def test_the_slash_field(club):
    assert "Best of 5" in (await club.alice.slashes("duel", best_of=5)).text
