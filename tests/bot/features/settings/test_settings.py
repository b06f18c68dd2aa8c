import re

import pytest

from tests.racks import rack_in


async def test_settings_are_for_managers_and_survive_a_restart(game):
    assert "Manage Server" in (await game.bob.says("!poker settings boards off")).text
    await game.alice.slashes("settings", boards="off", timezone="europe/paris")
    await game.restart()
    assert (
        "Boards: off\nTime zone: `Europe/Paris`" in (await game.alice.says("!poker settings")).text
    )
    assert "Unrated" in (await game.duel()).text
    assert "boards are off" in (await game.bob.says("!poker top")).text


async def test_a_bad_setting_names_its_fix_and_changes_nothing(game):
    for typed, fix in [
        ("boards off timezone Europe/Pariss", "like `Europe/Paris`"),
        ("timezone Narnia", "like `Europe/Paris`"),
        ("channels <#1234>", "isn't a channel of this server"),
        ("boards", "Add `on` or `off`."),
        ("colour red", "Choose `language`, `channels`"),
    ]:
        assert fix in (await game.alice.says(f"!poker settings {typed}")).text
    assert "America/Sao_Paulo" in (await game.alice.says("!poker settings timezone São Paulo")).text
    assert "Boards: on" in (await game.alice.says("!poker settings")).text


async def test_outside_the_chosen_channels_the_bot_points_to_them(game):
    games = game.server.create_text_channel("games")
    await game.alice.says(f"!poker settings channels {games.mention}")
    await game.restart()
    assert games.mention in (await game.bob.says("!poker duel")).text
    assert "Play" in (await game.bob.says("!poker duel", games)).buttons
    assert "Continue" in (await game.bob.says("!poker forget")).buttons
    game.env.backend.delete_channel(games.id)
    assert "wins" in (await game.bob.says("!poker apple happy")).text


async def test_a_reset_is_confirmed_by_the_asker_who_must_still_be_a_manager(game):
    await game.duel()
    asked = await game.alice.says("!poker settings reset")
    assert "whoever asked" in (await game.bob.presses("Continue", asked)).text
    await game.alice.presses("Cancel", await game.alice.presses("Continue", asked))
    assert "alice" in (await game.bob.says("!poker top")).text
    await game.alice.presses("Reset the boards", await game.alice.presses("Continue", asked))
    assert "empty" in (await game.bob.says("!poker top players")).text

    confirm = await game.alice.presses("Continue", asked)
    game.env.backend.guilds[game.server.id].members[game.alice.id].role_ids.clear()
    assert "Manage Server" in (await game.alice.presses("Reset the boards", confirm)).text


async def test_a_reset_empties_every_board_of_this_server_and_of_no_other(game):
    questions = ("top players", "top week", "top words", "top daily", "stats")

    async def answers(club):
        return [(await club.alice.says(f"!poker {each}")).text for each in questions]

    other = await game.elsewhere()
    word = None
    for club in (game, other):
        reveal = await club.duel()
        await club.alice.says("!poker mamma apple")
        daily = await club.alice.presses("Play", await club.alice.says("!poker daily"))
        if word is None:
            await club.alice.enters(word := rack_in(daily.text).words()[-1].word, on=daily)
    before = await answers(other)
    unfinished = await game.alice.says(f"!poker duel {game.carol.mention}")
    await game.alice.says("!poker upper least")  # Not yet written.

    await game.alice.presses("Reset the boards", await game.alice.slashes("settings", reset=True))
    *boards, record = await answers(game)
    assert all("This board is empty" in board for board in boards)
    assert "Rated" not in record
    assert await answers(other) == before
    assert not any("empty" in each for each in before)
    assert "Running score" in (await other.bob.presses("Rematch", reveal)).text
    assert "Enter word" in (await game.carol.presses("Play", unfinished)).buttons


async def test_every_way_to_start_a_game_obeys_the_channel_limit(game):
    alice, reveal = game.alice, await game.duel()
    first_screen, daily = await alice.says("!poker"), await alice.says("!poker daily")
    under_way = await alice.presses("Play", await alice.says("!poker duel"))
    games = game.server.create_text_channel("games")
    await alice.says(f"!poker settings channels {games.mention}")
    stored = await game.dump()

    replies = [
        *[await alice.says(f"!poker {each}") for each in ("solo", "play", "table", "daily", "top")],
        await alice.says(f"!poker duel {game.bot.user.mention}"),
        await alice.slashes("solo"),
        await alice.presses("Play now", first_screen),
        await alice.presses("Daily rack", first_screen),
        await alice.presses("Play", daily),
        await alice.presses("Rematch", reveal),
    ]
    assert {each.text for each in replies} == {
        f"In this server I play in {games.mention}. See you there!"
    }
    assert await game.dump() == stored
    assert "locked in" in (await alice.enters("apple", on=under_way)).text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("EST", "`!poker settings timezone America/New_York`"),
        ("pt", "`!poker settings timezone America/Los_Angeles`"),
        ("CEST", "`!poker settings timezone Europe/Paris`"),
        ("IST", "`!poker settings timezone Asia/Kolkata`"),
        ("GMT", "`!poker settings timezone Europe/London`"),
        ("UTC+2", "`!poker settings timezone Europe/Athens`, `Africa/Cairo`"),
        ("gmt +5:30", "`!poker settings timezone Asia/Kolkata`"),
        ("-8", "`!poker settings timezone America/Los_Angeles`"),
        ("Etc/GMT+8", "`!poker settings timezone America/Los_Angeles`"),
        ("UTC+99", "I don't know the time zone"),
        ("Spain", "`!poker settings timezone Europe/Madrid` or `Atlantic/Canary`"),
        ("Barcelona, Spain boards off", "Boards: off\nTime zone: `Europe/Madrid`"),
        ("Mumbai", "Time zone: `Asia/Kolkata`"),
        ("san francisco", "Time zone: `America/Los_Angeles`"),
        ("Eastern Standard Time", "/Eastern`"),
    ],
)
async def test_a_time_zone_is_understood_or_a_place_for_it_is_offered(club, typed, answer):
    assert answer in (await club.alice.says(f"!poker settings timezone {typed}")).text


async def test_channels_where_the_bot_would_be_mute_are_refused_but_a_forum_is_not(club):
    shut, forum = await club.channel_without("send_messages"), club.server.create_forum_channel("f")
    await club.wait()
    reply = await club.alice.says(f"!poker settings channels {club.channel.mention} {shut.mention}")
    assert reply.text.startswith(f"I can't post in {shut.mention}.")
    assert "Channels: all" in (await club.alice.says("!poker settings")).text
    assert "saved" in (await club.alice.says(f"!poker settings channels {forum.mention}")).text


async def test_cancelling_a_reset_says_what_did_change(club):
    slashed = await club.alice.slashes("settings", boards="off", reset=True)
    typed = await club.alice.says("!poker settings boards off reset")
    for question in (slashed, await club.alice.presses("Continue", typed)):
        answer = await club.alice.presses("Cancel", question)
        assert answer.headline == "Nothing was erased, but your other changes stand."
        assert "Boards: off" in answer.text
    alone = await club.alice.slashes("settings", reset=True)
    assert (await club.alice.presses("Cancel", alone)).text == "Nothing was changed."


async def test_a_reset_takes_rounds_whose_result_was_never_shown(game):
    usual, game.channel = game.channel, await game.channel_without("send_messages")
    offer = await game.alice.slashes("duel", opponent=game.bob.actor)
    await game.alice.plays("apple", offer)
    await game.bob.presses("Play", offer)
    await game.wait(minutes=4)
    assert "'result'" in await game.dump()
    question = await game.alice.slashes("settings", usual, reset=True)
    await game.alice.presses("Reset the boards", question)
    assert not re.search("APPLE|'result'", await game.dump(own_records=False))
