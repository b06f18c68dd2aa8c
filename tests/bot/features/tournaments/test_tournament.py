"""A tournament from its lobby to its podium. The known rack scores PEEPS 100 and LEAST 51."""

import json
import re
from datetime import timedelta

import pytest

from bot.features.tournaments.rules.tournament import Tournament
from tests.club import open_club

pytestmark = pytest.mark.usefixtures("rack")


def standings(said):
    return re.findall(r"^\d+\w\w \*\*.*", said.text, re.M)


async def test_three_racks_add_up_with_twists_in_turn_and_end_on_a_podium(game):
    alice, bob, carol = people = game.alice, game.bob, game.carol
    rack = await game.start_tournament(people, "3 racks")
    assert rack.headline == "**Rack 1 of 3**"
    assert "### A E E L N O P P R S T T" in rack.text
    first = await game.play_rack({alice: "peeps", bob: "apple", carol: "least"})
    assert first.text.splitlines()[:3] == [
        "**Rack 1 of 3**",
        "-# A E E L N O P P R S T T",
        "**PEEPS** 100 · alice",
    ]
    assert standings(first) == ["1st **alice** · 100", "2nd **bob** · 77", "3rd **carol** · 51"]
    assert not game.reread(rack).buttons

    await game.wait(seconds=14)
    assert game.latest == first
    await game.wait(seconds=1)
    assert "Lowball" in game.latest.text
    second = await game.play_rack({alice: "peeps", bob: "least", carol: "sport"})
    assert "the worst hand wins, and A is high.\n**SPORT** 100 · carol" in second.text
    assert standings(second) == [
        "1st **carol** · 151 ▲2",
        "2nd **bob** · 125",
        "3rd **alice** · 100 ▼2",
    ]
    own = await alice.presses("My place", second)
    assert own.private
    assert own.text.startswith("You are **3rd** of 3, with 100 points. ▼2\nRack 1: **PEEPS**, 100")

    await game.wait(seconds=15)
    assert "Key tile" in game.latest.text
    last = await game.play_rack({alice: "least", bob: "trees", carol: "stone"})
    assert last.headline == "**bob** wins the tournament!"
    assert "Nobody found **PEEPS**, for 100." in last.text
    assert last.files[0].description.startswith("A podium. 1st bob: 205 points; 2nd carol: 165")
    assert "Tournaments: won 1 of 1" in (await bob.says("!poker stats")).text
    assert "Tournaments: 1 played, 3rd at best" in (await alice.says("!poker stats")).text


async def test_equal_totals_go_to_the_quicker_player(club):
    last = await club.tournament({club.carol: "steal", club.alice: "least", club.bob: "steal"})
    assert standings(last) == ["1st **carol** · 51", "2nd **alice** · 51", "3rd **bob** · 51"]
    assert "Equal totals go to the quicker player." in last.text


async def test_plain_has_no_twists(club):
    await club.start_tournament([club.alice, club.bob], "plain")
    for _ in range(3):
        assert not re.search("Lowball|Key", club.latest.text)
        await club.play_rack({club.alice: "apple", club.bob: "least"})
        await club.wait(seconds=15)


async def test_one_clock_closes_the_rack_and_a_late_word_lands_nowhere(game):
    rack = await game.start_tournament([game.alice, game.bob], "2 racks 30 seconds")
    await game.alice.plays("apple", rack)
    forms = [await game.bob.opens_form(rack, "Play") for _ in range(2)]
    await game.wait(seconds=31)
    assert "has closed" in (await game.bob.submits("peeps", forms[0])).text
    await game.wait(seconds=1)
    assert standings(game.latest) == ["1st **alice** · 77"]
    await game.wait(seconds=15)
    assert game.latest.headline == "**Rack 2 of 2**"
    assert "has closed" in (await game.bob.submits("sport", forms[1])).text


async def test_a_refused_word_may_be_tried_again_and_an_accepted_one_stands(club):
    rack = await club.start_tournament([club.alice, club.bob])
    spare = await club.alice.opens_form(rack, "Play")
    refused = await club.alice.plays("zebra", rack)
    assert (refused.private, club.reread(rack).text) == (True, rack.text)
    assert "**ZEBRA** needs one Z" in refused.text
    assert "**APPLE** is locked in" in (await club.alice.enters("a p p l e", on=refused)).text
    for again in (await club.alice.submits("peeps", spare), await club.alice.presses("Play", rack)):
        assert "already played **APPLE**" in again.text


async def test_people_join_late_and_drop_out_and_come_back(game):
    alice, bob, carol = game.alice, game.bob, game.carol
    await game.start_tournament([alice, bob], "4 racks plain")
    first = await game.play_rack({alice: "least", bob: "apple"})
    assert "You're in" in (await carol.presses("Join", await carol.presses("My place", first))).text
    left = await bob.presses("Drop out", await bob.presses("My place", first))
    assert "points stand" in left.text
    await game.wait(seconds=15)
    second = await game.play_rack({alice: "stone", carol: "peeps"})
    assert standings(second) == [
        "1st **carol** · 100",
        "2nd **bob** · 77 ▼1",
        "3rd **alice** · 59 ▼1",
    ]
    await game.wait(seconds=15)
    third = await game.play_rack({bob: "peeps", alice: "stone", carol: "stone"})
    assert standings(third)[0] == "1st **bob** · 177 ▲1"


async def test_the_last_player_who_is_waited_for_closes_the_rack_by_leaving(club):
    await club.start_tournament([club.alice, club.bob, club.carol], "1")
    await club.play_rack({club.alice: "least", club.bob: "apple"})
    await club.carol.says("!poker tournament leave")
    assert club.latest.headline == "**bob** wins the tournament!"


async def test_nobody_waits_for_a_player_who_has_missed_two_racks(club):
    await club.start_tournament([club.alice, club.bob, club.carol], "plain")
    words = {club.alice: "least", club.bob: "apple"}
    for _ in range(2):
        assert "Play" in (await club.play_rack(words)).buttons
        await club.wait(seconds=62)
        await club.wait(seconds=15)
    assert "Standings" in (await club.play_rack(words)).text


async def test_one_that_everybody_walks_away_from_ends_and_frees_its_channel(club):
    await club.start_tournament([club.alice, club.bob], "20 racks")
    await club.play_rack({club.alice: "least", club.bob: "apple"})
    for seconds in (15, 62, 15, 62):
        await club.wait(seconds=seconds)
    assert club.latest.headline == "**bob** wins the tournament!"
    assert "ended after 3 of its 20 racks" in club.latest.text
    assert "Join" in (await club.carol.says("!poker tournament")).buttons


async def test_one_word_alone_makes_no_champion(club):
    await club.start_tournament([club.alice, club.bob], "1")
    await club.play_rack({club.alice: "least"})
    await club.wait(seconds=62)
    assert "no champion" in club.latest.text
    assert "Tournaments" not in (await club.alice.says("!poker stats")).text


async def test_the_lobby_needs_two_and_its_host_unless_the_host_is_away(club):
    lobby = await club.bob.says("!poker tournament")
    assert "takes two" in (await club.bob.presses("Start", lobby)).text
    assert "Only the host" in (await club.carol.presses("Start", lobby)).text
    assert "**2 players:** bob, carol" in (await club.carol.presses("Join", lobby)).text
    assert (await club.carol.presses("Join", lobby)).private
    assert "The host can start now" in (await club.carol.presses("Start", lobby)).text
    await club.wait(minutes=5)
    await club.carol.presses("Start", lobby)
    assert club.latest.headline == "**Rack 1 of 5**"


async def test_a_host_who_leaves_hands_over_and_the_last_to_leave_closes_it(club):
    lobby = await club.bob.says("!poker tournament")
    await club.carol.says("!poker tournament join")
    await club.wait(seconds=3)
    assert "bob, carol" in club.reread(lobby).text
    assert (await club.bob.presses("Leave", lobby)).headline.startswith("**carol** opens")
    assert "aren't in" in (await club.bob.presses("Leave", lobby)).text
    await club.carol.presses("Leave", lobby)
    assert club.reread(lobby).text == "The tournament is called off."


async def test_a_lobby_lapses_without_a_new_message(club):
    lobby = await club.bob.says("!poker tournament")
    await club.wait(minutes=30)
    assert club.latest.message.id == lobby.message.id
    assert "lapsed" in club.latest.text
    assert not club.latest.buttons


async def test_one_runs_in_each_channel(game):
    other = await game.elsewhere()
    await game.start_tournament([game.bob, game.carol])
    again = await game.alice.says("!poker tournament 3 racks")
    assert again.headline.startswith("This channel already has a tournament.")
    assert (await game.alice.opens_form(again, "Play")).modal
    second = game.server.create_text_channel("more")
    assert "Join" in (await game.alice.says("!poker tournament", second)).buttons
    last = await other.tournament({other.bob: "least", other.carol: "apple"})
    assert last.headline == "**carol** wins the tournament!"


@pytest.mark.parametrize("ender", ["alice", "bob"])
async def test_a_manager_or_the_host_ends_it_with_the_standings_so_far(club, ender):
    await club.start_tournament([club.bob, club.carol])
    result = await club.play_rack({club.bob: "least", club.carol: "apple"})
    assert "Only the host" in (await club.carol.says("!poker tournament end")).text
    assert "End tournament" not in (await club.carol.presses("My place", result)).buttons
    await club.wait(seconds=15)
    rack, person = club.latest, getattr(club, ender)
    question = await person.presses("End tournament", await person.presses("My place", result))
    assert "all 2 players" in question.text
    await person.presses("End it", question)
    assert club.latest.headline == "**carol** wins the tournament!"
    assert "no season points" in club.latest.text
    assert not club.reread(rack).buttons


async def test_play_again_opens_one_like_it_and_a_second_press_joins_that(club):
    last = await club.tournament({club.alice: "least", club.bob: "apple"})
    lobby = await club.bob.presses("Play again", last)
    assert "1 rack, of 60 seconds." in lobby.text
    await club.carol.presses("Play again", last)
    await club.wait(seconds=3)
    assert "bob, carol" in club.reread(lobby).text


async def test_a_set_time_is_the_servers_and_its_players_are_called_a_minute_before(game):
    await game.alice.says("!poker settings timezone Europe/Paris")
    await game.carol.says("!poker preferences pings off")
    lobby = await game.alice.says("!poker tournament at 8pm")
    starts = game.now.replace(hour=19, minute=0, second=0, microsecond=0)
    assert f"<t:{int(starts.timestamp())}:t>" in lobby.text
    assert "20:00 in this server's time zone, `Europe/Paris`" in lobby.text
    for person in (game.bob, game.carol):
        await person.presses("Join", lobby)
    game.now = starts - timedelta(seconds=60)
    await game.wait()
    assert game.pings == [{game.alice.id, game.bob.id}]
    await game.wait(seconds=60)
    assert game.latest.headline == "**Rack 1 of 5**"


async def test_the_last_place_is_the_last(club, monkeypatch):
    monkeypatch.setattr(Tournament, "most_players", 2)
    rack = await club.start_tournament([club.alice, club.bob])
    assert "full, at 2 players" in (await club.carol.presses("Play", rack)).text


async def test_a_rack_that_a_restart_spoiled_is_dealt_again_and_earlier_ones_stand(game):
    await game.start_tournament([game.alice, game.bob], "2 racks plain")
    await game.play_rack({game.alice: "least", game.bob: "apple"})
    await game.restart(minutes=4)
    spoiled = game.latest
    await game.alice.plays("peeps", spoiled)
    stale = await game.bob.opens_form(spoiled, "Play")
    await game.restart(minutes=5)
    assert "My outage spoiled this rack" in game.latest.text
    assert game.latest.headline == "**Rack 2 of 2**"
    assert "dealt another" in (await game.bob.submits("peeps", stale)).text
    last = await game.play_rack({game.alice: "stone", game.bob: "stone"})
    assert standings(last) == ["1st **bob** · 85", "2nd **alice** · 59"]


async def test_a_rack_that_everyone_plays_after_a_restart_stands(game):
    rack = await game.start_tournament([game.alice, game.bob], "1")
    await game.alice.plays("peeps", rack)
    await game.restart(seconds=5)
    await game.bob.plays("least", rack)
    assert game.latest.headline == "**alice** wins the tournament!"


async def test_a_rack_costs_three_requests_however_many_play_and_long_names_fit(club):
    people = [club.join(f"{n:02}" + "_*" * 15) for n in range(14)]
    await club.start_tournament(people, "2 racks plain")
    words = ["peeps", "apple", "least"] * 5
    await club.play_rack(dict(zip(people, words, strict=False)))
    before = len(club.env.http_requests)
    await club.wait(seconds=15)
    last = await club.play_rack(dict(zip(people, words, strict=False)))
    assert sum(r.path.startswith("/channels") for r in club.env.http_requests[before:]) == 3
    assert len(standings(last)) == 10
    assert "and 2 others" in last.text
    assert "It counts for this month's season" in last.text


async def test_forgetting_takes_a_player_out_and_the_rest_close_up(game):
    alice, bob, carol = people = game.alice, game.bob, game.carol
    await game.start_tournament(people, "2 racks plain")
    await game.play_rack({alice: "peeps", bob: "apple", carol: "least"})
    data = json.loads(await (await alice.slashes("export")).files[0].read())
    assert [(row["word"], row["score"]) for row in data["tournament_words"]] == [("PEEPS", 100)]
    await game.wait(seconds=15)
    await game.play_rack({bob: "stone", carol: "stone"})
    await alice.is_forgotten()
    await game.wait()
    assert standings(game.latest) == ["1st **bob** · 85", "2nd **carol** · 59"]
    assert not re.search(f"alice|{alice.id}", await game.dump())


async def test_a_reset_erases_finished_ones_and_spares_one_under_way(game):
    old = await game.tournament({game.alice: "peeps", game.bob: "apple"})
    await game.start_tournament([game.alice, game.bob], "1")
    await game.alice.presses("Reset the boards", await game.alice.slashes("settings", reset=True))
    assert "no longer have" in (await game.alice.presses("My place", old)).text
    assert "PEEPS" not in await game.dump(own_records=False)
    await game.play_rack({game.alice: "least", game.bob: "trees"})
    assert "won 1 of 1" in (await game.bob.says("!poker stats")).text


async def test_without_leaderboards_it_is_played_and_then_dropped():
    async with open_club(leaderboards=False) as club:
        people = [club.alice, club.bob, club.carol, club.join("dave")]
        last = await club.tournament(dict.fromkeys(people, "apple"))
        assert last.headline == "**alice** wins the tournament!"
        assert "season" not in last.text
        await club.wait(hours=2)
        assert "alice" not in await club.dump()


async def test_it_needs_a_server_and_a_channel_to_post_in(club):
    assert "belongs to a server" in (await club.alice.whispers("!poker tournament")).text
    shut = await club.channel_without("send_messages")
    assert "needs me to post" in (await club.alice.slashes("tournament", shut)).text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("", "5 racks, 60 seconds each. Twists take turns.\n"),
        ("3 racks 45 seconds plain", "3 racks, 45 seconds each.\n"),
        ("45s, three rounds", "3 racks, 45 seconds each."),
        ("20 300", "20 racks, 300 seconds each."),
        ("2 minutes per rack, no twists", "5 racks, 120 seconds each.\n"),
        ("racks: 7 seconds: 30", "7 racks, 30 seconds each."),
        ("start 10 racks at 20h30", "That is 20:30"),
        ("20:00 3", "3 racks, 60"),
        ("at 8", "That is 08:00"),
        ("tonight at 12:15 AM", "That is 00:15"),
        ("0 racks", "1 to 20 racks, not 0."),
        ("21", "1 to 20 racks, not 21."),
        ("10 seconds", "30 to 300 seconds, not 10."),
        ("6 minutes", "30 to 300 seconds, not 360."),
        ("-3 racks", "-3** here"),
        ("3 4", "not both"),
        ("at 25:00", "00** isn't a time"),
        ("at 20:5", "isn't a time"),
        ("in 10 minutes", "isn't a time"),
        ("at 19:00 at 20:00", "not both"),
        ("friday 20:00", "settings tournament friday 20:00"),
        ("lowball", "**Lowball:** the worst hand wins."),
        ("turbo", "I don't know **TURBO**"),
        ("12 players", "I don't know **PLAYERS**"),
        ("<@1>", "name nobody"),
        ("drop out", "has no tournament"),
    ],
)
async def test_what_people_type(club, typed, shown):
    assert shown in (await club.alice.says(f"!poker tournament {typed}")).text


async def test_the_slash_fields(club):
    assert "isn't a time" in (await club.alice.slashes("tournament", at="soon")).text
    assert "not 0" in (await club.alice.slashes("tournament", racks=0)).text
    lobby = await club.alice.slashes("tournament", racks=2, seconds=90, plain=True, at="2000")
    assert "2 racks, 90 seconds each.\n" in lobby.text
    assert "That is 20:00" in lobby.text
    assert (await club.bob.slashes("tournament", action="join")).private
    await club.alice.slashes("tournament", action="start")
    assert club.latest.headline == "**Rack 1 of 2**"


@pytest.mark.parametrize(("host", "paid"), [(0, ["bob", "carol"]), (3, ["alice", "bob", "carol"])])
async def test_a_host_gains_nothing_by_ending_it_late(club, host, paid):
    people = [club.alice, club.bob, club.carol, club.join("dave")]
    await club.start_tournament([people[host], *people[:host], *people[host + 1 :]], "2 racks")
    await club.play_rack(dict(zip(people, ("peeps", "apple", "least", "stone"), strict=True)))
    question = await people[host].says("!poker tournament stop")
    assert "only the others can earn" in question.text
    await people[host].presses("End it", question)
    await club.wait(seconds=6)
    assert [line.split("**")[1] for line in await club.bob.reads("month")] == paid


async def test_one_that_an_outage_made_lapse_does_not_blame_its_players(game):
    lobby = await game.alice.says("!poker tournament at 13:00")
    await game.bob.presses("Join", lobby)
    await game.restart(hours=2)
    await game.wait(seconds=30)
    assert "I was down at its time" in game.reread(lobby).text


async def test_a_place_can_be_asked_for_by_typing(club):
    assert "`!poker tournament`" in (await club.bob.says("!poker start a tournament")).text
    await club.start_tournament([club.alice, club.bob], "2 racks")
    await club.play_rack({club.alice: "peeps", club.bob: "apple"})
    assert "**2nd** of 2" in (await club.bob.says("!poker tournament standings")).text


async def test_a_restart_early_in_a_long_rack_spoils_it_too(game):
    await game.start_tournament([game.alice, game.bob], "2 racks 300 seconds")
    await game.play_rack({game.alice: "peeps"})
    await game.restart(seconds=10)
    for _ in range(10):
        await game.wait(seconds=30)
    assert "My outage spoiled this rack" in game.latest.text


async def test_nobody_sees_a_rack_before_its_deal_is_stored(club):
    await club.start_tournament([club.alice, club.bob], "2 racks")
    with_play = await club.alice.says("!poker tournament standings")
    await club.play_rack({club.alice: "apple", club.bob: "least"})
    club.now += timedelta(seconds=16)  # The scheduler has not run.
    assert "The next rack comes" in (await club.alice.presses("Play", with_play)).text


async def test_words_of_a_rack_that_was_never_scored_win_nothing_on_the_word_board(club):
    await club.start_tournament([club.alice, club.bob, club.carol], "2 racks plain")
    await club.play_rack({club.alice: "peeps", club.bob: "apple", club.carol: "least"})
    await club.wait(seconds=15)
    await club.play_rack({club.alice: "stone", club.bob: "peeps"})
    await club.alice.presses("End it", await club.alice.says("!poker tournament end"))
    assert await club.bob.reads("words") == []


async def test_the_word_of_somebody_who_has_dropped_out_stays_secret_after_a_restart(game):
    rack = await game.start_tournament([game.alice, game.bob, game.carol])
    await game.bob.presses("Play", rack)
    await game.bob.says("!poker tournament leave")
    await game.restart(seconds=1)
    assert "PEEPS" not in (await game.bob.says("!poker peeps apple")).text


async def test_those_who_left_the_lobby_are_not_listed_and_are_last_in_line_to_host(game):
    bob, carol, dave = game.bob, game.carol, game.join("dave")
    lobby = await bob.says("!poker tournament")
    for person, label in zip((carol, dave, bob, bob, carol), "JJLJL", strict=True):
        await game.wait(seconds=2)
        await person.presses({"J": "Join", "L": "Leave"}[label], lobby)
    assert game.reread(lobby).headline.startswith("**dave** opens")
    assert "Tournament · bob and dave" in (await game.moderates("cancel")).text


async def test_resetting_a_player_erases_their_words_in_one_that_did_not_count(game):
    await game.start_tournament([game.alice, game.bob])
    await game.play_rack({game.alice: "apple", game.bob: "peeps"})
    await game.alice.presses("End it", await game.alice.says("!poker tournament end"))
    question = await game.moderates("reset", game.bob)
    await game.alice.presses(next(iter(question.buttons)), question)
    assert re.findall("PEEPS|APPLE", await game.dump(own_records=False)) == ["APPLE"]


async def test_a_closed_rack_is_not_posted_again_and_its_deletion_ends_nothing(club):
    rack = await club.start_tournament([club.alice, club.bob], "2 racks")
    standings = await club.play_rack({club.alice: "apple", club.bob: "least"})
    await rack.message.delete()
    await club.wait()
    assert club.latest == standings
    await club.wait(seconds=15)
    assert club.latest.headline == "**Rack 2 of 2**"


async def test_standings_after_the_final_are_the_final_standings(game):
    final = await game.tournament({game.alice: "apple", game.bob: "least"})
    await game.restart(hours=1)
    assert (await game.carol.says("!poker tournament standings")).text == final.text
    elsewhere = game.server.create_text_channel("other")
    assert "no tournament" in (await game.carol.says("!poker tournament standings", elsewhere)).text
    await game.moderates("void", None, "1", "Void it")
    assert "Final" not in (await game.carol.says("!poker tournament standings")).text
