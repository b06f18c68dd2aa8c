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
