"""Changing the settings with the panel's menus, buttons and forms."""

import pytest


async def fills(player, label, answer, panel):
    return await player.submits(answer, await player.opens_form(panel, label))


@pytest.mark.parametrize("typed", [True, False])
async def test_every_option_is_changed_in_place_and_changed_back(game, typed):
    alice, here, role = game.alice, game.channel, await game.champions_role()
    other = game.server.create_text_channel("other")
    first = await (alice.says("!poker settings") if typed else alice.slashes("settings"))
    await alice.chooses("set:channels", here, other, on=first)
    await alice.chooses("set:recap", other, on=first)
    await alice.chooses("set:role", role, on=first)
    await fills(alice, "Time zone", "paris", first)
    await fills(alice, "Tournament", "friday 8pm", first)
    panel = await alice.presses("Turn boards off", first)
    assert (panel.message.id, panel.private) == (first.message.id, not typed)
    for line in (
        f"Channels: {here.mention}, {other.mention}",
        f"Daily recap: at 09:00 in {other.mention}",
        f"Champion's role: <@&{role.id}>",
        "Time zone: `Europe/Paris`",
        f"Fridays at 20:00 in {here.mention}",
        "Boards: off",
    ):
        assert line in panel.text
    for menu in ("channels", "recap", "role"):
        await alice.chooses(f"set:{menu}", on=panel)
    await fills(alice, "Tournament", "off", panel)
    await fills(alice, "Time zone", "UTC", panel)
    panel = await alice.presses("Turn boards on", panel)
    assert panel.text.splitlines()[1:] == first.text.splitlines()[1:]


async def test_a_refused_value_is_explained_on_the_panel_and_changes_nothing(club):
    shut = await club.channel_without("send_messages")
    panel = await club.alice.slashes("settings")
    refused = await club.alice.chooses("set:recap", shut, on=panel)
    assert f"I can't post in {shut.mention}" in refused.text
    assert "Daily recap: off" in refused.text
    assert (
        "I don't know the time zone" in (await fills(club.alice, "Time zone", "mars", panel)).text
    )


async def test_only_a_manager_may_use_a_public_panel(club):
    panel = await club.alice.says("!poker settings")
    assert "Manage Server" in (await club.bob.chooses("set:language", "fr", on=panel)).text
    assert "Sprache: Deutsch" in (await club.alice.chooses("set:language", "de", on=panel)).text


async def test_a_new_time_leaves_the_weekly_tournament_in_its_channel(club):
    arena = club.server.create_text_channel("arena")
    panel = await club.alice.says(f"!poker settings tournament friday 20:00 {arena.mention}")
    moved = await fills(club.alice, "Tournament", "monday 18:00", panel)
    assert f"Mondays at 18:00 in {arena.mention}" in moved.text
