import json
import re
from datetime import timedelta

import pytest

from bot.messaging.markup import Usage
from bot.messaging.people import Person, Place
from bot.messaging.request import Request

pytestmark = pytest.mark.usefixtures("rack")

BOARDS = ("players", "week", "month", "daily", "holdem")


async def records(club):
    """Return all that the boards and the three players' records show."""
    boards = [await club.alice.reads(each) for each in BOARDS]
    stats = [await each.says("!poker stats") for each in (club.alice, club.bob, club.carol)]
    # What comes before the rating is a player's own record, which no server changes.
    here = [each.text.split("\n\n")[-1].splitlines() for each in stats]
    return boards, ["\n".join(sorted(x for x in each if "Best rated" not in x)) for each in here]


async def holdem(club):
    """Play a game that Bob wins against Alice."""
    lobby = await club.alice.says("!poker holdem 1")
    await club.bob.presses("Join", lobby)
    await club.alice.presses("Start", lobby)
    await club.alice.presses("Fold", club.latest)
    await club.wait(seconds=30)


async def test_it_is_for_managers_in_private_and_its_buttons_are_the_askers(club):
    assert "Manage Server" in (await club.bob.says(f"!poker mod bar {club.carol.mention}")).text
    assert "belongs to a server" in (await club.alice.whispers("!poker mod log")).text
    prompt = await club.alice.says(f"!poker mod bar {club.carol.mention}")
    assert "carol" not in prompt.text
    assert "belongs to whoever asked" in (await club.bob.presses("Continue", prompt)).text
    question = await club.alice.presses("Continue", prompt)
    assert question.private
    assert club.carol.mention in question.text
    assert "Nothing was changed" in (await club.alice.presses("Cancel", question)).text
    assert "Play" in (await club.carol.says("!poker solo")).buttons


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("", "`unbar @x`"),
        ("bar", "Say whom"),
        ("bar bob", "can't tell who"),
        ("kick {bob}", "I don't know **KICK**"),
        ("bar unbar {bob}", "not both"),
        ("bar {bob} {carol}", "one player at a time"),
        ("bar {bot}", "Bots have no records"),
        ("ban {bob} for cheating", "**CHEATING** as talk"),
        ("{bob} review", "press the button"),
        ("unbar 123456789012345678", "press the button"),
        ("unbar 9999999999999999999", "can't tell who"),
    ],
)
async def test_what_people_type(club, typed, shown):
    text = typed.format(bob=club.bob.mention, carol=club.carol.mention, bot=club.bot.user.mention)
    assert shown in (await club.alice.says(f"!poker mod {text}")).text


async def test_a_review_sets_a_player_beside_the_others(game):
    for rival, word in ((game.alice, "least"), (game.alice, "peeps"), (game.carol, "elate")):
        offer = await game.bob.says(f"!poker duel {rival.mention}")
        for person, played, seconds in ((game.bob, "peeps", 4), (rival, word, 70)):
            panel = await person.presses("Play", offer)
            game.now += timedelta(seconds=seconds)
            await person.enters(played, on=panel)
    await game.tournament({game.bob: "peeps", game.carol: "least"})
    await game.bob.solves_the_daily()
    review = await game.moderates("review", game.bob)
    assert review.private
    assert (
        "**Rated rounds:** 3 words\nMedian time 4 s (70 s)\n"
        "Best word 100% (33%) · rare words 0% (33%)"
    ) in review.text
    assert "**First tries at the daily:** 1 word\nBest word 100% ·" in review.text
    assert "**Tournament racks:** 1 word\nMedian time 1 s (2 s)\nBest word 100% (0%)" in review.text
    assert "4 games for two: " in review.text
    assert "-# 1st bob PEEPS · 2nd carol" in review.text
    assert not re.search("(?i)cheat|suspic", review.text)


async def test_a_bar_shuts_every_game_and_hides_every_line_until_it_is_lifted(game):
    await game.duel(between=(game.bob, game.alice))
    await holdem(game)
    for person in (game.bob, game.carol):
        await person.solves_the_daily()
    before = await records(game)
    table = await game.carol.says("!poker table")
    lobby = await game.carol.says("!poker tournament")
    assert "**bob** is barred" in (await game.moderates("bar", game.bob, "Bar them")).text
    assert "already" in (await game.moderates("bar", game.bob, "Bar them")).text
    await game.restart()

    for name in ("solo", "daily", "duel", "table", "holdem", "tournament"):
        assert "barred you" in (await game.bob.says(f"!poker {name}")).text
    for label, said in (("Play", table), ("Join", lobby)):
        assert "barred you" in (await game.bob.presses(label, said)).text
    assert "can't play in" in (await game.carol.says(f"!poker duel {game.bob.mention}")).text
    assert "wins" in (await game.bob.says("!poker woooo ggegg")).text
    boards, stats = await records(game)
    assert [len(each) for each in boards] == [1] * len(BOARDS)
    assert all(line.startswith("1st") and "bob" not in line for (line,) in boards)
    assert "1st here" in stats[0]
    assert "isn't on this server's boards" in stats[1]
    assert "aren't on this board" in (await game.bob.says("!poker top")).text

    assert "may play here again" in (await game.moderates("unbar", game.bob)).text
    assert "isn't barred" in (await game.moderates("unbar", game.bob)).text
    assert await records(game) == before


async def test_a_bar_takes_them_out_of_open_games(game):
    offer = await game.bob.says(f"!poker duel {game.carol.mention}")
    await game.bob.plays("peeps", offer)
    panel = await game.carol.presses("Play", offer)
    rack = await game.start_tournament([game.bob, game.alice, game.carol], "1")
    await game.bob.plays("peeps", rack)
    question = await game.moderates("bar", game.bob)
    assert "forfeit 2 open games" in question.text
    await game.alice.presses("Bar them", question)
    await game.carol.enters("least", on=panel)
    assert game.latest.headline.startswith("**LEAST** wins")
    await game.alice.plays("apple", rack)
    await game.carol.plays("least", rack)
    assert game.latest.headline == "**alice** wins the tournament!"
    assert "bob" not in game.latest.text


async def test_a_bar_outlasts_forget_as_a_hash(game):
    await game.duel()
    await game.moderates("bar", game.bob, "Bar them")
    data = json.loads(await (await game.bob.slashes("export")).files[0].read())
    assert data["bars"] == [{"server_id": str(game.server.id)}]
    assert str(game.alice.id) not in str(data["moderation_of_you"])
    await game.bob.is_forgotten()
    await game.restart()
    assert not re.search(f"bob|{game.bob.id}", await game.dump())
    assert "barred you" in (await game.bob.says("!poker solo")).text
    assert "barred a former player" in (await game.moderates("log")).text
    await game.moderates("unbar", game.bob)
    assert "Play" in (await game.bob.says("!poker solo")).buttons


async def test_voiding_the_latest_games_of_each_kind_leaves_the_records_as_they_were(game):
    await game.duel()
    await game.duel("least", "apple", (game.bob, game.carol))
    await holdem(game)
    before = await records(game)
    await game.duel("least", "peeps")
    offer = await game.alice.says("!poker table 3")
    for person, word in ((game.alice, "stone"), (game.bob, "peeps"), (game.carol, "least")):
        await person.plays(word, offer)
    await holdem(game)
    await game.tournament({game.bob: "peeps", game.carol: "least"})
    question = await game.moderates("void", None, "3")
    assert "gave or cost bob, carol and alice" in question.text
    await game.moderates("void", None, *["1", "Void it"] * 4)
    assert await records(game) == before


async def test_voiding_an_earlier_game_gives_back_its_change_and_keeps_the_later_ones(game):
    reveals = [await game.duel(*words) for words in (("least", "peeps"), ("apple", "least"))]
    await game.duel("least", "apple")
    ratings = [re.findall(r"\*\*alice\*\*.* (\d+) \((.\d+)\)", each.text)[0] for each in reveals]
    latest = int(re.search(r"\*\*alice\*\*.* (\d+) \(", game.latest.text)[1])
    await game.moderates("void", game.bob, "3", "Void it")
    record = await game.alice.says("!poker stats")
    assert f"Rated **{latest + int(ratings[0][1][1:])}**" in record.text
    assert "against bob: 1 won, 1 lost" in record.text
    assert "Best rated hand: APPLE" in (await game.bob.says("!poker stats")).text
    # His second win of the week counts, now that the first is gone.
    assert "1st **bob** · 2 points" in await game.alice.reads("month")


async def test_a_game_is_voided_once_and_only_while_its_season_is_recent(club):
    await club.duel()
    await club.duel()
    one, same, old = [await club.moderates("void", None, number) for number in "112"]
    await club.alice.presses("Void it", one)
    assert "voided already" in (await club.alice.presses("Void it", same)).text
    assert "1 won, 0 lost" in (await club.alice.says("!poker stats")).text
    await club.wait(days=60)
    assert "no rated game" in (await club.moderates("void")).text
    assert "this month's games and last month's" in (await club.alice.presses("Void it", old)).text


async def test_a_reset_is_for_one_player_and_a_later_void_leaves_their_fresh_start_alone(game):
    await game.duel(between=(game.bob, game.alice))
    await game.duel(between=(game.carol, game.alice))
    await holdem(game)
    await game.bob.solves_the_daily()
    await game.tournament({game.bob: "peeps", game.carol: "least"})
    question = await game.moderates("reset", game.bob)
    assert "**bob**" in question.text
    await game.alice.presses("Reset them", question)
    boards, stats = await records(game)
    assert "bob" not in str((boards, stats[0], stats[2]))
    assert "0 won, 2 lost" in stats[0]
    assert not re.search("Rated|Tournaments|Hold'em|season", stats[1])

    await game.duel(between=(game.bob, game.carol))
    fresh = await game.bob.says("!poker stats")
    assert "Record: 1 won, 0 lost" in fresh.text
    await game.moderates("void", game.alice, "3", "Void it")
    assert (await game.bob.says("!poker stats")).text.splitlines()[1:] == fresh.text.splitlines()[
        1:
    ]
    assert "0 won, 1 lost" in (await game.alice.says("!poker stats")).text


async def test_cancel_ends_any_open_game_with_no_result_and_tells_its_channel(game):
    offer = await game.bob.says(f"!poker duel {game.carol.mention}")
    await game.bob.plays("peeps", offer)
    lobby = await game.bob.says("!poker holdem")
    await game.carol.presses("Join", lobby)
    await game.bob.presses("Start", lobby)
    await game.start_tournament([game.bob, game.carol])
    await game.play_rack({game.bob: "peeps", game.carol: "least"})
    assert "ends it for bob and carol" in (await game.moderates("cancel", None, "1")).text
    last = await game.moderates("cancel", game.bob, *["1", "End the game"] * 3)
    assert "no open game" in last.text
    await game.wait(minutes=5)
    assert sum("A moderator has cancelled" in post for post in game.posted_texts) == 3
    assert not game.reread(offer).buttons
    assert not any((await records(game))[0])


async def test_the_log_has_each_deed_and_outlasts_a_reset(game):
    await game.duel()
    await game.moderates("void", None, "1", "Void it")
    voided = r"voided a game\n-# Duel · <t:\d+:R>\n-# 1st alice APPLE · 2nd bob LEAST"
    assert re.search(voided, (await game.moderates("log")).text)
    await game.duel()
    await game.bob.says("!poker table")
    await game.moderates("cancel", None, "1", "End the game")
    await game.moderates("bar", game.bob, "Bar them")
    await game.moderates("unbar", game.bob)
    await game.moderates("reset", game.bob, "Reset them")
    await game.alice.presses("Reset the boards", await game.alice.slashes("settings", reset=True))
    log = await game.moderates("log")
    assert re.findall(r"\*\*alice\*\* (.*)", log.text) == [
        "reset the server's boards",
        *(f"{action} **bob**" for action in ("reset", "unbarred", "barred")),
        "cancelled a game",
    ]
    assert "voided a game" in (await game.alice.presses("Older", log)).text


async def test_a_review_is_logged_once_however_often_it_is_reopened(club):
    await club.duel()
    for player in (club.bob, club.bob, club.alice):
        await club.moderates("review", player)
    log = (await club.moderates("log")).text
    assert re.findall(r"reviewed \*\*(\w+)", log) == ["alice", "bob"]


async def test_a_finished_game_shows_its_words_and_an_open_one_does_not(game):
    await game.tournament({game.bob: "least", game.carol: "peeps", game.alice: "apple"})
    result = "1st carol PEEPS · 2nd alice APPLE · 3rd bob LEAST"
    assert result in (await game.moderates("void")).text
    assert result in (await game.moderates("void", None, "1")).text
    await game.bob.plays("sleet", await game.bob.says("!poker table"))
    for labels in ((), ("1",)):
        assert "SLEET" not in (await game.moderates("cancel", None, *labels)).text


async def test_nothing_reaches_into_another_server(game):
    other = await game.elsewhere()
    await other.duel(between=(other.bob, other.alice))
    await other.bob.solves_the_daily()
    await other.tournament({other.bob: "peeps", other.carol: "least"})
    offer = await other.bob.says("!poker table")
    await other.bob.says("!poker tournament")
    before = await records(other)
    ids = [
        button.split(":")[1]
        for action in ("void", "cancel")
        for button in (await other.moderates(action)).buttons.values()
    ]
    assert len(ids) == 4

    assert "no play here" in (await game.moderates("review", game.bob)).text
    assert "no rated game" in (await game.moderates("void", game.bob)).text
    assert "no open game" in (await game.moderates("cancel")).text
    place = Place(game.channel.id, game.server.id)
    request = Request(
        1,
        Person(game.alice.id, "alice"),
        place,
        game.now,
        Usage("!poker"),
        can_manage=lambda: True,
    )
    for game_id in ids:
        for action in ("void", "cancel"):
            button = f"mod-{action}-now:{game_id}:0:{game.alice.id}"
            assert (await game.bot.app.dispatcher.action(request, button)).refuses
    await game.moderates("bar", game.bob, "Bar them")
    await game.moderates("reset", game.bob, "Reset them")
    assert await records(other) == before
    assert "Enter word" in (await other.bob.presses("Play", offer)).buttons
    assert "No moderator" in (await other.moderates("log")).text


async def test_pressing_play_again_does_not_undo_a_reset_of_the_daily(game):
    other = await game.elsewhere()
    await game.bob.solves_the_daily()
    await game.moderates("reset", game.bob, "Reset them")
    for each in (game, other):
        await each.bob.presses("Play", await each.bob.says("!poker daily"))
    assert await game.alice.reads("daily") == await game.alice.reads("month") == []
    assert len(await other.alice.reads("daily")) == 1
    await game.wait(days=1)
    await game.bob.solves_the_daily()
    assert len(await game.alice.reads("daily")) == 1


async def test_the_barred_are_listed_and_the_forgotten_among_them_counted(club):
    assert (await club.moderates("bars")).text == "Nobody is barred here."
    for person in (club.bob, club.carol):
        await club.moderates("bar", person, "Bar them")
    await club.carol.is_forgotten()
    listed = await club.moderates("bars")
    assert listed.text == f"Barred here: {club.bob.mention} and 1 former player."
    assert (await (await club.elsewhere()).moderates("bars")).text == "Nobody is barred here."


async def test_nobody_is_fourth_of_three_after_a_reset(club):
    dave = club.join("dave")
    words = {club.bob: "peeps", club.carol: "apple", club.alice: "least", dave: "stone"}
    last = await club.tournament(words)
    await club.moderates("reset", club.bob, "Reset them")
    assert "**4th** of 4" in (await dave.presses("My place", last)).text


async def test_barring_a_seated_player_leaves_the_table_open_and_says_that_they_forfeited(game):
    mallory = game.join("mallory")
    offer = await game.bob.says("!poker table 4")
    await game.bob.plays("least", offer)
    rack = await mallory.presses("Play", offer)
    await game.moderates("bar", mallory, "Bar them")
    await game.wait(seconds=5)
    assert "Forfeited: mallory" in game.reread(offer).text
    await game.moderates("unbar", mallory)
    assert "You forfeited" in (await mallory.presses("Enter word", rack)).text
    assert "You forfeited" in (await mallory.presses("Play", offer)).text
    await game.carol.plays("apple", offer)
    await game.alice.plays("peeps", offer)
    assert "4th **mallory** · forfeited" in game.latest.text
    assert "in time" not in game.latest.text


async def test_an_old_continue_button_lifts_no_later_bar(club):
    await club.moderates("bar", club.bob, "Bar them")
    prompt = await club.alice.says(f"!poker mod unbar {club.bob.mention}")
    lifted = await club.alice.presses("Lift the bar", await club.alice.presses("Continue", prompt))
    assert ("may play here again" in lifted.text, lifted.buttons) == (True, {})
    assert "isn't barred" in (await club.alice.presses("Continue", prompt)).text
    await club.moderates("bar", club.bob, "Bar them")
    assert "Lift the bar on" in (await club.alice.presses("Continue", prompt)).text
    assert "barred you" in (await club.bob.says("!poker solo")).text


async def play_round(club, offer, winner):
    for person in (club.alice, club.bob):
        await person.plays("apple" if person is winner else "least", offer)
    return club.latest


async def test_a_voided_round_counts_for_nobody_in_its_series(game):
    alice, bob = game.alice, game.bob
    first = await play_round(game, await alice.says(f"!poker duel {bob.mention} best of 3"), alice)
    await game.moderates("void", bob, "1", "Void it")
    second = await bob.presses("Next round", first)
    assert "round 2: bob 0–0 alice" in second.text
    assert "takes the best of" not in (await play_round(game, second, alice)).text


async def test_a_void_corrects_every_later_round_and_reopens_a_decided_series(game):
    alice, bob = game.alice, game.bob
    result = await play_round(game, await alice.says(f"!poker duel {bob.mention} best of 3"), alice)
    await game.wait(seconds=1)
    result = await play_round(game, await bob.presses("Next round", result), bob)
    await game.wait(seconds=1)
    third = await alice.presses("Next round", result)
    await game.moderates("void", bob, "1", "Void it")  # Bob's win, while the third round is open.
    await game.wait()
    assert "round 3: alice 1–0 bob" in game.reread(third).text
    final = await play_round(game, third, alice)
    assert "**alice** takes the best of 3, 2–0!" in final.text

    await game.moderates("void", bob, "2", "Void it")  # The first round.
    assert "Record: 1 won, 0 lost" in (await alice.says("!poker stats")).text
    fourth = await bob.presses("Rematch", final)
    assert "round 4: bob 0–1 alice" in fourth.text
    assert "this series goes on" in fourth.text
    assert "**alice** takes the best of 3, 2–0!" in (await play_round(game, fourth, alice)).text
