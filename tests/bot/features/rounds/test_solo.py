import re

from sqlalchemy import select

from bot.play.tables import seats
from tests.club import said_in


async def test_the_bot_commits_first_then_coaches(game):
    offer = await game.alice.says("!poker solo hard")
    committed = await game.database.read(
        lambda c: c.scalar(select(seats.c.word).filter_by(position=1))
    )
    assert committed not in offer.text
    assert "spoken for" in (await game.bob.presses("Play", offer)).text
    await game.alice.plays("least", offer)

    reveal = game.latest
    assert reveal.headline.startswith(f"**{committed}** wins")
    assert "Best common word: **PEEPS** (two pair).\nYou also missed " in reveal.text
    assert f"{reveal.text} {reveal.files[0].description}".count(" beats ") == 1
    assert "Seating" not in offer.text
    assert "Rated" not in (await game.alice.says("!poker stats")).text
    assert reveal.buttons == {"Rematch": "solo:hard"}
    await game.alice.enters("peeps", on=await game.alice.presses("Rematch", reveal))
    assert "missed" not in game.latest.text
    assert "Running score: alice" in game.latest.text


async def test_challenging_the_bot_is_a_solo_round(game):
    assert "normal level" in (await game.alice.says(f"!poker duel {game.bot.user.mention}")).text


async def test_solo_works_in_a_dm(game):
    user = game.bob.actor.user
    rack = await game.bob.whispers("!poker solo")
    await user.submit_modal(await user.click(rack.message, label="Enter word"), {"answer": "apple"})
    assert "**bob** · APPLE" in game.bob.sees(user.dm_channel)[-1].text


async def test_an_unplayed_solo_round_closes_quietly(game):
    offer = await game.alice.says("!poker solo")
    await game.wait(days=1)
    assert (game.latest.message.id, game.latest.buttons) == (offer.message.id, {})


async def test_from_poker_alone_a_first_game_is_one_button_away(game):
    rack = await game.bob.presses("Play now", await game.alice.says("!poker"))
    assert (rack.private, list(rack.buttons)) == (True, ["Enter word", "Shuffle"])
    await game.bob.enters("apple", on=rack)
    assert "**bob** · APPLE" in game.latest.text


async def test_where_the_bot_cannot_post_a_late_press_still_brings_the_result(game):
    game.channel = await game.channel_without("send_messages")
    rack = await game.bob.presses("Play now", await game.bob.slashes("help"))
    await game.wait(minutes=4)
    assert "minutes are up" in said_in(await game.bob.opens_form(rack)).text
    assert "**bob** · no word in time" in game.latest.text


async def test_on_joining_a_server_it_says_hello_once_with_an_example(game):
    for _ in range(2):
        game.bot.dispatch("guild_join", game.bot.get_guild(game.server.id))
        await game.env.settle()
        await game.restart()
    (hello,) = game.public()
    example = re.search(r"`(.+?)`", hello.text)[1]
    assert "** wins" in (await game.alice.says(example)).headline
