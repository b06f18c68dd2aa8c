"""Nobody is left waiting, and nobody is pestered."""

import pytest

from bot.app import throttle


async def challenge(game):
    return await game.alice.says(f"!poker duel {game.bob.mention}")


async def open_rounds(game):
    return (await game.dump()).count("'open'")


@pytest.mark.parametrize(("seconds", "told"), [(119, False), (121, True)])
async def test_a_result_mentions_whoever_locked_in_over_two_minutes_ago(game, seconds, told):
    offer = await game.alice.says("!poker duel")
    await game.alice.plays("apple", offer)
    await game.wait(seconds=seconds)
    await game.bob.plays("least", offer)
    assert (game.alice.mention in game.latest.text) == told
    assert game.bob.mention not in game.latest.text
    assert game.pings == [{game.alice.id}] * told


@pytest.mark.parametrize(
    ("waits", "leaves", "label"), [("alice", "bob", "Decline"), ("bob", "alice", "Withdraw")]
)
async def test_backing_out_tells_somebody_who_has_played_and_gone(game, waits, leaves, label):
    offer, waits = await challenge(game), getattr(game, waits)
    await waits.plays("apple", offer)
    await game.wait(hours=1)
    await getattr(game, leaves).presses(label, offer)
    assert game.latest.message.id != offer.message.id
    assert game.latest.headline == game.reread(offer).text
    assert game.latest.text.endswith(f"\nThanks for waiting, {waits.mention}.")
    assert game.pings[1:] == [{waits.id}]


async def test_one_person_pings_another_once_in_ten_minutes(game):
    for _ in range(8):
        await game.alice.presses("Withdraw", await challenge(game))
        await game.restart(seconds=30)
    assert game.pings == [{game.bob.id}]
    await game.carol.says(f"!poker duel {game.bob.mention}")
    await game.wait(minutes=6)
    await challenge(game)
    assert game.pings == [{game.bob.id}] * 3


async def test_repeating_a_challenge_or_a_rematch_never_opens_a_second_round(game):
    reveal = await game.duel()
    offer = await game.alice.presses("Rematch", reveal)
    await game.bob.plays("least", offer)
    for repeat in (
        await game.alice.presses("Rematch", reveal),
        await game.bob.presses("Rematch", reveal),
        await challenge(game),
        await game.bob.says(f"!poker duel {game.alice.mention} lowball"),
    ):
        assert repeat.buttons["Play"] == offer.buttons["Play"]
    assert "before the one that you asked for" in repeat.text
    elsewhere = game.server.create_text_channel("other")
    pointer = await game.bob.says(f"!poker duel {game.alice.mention}", elsewhere)
    assert game.channel.mention in pointer.text
    assert await open_rounds(game) == 1


@pytest.mark.parametrize("command", ["duel", "table", "solo"])
async def test_repeating_an_open_offer_shows_it_again(game, command):
    first, second = [await game.alice.says(f"!poker {command}") for _ in range(2)]
    assert (second.headline, second.buttons) == ("This one is already waiting.", first.buttons)


async def test_an_offer_says_when_it_will_be_a_friendly(game):
    for _ in range(5):
        offer = await challenge(game)
        assert "friendly" not in offer.text
        await game.alice.plays("apple", offer)
        await game.bob.plays("least", offer)
        await game.wait(seconds=10)
    offer = await challenge(game)
    assert (
        "A friendly, if it ends today: you've had today's five rated rounds together." in offer.text
    )
    await game.alice.presses("Withdraw", offer)

    table = await game.alice.says("!poker table")
    await game.alice.plays("apple", table)
    await game.bob.plays("least", table)
    await game.wait(seconds=4)
    assert "A friendly, unless somebody else joins" in game.reread(table).text
    await game.carol.plays("prose", table)
    await game.alice.presses("Reveal", table)
    assert "friendly" not in game.latest.text
    assert "**carol** · PROSE · high card · 8" in game.latest.text


async def test_a_person_has_one_solo_round_however_often_they_press(game):
    screen = await game.alice.says("!poker")
    racks = [await game.alice.presses("Play now", screen) for _ in range(5)]
    assert len({rack.buttons["Enter word"] for rack in racks}) == 1
    assert "already had a round going" in racks[-1].text
    assert "already waiting" in (await game.alice.says("!poker solo hard")).text
    await game.wait(minutes=4)
    assert sum("no word in time" in said.text for said in game.public()) == 1


async def test_a_solo_round_that_was_never_begun_gives_way_to_a_different_one(game):
    first = await game.alice.says("!poker solo easy")
    assert "at the hard level" in (await game.alice.says("!poker solo hard")).headline
    assert "withdrew" in game.reread(first).text
    assert await open_rounds(game) == 1


async def test_a_private_solo_round_shows_the_channel_nothing(game):
    before = len(game.public())
    rack = await game.alice.slashes("solo", private=True, twist="lowball")
    result = await game.alice.enters("least", on=rack)
    assert (result.private, "**alice** · LEAST" in result.text, len(result.files)) == (
        True,
        True,
        1,
    )
    again = await game.alice.presses("Rematch", result)
    assert "Lowball" in again.text
    await game.wait(minutes=4)
    assert "no word in time" in (await game.alice.presses("Enter word", again)).text
    for name in ("rules", "help"):
        assert (await game.alice.slashes(name, private=True)).private
    assert len(game.public()) == before
    assert not (await game.alice.slashes("rules")).private


async def test_leaning_on_a_button_is_slowed_and_costs_nobody_a_move(game):
    screen, rack = (
        await game.alice.says("!poker"),
        await game.alice.presses("Play", await challenge(game)),
    )
    answers = [await game.alice.presses("Rules", screen) for _ in range(throttle.PRESSES + 2)]
    assert ["a lot of presses" in each.text for each in answers[-3:]] == [False, True, True]
    assert "best first" in (await game.bob.presses("Rules", screen)).text
    forms = [await game.alice.opens_form(rack) for _ in range(throttle.PRESSES)]
    assert forms[-1].modal is None
    assert "locked in" in (await game.alice.submits("apple", forms[0])).text
    await game.wait(seconds=10)
    assert "best first" in (await game.alice.presses("Rules", screen)).text


async def test_a_friendly_offer_is_rated_if_the_day_has_turned(game):
    for _ in range(5):
        await game.duel()
        await game.wait(seconds=10)
    offer = await challenge(game)
    await game.wait(hours=13)
    await game.alice.plays("apple", offer)
    await game.bob.plays("least", offer)
    assert "friendly" not in game.latest.text
    assert "**alice** · APPLE · pair · 1" in game.latest.text


async def finished_table(game):
    table = await game.alice.says("!poker table 2")
    await game.alice.plays("apple", table)
    await game.bob.plays("least", table)
    return game.latest


@pytest.mark.parametrize(("host", "terms"), [("carol", "2"), ("bob", "2 lowball")])
async def test_a_tables_rematch_is_not_sent_to_an_unrelated_table(game, host, terms):
    result = await finished_table(game)
    await getattr(game, host).says(f"!poker table {terms}")
    assert (await game.alice.presses("Rematch", result)).text.startswith("**alice** opens a table")
    assert "already waiting" in (await game.bob.presses("Rematch", result)).text
    assert await open_rounds(game) == 2


async def test_a_second_rematch_names_the_players_without_pinging_them_again(game):
    result = await finished_table(game)
    await game.alice.presses("Withdraw", await game.alice.presses("Rematch", result))
    again = await game.alice.presses("Rematch", result)
    assert f"Another round, {game.bob.mention}?" in again.text
    assert game.pings == [{game.bob.id}]


async def test_a_private_result_reaches_neither_an_onlooker_nor_the_word_board(game):
    rack = await game.alice.slashes("solo", private=True)
    reminder = await game.alice.says("!poker solo")
    await game.alice.enters("apple", on=rack)
    assert "for this game's players" in (await game.bob.presses("Play", reminder)).text
    assert "APPLE" in (await game.alice.presses("Play", reminder)).text
    assert "has beaten" not in (await game.bob.says("!poker top words")).text


async def test_a_public_solo_round_says_so_when_it_is_finished_from_another_server(game):
    await game.alice.presses("Play", await game.alice.says("!poker solo"))
    other = await game.elsewhere()
    rack = await other.alice.slashes("solo", private=True)
    assert "It isn't private" in rack.text
    result = await other.alice.enters("apple", on=rack)
    assert "**alice** · APPLE" in result.text
    assert "where you started the round" in result.text
    assert "**alice** · APPLE" in game.latest.text
