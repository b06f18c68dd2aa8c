"""The weekly tournament. The club's first day is Wednesday 4 March 2026."""

from datetime import UTC, datetime

import pytest

from bot.play import pings

pytestmark = pytest.mark.usefixtures("rack")


async def until(club, *moment):
    club.now = datetime(2026, *moment, tzinfo=UTC)
    await club.wait()


def lobbies(club):
    return sum("weekly tournament** is open" in post for post in club.posted_texts)


async def test_it_is_announced_to_those_who_asked_and_starts_by_itself_each_week(game):
    saved = await game.alice.says(f"!poker settings tournament friday 20:00 {game.channel.mention}")
    assert f"Weekly tournament: Fridays at 20:00 in {game.channel.mention}" in saved.text
    for person in (game.bob, game.bob, game.carol):
        await person.says("!poker tournament remind me")
    await game.carol.says("!poker tournament remind off")
    await until(game, 3, 6, 19, 44)
    assert not lobbies(game)
    await until(game, 3, 6, 19, 45)
    lobby, call = game.public()[-2:]
    assert game.pings == [{game.bob.id}]
    for person in (game.bob, game.carol):
        await person.presses("Join", lobby)
    assert "Only the host or a manager" in (await game.bob.presses("Start", lobby)).text
    await game.bob.presses("Stop reminding me", call)
    await until(game, 3, 6, 19, 59)
    await until(game, 3, 6, 20)
    assert game.latest.headline == "**Rack 1 of 5**"
    await game.alice.says("!poker tournament end")

    await until(game, 3, 13, 19, 45)
    assert lobbies(game) == 2
    assert game.pings == [{game.bob.id}, {game.bob.id, game.carol.id}]


async def test_it_lapses_quietly_if_fewer_than_two_come(club):
    await club.alice.says("!poker settings tournament fri 8pm")
    await until(club, 3, 6, 19, 45)
    lobby = club.latest
    await club.bob.presses("Join", lobby)
    await until(club, 3, 6, 19, 59)
    await until(club, 3, 6, 20)
    assert club.latest.message.id == lobby.message.id
    assert "lapsed" in club.latest.text
    assert not club.pings


async def test_restarts_repeats_and_a_new_time_zone_never_open_it_twice(game):
    await game.alice.says("!poker settings tournament friday 20:00")
    await until(game, 3, 6, 19, 45)
    await game.restart()
    await game.alice.says("!poker tournament end")
    await game.alice.says("!poker settings tournament friday 20:00")
    await game.restart(minutes=1)
    await game.alice.says("!poker settings timezone Atlantic/Azores")
    await until(game, 3, 6, 20, 50)
    assert lobbies(game) == 1
    await until(game, 3, 13, 20, 45)
    assert lobbies(game) == 2


@pytest.mark.parametrize(
    ("setting", "day", "announced"),
    [
        ("sunday 20:00", (3, 8), (23, 45)),  # New York's clocks go forward that morning.
        ("sunday 02:30", (3, 8), (7, 15)),  # So this time does not come.
        ("sunday 01:30", (11, 1), (5, 15)),  # They go back, so this one comes twice.
    ],
)
async def test_it_follows_the_servers_clocks(club, setting, day, announced):
    await until(club, *day, 0)
    await club.alice.says(f"!poker settings timezone New York tournament {setting}")
    seen = []
    for hour in range(24):
        for minute in (15, 45):
            before = lobbies(club)
            await until(club, *day, hour, minute)
            seen += [(hour, minute)] * (lobbies(club) - before)
    assert seen == [announced]


@pytest.mark.parametrize(("back", "opened"), [((20, 10), 1), ((20, 31), 0)])
async def test_after_an_outage_it_opens_late_or_waits_a_week(game, back, opened):
    await game.alice.says("!poker settings tournament friday 20:00")
    game.now = datetime(2026, 3, 6, *back, tzinfo=UTC)
    await game.restart()
    assert lobbies(game) == opened
    await until(game, 3, 6, 23)
    await until(game, 3, 13, 19, 45)
    assert lobbies(game) == opened + 1


async def test_an_outage_at_its_time_leaves_people_a_minute_to_come(game):
    await game.alice.says("!poker settings tournament friday 20:00")
    await until(game, 3, 6, 19, 45)
    lobby = game.latest
    await until(game, 3, 6, 19, 59)
    await game.restart(minutes=3)
    for person in (game.bob, game.carol):
        await person.presses("Join", lobby)
    await game.wait(seconds=60)
    assert game.latest.headline == "**Rack 1 of 5**"


async def test_it_waits_for_a_tournament_that_has_its_channel(club):
    await club.alice.says("!poker settings tournament friday 20:00")
    await until(club, 3, 6, 19, 40)
    await club.bob.says("!poker tournament")
    await until(club, 3, 6, 19, 45)
    assert not lobbies(club)
    await club.bob.says("!poker tournament end")
    await club.wait(minutes=1)
    assert lobbies(club) == 1


async def test_a_crowd_is_called_in_batches_without_the_barred(club, monkeypatch):
    monkeypatch.setattr(pings, "MENTIONS_A_MESSAGE", 2)
    await club.alice.says("!poker settings tournament friday 20:00")
    people = [club.join(f"p{n}") for n in range(4)]
    for person in people:
        await person.says("!poker tournament remind")
    await club.moderates("bar", people[0], "Bar them")
    await until(club, 3, 6, 19, 45)
    assert club.pings == [{people[1].id, people[2].id}, {people[3].id}]


async def test_off_is_off(club):
    await club.alice.says("!poker settings tournament friday 20:00")
    assert "tournament: off" in (await club.alice.slashes("settings", tournament="off")).text
    await until(club, 3, 6, 19, 45)
    assert not lobbies(club)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("every Tues at 7.30pm", "Tuesdays at 19:30"),
        ("20h saturdays", "Saturdays at 20:00"),
        ("thurs noon", "Thursdays at 12:00"),
        ("friday", "Give a day and a time"),
        ("", "Give a day and a time"),
        ("frday 20:00", "I don't know **FRDAY**"),
        ("friday saturday 20:00", "not both"),
        ("friday 24:00", "isn't a time"),
        ("friday 20:00 <#1>", "isn't a channel"),
    ],
)
async def test_what_people_type(club, typed, shown):
    assert shown in (await club.alice.says(f"!poker settings tournament {typed}")).text


@pytest.mark.parametrize(
    ("typed", "at"),
    [
        ("friday night at 8", "20:00"),
        ("friday 7:30 evening", "19:30"),
        ("friday afternoons at 3", "15:00"),
        ("friday night at 1", "01:00"),
        ("friday evening 21:00", "21:00"),
    ],
)
async def test_the_part_of_the_day_says_which_hour_is_meant(club, typed, at):
    assert f"Fridays at {at}" in (await club.alice.says(f"!poker settings tournament {typed}")).text


async def test_a_lobby_for_later_cannot_keep_the_weekly_out(club):
    await until(club, 3, 6, 18)
    squatter = await club.bob.says("!poker tournament at 17:00")
    await club.alice.says("!poker settings tournament friday 20:00")
    await until(club, 3, 6, 19, 45)
    assert lobbies(club) == 1
    assert club.reread(squatter).text == "The tournament is called off."
    await until(club, 3, 13, 18)
    refused = await club.bob.says("!poker tournament tonight at 9")
    assert "The weekly tournament takes this channel" in refused.text
    assert "That is 19:00" in (await club.bob.says("!poker tournament tonight at 7")).text


async def test_moving_it_during_its_notice_opens_no_second_one(club):
    await club.alice.says("!poker settings tournament friday 20:00")
    other = await club.channel_without()
    await until(club, 3, 6, 19, 45)
    lobby = club.latest
    for person in (club.bob, club.carol):
        await person.presses("Join", lobby)
    moved = await club.alice.says(f"!poker settings tournament friday 20:00 {other.mention}")
    assert "already open goes ahead" in moved.text
    await until(club, 3, 6, 19, 59)
    for minute in range(12):
        await until(club, 3, 6, 20, minute)
    assert lobbies(club) == 1
    await until(club, 3, 13, 19, 45)
    assert "weekly tournament" in club.public(other)[-1].text


async def test_outside_the_chosen_channels_it_can_still_be_ended(club):
    other = await club.channel_without()
    saved = await club.alice.says(f"!poker settings channels {other.mention} tournament fri 20:00")
    assert "my commands won't work there" in saved.text
    await until(club, 3, 6, 19, 45)
    lobby = club.latest
    await club.alice.presses("End it", await club.alice.presses("End", lobby))
    assert club.reread(lobby).text == "The tournament is called off."


async def test_it_says_once_that_it_waits_for_a_long_tournament_and_then_opens(club):
    await club.alice.says("!poker settings tournament friday 20:00")
    await until(club, 3, 6, 19, 40)
    await club.start_tournament([club.bob, club.carol], "14 racks 300 seconds plain")
    while "wins the tournament" not in (last := club.latest).text:
        rack = next(said for said in reversed(club.public()) if "Play" in said.buttons)
        await club.wait(seconds=280)
        for person, word in ((club.bob, "apple"), (club.carol, "least")):
            await person.plays(word, rack)
        if "Standings" in club.latest.text:
            await club.wait(seconds=15)
    assert club.now > datetime(2026, 3, 6, 20, 45, tzinfo=UTC)
    assert sum("will open here as soon as" in said.text for said in club.public()) == 1
    assert "takes this channel" in (await club.bob.presses("Play again", last)).text
    await club.wait(minutes=1)
    assert lobbies(club) == 1
