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
        ("timezone GMT+2", "like `Europe/Paris`"),
        ("channels <#1234>", "isn't a channel of this server"),
        ("boards", "Add `on` or `off`."),
        ("colour red", "Choose `channels`"),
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
    assert "no rated rounds" in record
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
