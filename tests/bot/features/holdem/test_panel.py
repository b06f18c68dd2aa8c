"""My tiles: the private panel that follows a game, and what is said to a player who is away."""

from datetime import timedelta

import pytest

from tests.bot.features.holdem.playing import bets, checked_down, enters, started, table
from tests.club import said_in

pytestmark = pytest.mark.usefixtures("dealt")


async def with_panels(club, terms=""):
    shown = await started(club, club.bob, terms=terms)
    return [await each.presses("My tiles", shown) for each in (club.alice, club.bob)]


async def presses(club, player, label, panel):
    club.now += club.pace
    return await player.presses(label, club.reread(panel))


async def test_a_whole_game_is_played_on_one_panel_each(game):
    alice, bob = game.alice, game.bob
    hers, his = await with_panels(game, "2")
    assert "**It's your turn.** Time is up <t:" in hers.text
    assert list(his.buttons) == ["Enter word", "Refresh", "Leave"]
    await presses(game, alice, "Pot 150", hers)
    assert "Call 100" not in game.reread(hers).buttons
    assert "Pot: **200**" in table(game).text
    await presses(game, bob, "Call 100", his)
    assert "Board: O P R T E\n" in game.reread(hers).text
    assert "**APPLE** is in" in (await alice.enters("apple", game.reread(hers))).text
    for player, panel in [(bob, his), (alice, hers)] * 2:
        await presses(game, player, "Check", panel)
    await presses(game, alice, "Show", hers)
    await bob.enters("least", game.reread(his))
    assert "You could have made **SALES**, a pair." in game.reread(his).text
    assert "Pot: 300 to **alice**" in game.reread(his).text

    await game.wait(seconds=9)
    assert game.reread(his).headline.startswith("**Hand 2 of 2**")
    assert "Last hand, you could have made SALES." in game.reread(his).text
    await presses(game, bob, "Fold", his)
    await game.wait(seconds=9)
    assert game.reread(his).headline == "You finished **2nd**."
    assert game.reread(his).buttons == {}
    assert [len([s for s in each.sees() if s.private]) for each in (alice, bob)] == [1, 1]


async def test_a_panel_never_shows_another_players_tiles_or_word(club):
    hers, his = await with_panels(club)
    await club.alice.enters("apple", hers)
    await presses(club, club.alice, "Min 100", hers)
    seen = club.reread(his)
    assert not any(each in seen.text + seen.files[0].description for each in ("A E L P", "APPLE"))


async def test_an_older_panel_loses_its_buttons(club):
    old, _ = await with_panels(club)
    new = await club.alice.presses("My tiles", table(club))
    await bets(club, (club.alice, "Call 25"))
    assert (club.reread(old).buttons, club.reread(old).files) == ({}, [])
    assert "It's **bob**'s turn" in club.reread(new).text


async def test_after_a_restart_a_stale_bet_does_nothing_but_wake_the_panel(game):
    hers, _ = await with_panels(game)
    await game.restart(seconds=1)
    await bets(game, (game.alice, "Call 25"), (game.bob, "All in 1,000"))
    woken = await presses(game, game.alice, "Call 25", hers)
    assert woken.message.id == hers.message.id
    assert "from an earlier turn" in woken.text
    assert "Call 950" in woken.buttons
    await game.wait(seconds=48)
    assert "**bob** takes 100" in game.reread(hers).text


async def test_a_panel_is_not_edited_once_its_token_has_lapsed(club, monkeypatch):
    monkeypatch.setattr("bot.play.panels.TOKEN_LIFE", timedelta(seconds=30))
    hers, his = await with_panels(club)
    await club.wait(seconds=25)
    await presses(club, club.bob, "Refresh", his)
    await club.wait(seconds=10)
    await bets(club, (club.alice, "Call 25"))
    assert ["alice calls" in club.reread(each).text for each in (hers, his)] == [False, True]


async def test_a_word_from_a_hand_that_only_the_panel_showed_is_not_repeated(club):
    hers, _ = await with_panels(club)
    await presses(club, club.alice, "Fold", hers)
    await club.wait(seconds=9)
    assert "Your tiles: A L N S" in club.reread(hers).text
    assert "was not entered" in (await club.alice.says("!poker talon")).text


async def test_a_bluff_is_shown_from_the_panel_to_the_table_and_the_other_panels(club):
    hers, his = await with_panels(club)
    await presses(club, club.alice, "Fold", hers)
    assert "Show the bluff" not in (await presses(club, club.bob, "Show the bluff", his)).buttons
    for said in (club.latest, club.reread(hers)):
        assert "**bob** shows A L N S" in said.text


async def test_leaving_asks_on_the_panel_and_says_what_became_of_the_chips(club):
    _, his = await with_panels(club)
    assert list((await presses(club, club.bob, "Leave", his)).buttons) == ["Leave the game", "Stay"]
    assert "Your tiles" in (await presses(club, club.bob, "Stay", his)).text
    await presses(club, club.bob, "Leave", his)
    # Half of his big blind was never called, and comes back to him.
    left = await presses(club, club.bob, "Leave the game", his)
    assert "Your 975 chips leave the game, and your bets stay in the pot." in left.text
    assert "1st **alice** · 1,025 chips" in club.latest.text
    assert "2nd **bob** · left with 975" in club.latest.text


async def test_a_player_who_does_nothing_for_twenty_seconds_is_mentioned_once(game):
    await started(game, game.bob)
    before = len(game.pings)
    await game.wait(seconds=19)
    assert game.pings[before:] == []
    await game.wait(seconds=1)
    assert game.latest.text.startswith("It's your turn.")
    await game.restart(seconds=5)
    await game.wait(seconds=15)
    assert game.pings[before:] == [{game.alice.id}]


@pytest.mark.parametrize("sign", ["word", "command", "no pings"])
async def test_nobody_is_mentioned_who_is_there_or_takes_no_pings(club, sign):
    await started(club, club.bob)
    if sign == "word":
        await enters(club, club.alice, "apple")
    else:
        await club.alice.says(
            "!poker " + ("holdem" if sign == "command" else "preferences pings off")
        )
    await club.wait(seconds=30)
    assert not any(text.startswith("It's your turn") for text in club.posted_texts)


@pytest.mark.parametrize("typed", [False, True])
async def test_the_first_miss_warns_and_typing_the_command_clears_it(club, typed):
    await started(club, club.bob)
    await bets(club, (club.alice, "Call 25"))
    await club.wait(seconds=48)
    assert "bob: miss another turn and you sit out" in table(club).text
    if typed:
        await club.bob.says("!poker holdem")
    await club.wait(seconds=48)
    assert ("sitting out" in table(club).text) is not typed


async def test_in_a_dm_a_typed_word_is_entered_and_the_panel_shows_it(club):
    user = club.alice.actor.user
    await user.click((await club.alice.whispers("!poker holdem")).message, label="Start")
    panel = said_in(
        await user.click(club.alice.sees(user.dm_channel)[-1].message, label="My tiles")
    )
    assert (await club.alice.whispers("apple")).text == "**APPLE** is in."
    assert "Your best so far: **APPLE**" in club.reread(panel).text


async def test_a_player_who_finds_the_best_word_is_told_so(club):
    await started(club, club.bob)
    await checked_down(club)
    await enters(club, club.alice, "apple")
    assert "No common word beats your **SALES**" in (await enters(club, club.bob, "sales")).text
