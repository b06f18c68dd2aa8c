"""Switching games off, in one server and in all of them."""

import pytest

from bot.hosting.errors import SetupError
from tests.club import open_club

GAMES = ("solo", "hunt", "run", "daily", "duel", "table", "holdem", "tournament", "cards")


@pytest.mark.parametrize("name", GAMES)
async def test_a_game_that_is_off_is_refused_every_way_and_leaves_help(club, name):
    before, other = await club.bob.says("!poker"), await club.elsewhere()
    await club.alice.says(f"!poker settings games {name} off")
    after = await club.bob.says("!poker")
    (label,) = before.buttons.keys() - after.buttons.keys()
    fields = {"hands": "AhKh"} if name == "cards" else {}
    replies = [
        await club.bob.presses(label, before),
        await club.bob.slashes(name, **fields),
        await club.bob.says(f"!poker {name}"),
        await club.bob.says(f"!poker help {name}"),
    ]
    assert {each.text for each in replies} == {
        f"`!poker {name}` is switched off in this server. "
        f"A manager can send `!poker settings games {name} on`."
    }
    assert label in (await other.bob.says("!poker")).buttons
    await club.alice.says(f"!poker settings games {name} on")
    assert label in (await club.bob.says("!poker")).buttons


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("games off hunt, Hold'em and tournament", "Games off: Hunt, Holdem, Tournament"),
        ("games hunt off boards off", "Games off: Hunt\n"),
        (
            "games all off daily hunt on",
            "Games off: Solo, Run, Duel, Table, Holdem, Tournament, Cards",
        ),
        ("holdem off", "Games off: Holdem"),
        ("jeux tirage du jour non", "Games off: Daily"),
        ("games", "Games: all on"),
        ("games holdem", "Add `on` or `off`."),
        ("games off", "Add `solo`"),
        ("games holdem on off", "not both"),
        ("games chess off", "I don't know **CHESS** here."),
    ],
)
async def test_a_switch_is_understood_or_refused_by_name(club, typed, answer):
    assert answer in (await club.alice.says(f"!poker settings {typed}")).text


async def test_the_menu_names_the_games_that_stay_on_and_they_outlast_a_restart(game):
    panel = await game.alice.slashes("settings")
    panel = await game.alice.chooses("set:games", *GAMES[:6], on=panel)
    assert "Games off: Holdem, Tournament, Cards" in panel.text
    await game.restart()
    assert "switched off" in (await game.bob.says("!poker AhKh vs QsQd")).text
    await game.alice.chooses("set:games", on=panel)
    assert list((await game.bob.says("!poker")).buttons) == ["Rules", "More", "About"]
    assert (await game.bob.says("!poker apple happy")).text.startswith("**APPLE** wins")


async def test_a_game_under_way_is_finished_and_nothing_leads_round_the_switch(game):
    alice, bob = game.alice, game.bob
    table = await alice.says("!poker table 2")
    await alice.plays("apple", table)
    await alice.says("!poker settings games table solo off")
    await bob.plays("least", table)
    result = game.latest
    assert result.headline.startswith("**APPLE** wins")
    assert "`!poker table` is switched off" in (await bob.presses("Rematch", result)).text
    against_the_bot = await bob.says(f"!poker duel {game.bot.user.mention}")
    assert "`!poker solo` is switched off" in against_the_bot.text
    await alice.says("!poker settings games table on duel off")
    assert "Play" in (await bob.presses("Rematch", result)).buttons


async def test_recurring_events_wait_while_their_game_is_off(game):
    await game.alice.says("!poker settings games hunt daily tournament off")
    panel = await game.alice.says("!poker settings hunt here recap here tournament thursday 10:00")
    assert panel.text.count("waits until its game is switched on") == 3
    for hours in (1, 20.5, 0.3, 0.3):
        await game.wait(hours=hours)
    assert game.latest.message.id == panel.message.id
    await game.alice.says("!poker settings games all on")
    await game.wait()
    assert "Guess" in game.latest.buttons


async def test_a_game_that_the_host_switches_off_leaves_help_settings_and_the_slash_commands():
    async with open_club(games_off=frozenset({"holdem", "duel", "cards"})) as club:
        (poker,) = club.bot.tree.get_commands()
        assert {"holdem", "duel", "cards", "equity", "solo"} & {
            each.name for each in poker.commands
        } == {"solo"}
        for typed in ("", "help top", "settings", "settings games chess off", "help more"):
            said = await club.alice.says(f"!poker {typed}")
            assert "hold" not in f"{said.text} {said.buttons}".lower(), typed
        assert (
            await club.bob.says("!poker holdem")
        ).text == "My owner has switched `!poker holdem` off."
        await club.alice.says("!poker settings games all on")
        assert "My owner" in (await club.bob.says("!poker duel")).text


async def test_a_name_that_is_no_game_stops_the_start():
    with pytest.raises(SetupError, match=r"GAMES_OFF names 'holdum'. Choose from .*holdem"):
        async with open_club(games_off=frozenset({"holdum"})):
            pass
