import pytest

from tests.bot.features.hunt.hunting import board_in, clear, give_up

pytestmark = pytest.mark.usefixtures("rack")


async def test_one_rack_follows_another_until_nobody_plays(game):
    await game.alice.says(f"!poker settings hunt {game.channel.mention}")
    await game.wait()
    first = board_in(game)
    result = await clear(game, game.bob)
    assert result.headline == "**Rack cleared!**"
    await game.restart(seconds=10)
    second = board_in(game)
    assert second.message.id > result.message.id > first.message.id
    for _ in range(4):
        await game.wait(days=1)
    assert game.latest.message.id == second.message.id
    await game.bob.presses("Next rack", game.latest)
    await game.bob.types("peeps")
    await game.wait(days=1)
    await game.wait(seconds=10)
    assert board_in(game) == game.latest


async def test_pressing_next_rack_first_makes_no_second_board_and_a_twist_carries_on(club):
    await club.alice.says("!poker hunt wild")
    await club.alice.says("!poker settings hunt here")
    await club.bob.types("peeps")
    early = await club.bob.presses("Next rack", await give_up(club, club.bob))
    await club.wait(seconds=10)
    assert board_in(club).message.id == early.message.id
    await club.bob.types("peeps")
    await give_up(club, club.bob)
    await club.wait(seconds=10)
    assert "S is wild" in board_in(club).text
    assert "S is wild" in (await club.bob.says("!poker hunt")).text
    assert "S is wild" not in (await club.bob.says("!poker hunt plain")).text


async def test_turning_it_off_lets_the_open_rack_finish_and_posts_no_other(club):
    await club.alice.chooses("set:hunt", club.channel, on=await club.alice.slashes("settings"))
    await club.wait()
    assert "Standing hunt: off" in (await club.alice.says("!poker settings hunt off")).text
    result = await clear(club, club.bob)
    await club.wait(minutes=40)
    assert club.latest == result


async def test_the_greeting_offers_it_to_a_manager(club):
    await club.bot.on_guild_join(club.bot.get_guild(club.server.id))
    await club.wait()
    (greeting,) = club.public()
    assert "Manage Server" in (await club.bob.presses("Keep a hunt here", greeting)).text
    await club.alice.presses("Keep a hunt here", greeting)
    await club.wait()
    assert await club.bob.types("peeps") == "✅"
