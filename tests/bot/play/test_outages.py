"""The one rule about outages, in the cases that used to decide games."""

import re
from unittest.mock import AsyncMock

import pytest

from bot.database.errors import DiskFull
from bot.messaging.reply import Outcome, Receipt
from bot.play.store import MatchStore
from tests.bot.features.holdem.test_at_the_table import bets, started, table


async def between_hands(club, hands="6"):
    await started(club, club.bob, terms=hands)
    await bets(club, (club.alice, "Fold"))


async def test_three_hours_down_between_two_hands_ends_the_game_unrated(game):
    await between_hands(game)
    await game.restart(hours=3)
    assert game.latest.text.startswith("I was offline for too long")
    assert "Rematch" in game.latest.buttons
    assert await game.bob.reads("holdem") == []


async def test_three_minutes_down_between_two_hands_pings_the_players_and_deals(game):
    await between_hands(game)
    await game.restart(minutes=3)
    ping, hand = game.public()[-2:]
    assert ping.headline == "Sorry for my outage. The game goes on now."
    assert game.pings[-1] == {game.alice.id, game.bob.id}
    assert hand.headline.startswith("**Hand 2 of 6**")


async def test_a_game_that_was_decided_before_a_long_outage_stands(game):
    await between_hands(game, hands="1")
    await game.restart(hours=3)
    assert game.latest.headline == "**bob** wins the game!"
    assert "(+105)" in game.latest.text


async def test_a_press_that_comes_before_the_scheduler_does_not_revive_the_game(game):
    await started(game, game.bob)
    old_table = table(game)
    game.now = game.now.replace(hour=15)
    assert "That game is over" in (await game.alice.presses("Fold", old_table)).text


async def test_six_hours_down_ends_a_tournament_with_its_standings_and_no_points(game):
    people = [game.alice, game.bob, game.carol, game.join("dave")]
    await game.start_tournament(people, "2 racks")
    await game.play_rack(dict(zip(people, ("peeps", "apple", "least", "stone"), strict=True)))
    await game.restart(hours=6)
    last = game.latest
    assert last.headline.startswith("I was offline for too long")
    assert "1st **alice** · 100" in last.text
    assert await game.bob.reads("month") == []
    assert "Tournaments" not in (await game.alice.says("!poker stats")).text


@pytest.mark.parametrize("restart", [False, True])
async def test_a_word_lost_to_a_full_disk_is_forgiven_whatever_is_read_afterwards(
    game, monkeypatch, restart
):
    def full(*_):
        raise DiskFull("database or disk is full")

    offer = await game.alice.says(f"!poker duel {game.bob.mention}")
    await game.alice.plays("least", offer)
    rack = await game.bob.presses("Play", offer)
    with monkeypatch.context() as disk:
        disk.setattr(MatchStore, "save", full)
        assert "couldn't confirm" in (await game.bob.enters("peeps", on=rack)).text
        rack = await game.bob.presses("Play", offer)
        assert "Time is up" in rack.text
    if restart:
        await game.restart(seconds=5)
    await game.wait(seconds=190)
    assert "My outage stopped your clock" in game.latest.text
    await game.bob.enters("peeps", on=rack)
    assert "**bob** · PEEPS · two pair · 1105" in game.latest.text


async def test_a_clock_that_began_after_the_restart_is_not_forgiven(game):
    await game.restart(seconds=1)
    offer = await game.alice.says(f"!poker duel {game.bob.mention}")
    await game.alice.plays("least", offer)
    await game.bob.presses("Play", offer)
    await game.wait(seconds=183)
    assert "**bob** · no word in time · 895" in game.latest.text


async def test_a_bar_just_after_a_long_outage_hands_nobody_a_rated_win(game):
    await started(game, game.bob)
    game.now = game.now.replace(hour=15)
    await game.moderates("bar", game.bob, "Bar them")
    await game.wait()
    assert game.latest.text.startswith("I was offline for too long")


@pytest.mark.parametrize(("seconds", "said"), [(120, "Sorry for my outage"), (400, "too long")])
async def test_a_table_that_cannot_be_redrawn_gets_one_ping_once_it_can_or_else_ends(
    game, monkeypatch, seconds, said
):
    await started(game, game.bob)
    with monkeypatch.context() as broken:
        broken.setattr(game.bot._gateway, "edit", AsyncMock(return_value=Receipt(Outcome.FAILED)))
        await game.wait(seconds=48)
        for _ in range(seconds // 20):
            await game.wait(seconds=20)
    for _ in range(4):
        await game.wait(seconds=20)
    told = [each.text for each in game.public() if re.search("outage|offline", each.text)]
    assert [said in text for text in told] == [True]
