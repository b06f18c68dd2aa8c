"""Rounds between people who are never awake together."""

from datetime import timedelta

import pytest

from bot.messaging.times import split_off_duration


@pytest.mark.parametrize(
    ("typed", "minutes", "rest"),
    [
        ("6 24 hours", 1440, ["6"]),
        ("24h 6", 1440, ["6"]),
        ("for a day", 1440, ["for"]),
        ("two days wild", 2880, ["wild"]),
        ("1 day 12 hours", 2160, []),
        ("1d12h", 2160, []),
        ("1h30", 90, []),
        ("1,5 hours", 90, []),
        ("half an hour", 30, []),
        ("4 24-hour", 1440, ["4"]),
        ("90 MIN", 90, []),
        ("6 seats", None, ["6", "seats"]),
        ("6 wild", None, ["6", "wild"]),
    ],
)
def test_a_length_of_time_is_read_as_people_write_it(typed, minutes, rest):
    length, left = split_off_duration(typed)
    assert (length, left.split()) == (minutes and timedelta(minutes=minutes), rest)


async def test_a_long_table_waits_through_the_night_and_is_rated_when_it_fills(game):
    offer = await game.alice.says("!poker table 3 24 hours")
    await game.alice.plays("least", offer)
    await game.wait(hours=8)
    await game.bob.plays("apple", offer)
    await game.restart(hours=8)
    assert "only its host" in (await game.bob.presses("Reveal", offer)).text
    await game.carol.plays("peeps", offer)
    assert "1st **carol** · PEEPS · two pair · 11" in game.latest.text
    again = await game.bob.presses("Rematch", game.latest)
    assert f"<t:{int((game.now + timedelta(days=1)).timestamp())}:R>" in again.text


async def test_a_long_table_is_revealed_by_its_host_or_when_its_time_is_up(club, rack):
    for host_reveals in (True, False):
        offer = await club.alice.slashes("table", open_for="3 days")
        await club.alice.plays("least", offer)
        await club.bob.plays("apple", offer)
        await club.wait(hours=71)
        assert "Reveal" in club.reread(offer).buttons
        await (club.alice.presses("Reveal", offer) if host_reveals else club.wait(hours=1))
        assert club.latest.headline.startswith("**APPLE** wins")


async def test_a_time_that_cannot_be_used_is_refused_by_name(club):
    for typed in ("4 days", "73h", "a week", "0 hours", "-2 hours", "30 seconds"):
        refusal = await club.alice.says(f"!poker table 6 {typed}")
        assert "one minute to three days" in refusal.text, typed
    assert "**24** isn't a length of time" in (await club.bob.says("!poker table 6 24")).text
    assert "not both" in (await club.alice.says("!poker table 2 hours 3 hours")).text
    assert "isn't a length of time" in (await club.alice.slashes("table", open_for="24")).text


async def test_an_unanswered_challenge_gets_one_reminder_even_across_restarts(game):
    await game.alice.says(f"!poker duel {game.bob.mention}")
    await game.wait(hours=11)
    assert game.pings == [{game.bob.id}]
    await game.restart(hours=2)
    reminder = game.latest
    assert reminder.headline.startswith("Your duel with **alice** is waiting, and lapses <t:")
    await game.restart(hours=2)
    await game.bob.plays("apple", reminder)
    await game.wait(hours=8)
    assert game.pings == [{game.bob.id}] * 2


async def test_the_reminder_goes_to_the_challenger_if_it_is_they_who_have_not_played(club, rack):
    await club.bob.plays("apple", await club.alice.says(f"!poker duel {club.bob.mention}"))
    await club.wait(hours=12)
    assert club.pings == [{club.bob.id}, {club.alice.id}]


@pytest.mark.parametrize("preference", ["pings", "challenges"])
async def test_nobody_is_reminded_against_their_wishes(club, preference):
    await club.alice.says(f"!poker duel {club.bob.mention}")
    last = await club.bob.says(f"!poker preferences {preference} off")
    await club.carol.says("!poker duel")
    await club.wait(hours=13)
    assert len(list(club.bob.sees_after(last.message.id, club.channel))) == 1


@pytest.mark.parametrize("ending", ["lapses", "declined", "cancelled"])
async def test_whoever_played_in_a_round_with_no_result_learns_how_good_it_was(club, rack, ending):
    offer = await club.alice.says(f"!poker duel {club.bob.mention}")
    await club.alice.plays("tenet", offer)
    if ending == "declined":
        await club.bob.presses("Decline", offer)
    elif ending == "cancelled":
        await club.moderates("cancel", None, "1", "End the game")
    await club.wait(hours=25)
    assert "alice played **TENET**, two pair: 2nd of this rack's 124 hands." in club.latest.text
    assert "Best common word: **PEEPS** (two pair)." in club.latest.text
