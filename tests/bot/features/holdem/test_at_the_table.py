"""Word Hold'em as people play it from the public table."""

import json
from datetime import timedelta

import pytest

from bot.features.holdem.rules import bots
from tests.bot.features.holdem.playing import (
    bets,
    checked_down,
    enters,
    one_hand,
    started,
    table,
)
from tests.club import open_club, said_in

pytestmark = pytest.mark.usefixtures("dealt")


async def test_a_whole_game_from_the_lobby_to_the_podium(game):
    alice, bob = game.alice, game.bob
    first = await started(game, bob, terms="2 hands")
    assert first.text.splitlines()[:5] == [
        "**Hand 1 of 2** · blinds 25/50",
        "### Board: O P R T",
        "Pot: **75** · two tiles to come",
        "▸ **alice** · 975 · small blind 25 · dealer",
        "bob · 950 · big blind 50",
    ]
    assert game.pings == [{alice.id, bob.id}]
    tiles = await alice.presses("My tiles", first)
    assert tiles.private
    assert "Your tiles: A E L P\n### Board: O P R T\n" in tiles.text
    assert "**APPLE** is in" in (await alice.enters("apple", tiles)).text
    assert "best so far: **APPLE**" in (await enters(game, alice, "later")).text
    await bets(game, (alice, "Pot 150"), (bob, "Call 100"))
    assert "Board: O P R T E\n" in table(game).text
    await bets(game, *[(bob, "Check"), (alice, "Check")] * 2)
    await enters(game, bob, "least")
    await bets(game, (alice, "Show"))

    showdown = game.latest
    assert showdown.headline.startswith("**APPLE** wins: ")
    assert "Pot: 300 to **alice**" in showdown.text
    assert "Chips: alice **1,150** · bob **850**" in showdown.text
    assert [each.filename for each in showdown.files] == ["showdown.png"]
    assert game.reread(first).buttons == {}

    await game.restart(seconds=9)
    assert game.latest.headline == "**Hand 2 of 2** · blinds 25/50"
    await bets(game, (bob, "Fold"))
    await game.wait(seconds=9)
    assert game.latest.text.splitlines() == [
        "**alice** wins the game!",
        "After 2 hands.",
        "1st **alice** · 1,175 chips · 1105 (+105)",
        "2nd **bob** · 825 chips · 895 (−105)",
    ]
    assert "LEAST" not in await game.dump(own_records=False)


async def test_it_is_rated_on_a_board_of_its_own(game):
    await one_hand(game)
    assert "1st **alice** · 1105?" in (await game.bob.says("!poker top holdem")).text
    assert "This board is empty" in (await game.bob.says("!poker top players")).text
    assert "This board is empty" in (await game.bob.says("!poker top week")).text
    assert "1105 (+105)" in (await game.duel()).text
    stats = await game.alice.says("!poker stats")
    assert "Hold'em: rated 1105?, 1st here, with 1 won in 1 game" in stats.text
    assert "against bob: 1 won, 0 lost" in stats.text
    assert "Record: 1 won, 0 lost, 0 tied" in stats.text
    other = await game.elsewhere()
    assert "This board is empty" in (await other.bob.says("!poker top holdem")).text
    question = await game.alice.slashes("settings", reset=True)
    await game.alice.presses("Reset the boards", question)
    assert "This board is empty" in (await game.bob.says("!poker top holdem")).text


async def test_the_daily_limit_is_counted_apart_from_duels(club, rack):
    for _ in range(5):
        await club.duel()
    assert "(+105)" in (await one_hand(club)).text
    for _ in range(5):
        podium = await one_hand(club)
    assert "A friendly" in podium.text


async def test_a_bet_costs_no_rate_limited_request(club):
    await started(club, club.bob)
    before = len(club.env.http_requests)
    await bets(club, (club.alice, "Min 100"), (club.bob, "Min 150"))
    await enters(club, club.alice, "apple")
    await club.wait(seconds=20)
    sent = club.env.http_requests[before:]
    assert [each.path for each in sent if each.path.startswith("/channels")] == []
    assert table(club).files[0].description == "The board as letter tiles: O P R T."
    await bets(club, (club.alice, "Call 50"))
    assert table(club).files[0].description == "The board as letter tiles: O P R T E."


async def test_a_button_does_only_what_it_said_when_it_was_drawn(club):
    alice, bob = club.alice, club.bob
    old = await started(club, bob)
    assert "It's **alice**'s turn" in (await bob.presses("Call 25", old)).text
    assert "aren't at this table" in (await club.carol.presses("Fold", old)).text
    form = await alice.actor.click(old.message, label="Raise")
    await bets(club, (alice, "Call 25"), (bob, "All in 1,000"))
    assert "from an earlier turn" in (await alice.submits("100", form)).text
    assert "alice** · 950" in table(club).text
    assert list(table(club).buttons) == ["My tiles", "Call 950", "Fold"]


async def test_an_amount_is_typed_into_a_form(club):
    shown = await started(club, club.bob)
    for typed in ("60", "**@everyone**"):
        refusal = await club.alice.submits(
            typed, await club.alice.actor.click(shown.message, label="Raise")
        )
        assert refusal.private
        assert "from 100 to 1,000" in refusal.text
    await club.alice.submits("333", await club.alice.actor.click(shown.message, label="Raise"))
    assert "alice raises to 333" in table(club).text


async def test_folding_when_one_could_check_asks_first(club):
    await started(club, club.bob)
    await bets(club, (club.alice, "Call 25"))
    question = await club.bob.presses("Fold", table(club))
    assert (question.private, list(question.buttons)) == (True, ["Check", "Fold anyway"])
    club.now += club.pace
    assert "bob checks" in (await club.bob.presses("Check", question)).text
    club.now += club.pace
    await club.bob.presses("Fold anyway", await club.bob.presses("Fold", table(club)))
    assert "Everybody else folded, so **alice** takes 100." in club.latest.text


async def test_only_the_winner_may_show_a_bluff_and_may_do_so_later(club):
    await started(club, club.bob)
    await enters(club, club.bob, "talon")
    await bets(club, (club.alice, "All in 1,000"), (club.bob, "Fold"))
    won = club.latest
    assert "A E L P" not in won.text
    assert "Only that hand's winner" in (await club.bob.presses("Show the bluff", won)).text
    await club.wait(seconds=9)
    await club.alice.presses("Show the bluff", won)
    assert "**alice** shows A E L P, and no word at all. A bluff!" in club.latest.text
    assert not club.reread(won).buttons
    assert not any("TALON" in said.text or "A L N S" in said.text for said in club.public())


@pytest.mark.parametrize("forgotten", [False, True])
async def test_the_last_hands_bluff_can_be_shown_after_the_game_until_forget(game, forgotten):
    await started(game, game.bob, terms="1")
    await enters(game, game.bob, "talon")
    await bets(game, (game.alice, "Fold"))
    won = game.latest
    await game.restart(seconds=9)
    assert "Only that hand's winner" in (await game.alice.presses("Show the bluff", won)).text
    if forgotten:
        await game.bob.is_forgotten()
        await game.wait(seconds=5)
        assert "TALON" not in await game.dump()
    answer = await game.bob.presses("Show the bluff", won)
    assert ("no longer have that hand's tiles" in answer.text) is forgotten
    assert ("**bob** shows A L N S, and had **TALON**" in game.latest.text) is not forgotten


async def test_a_podium_counts_those_who_share_its_last_step(club):
    guests = [club.join(f"guest{n}") for n in range(4)]
    await started(club, *guests, terms="1")
    await bets(club, *((each, "Fold") for each in (guests[2], guests[3], club.alice, guests[0])))
    await club.wait(seconds=9)
    assert "2nd guest2 +1: 1,000 chips" in club.latest.files[0].description


async def test_a_word_may_use_only_the_tiles_that_show(club):
    await started(club, club.bob)
    assert "needs one S" in (await enters(club, club.alice, "pleas")).text
    assert "isn't in my dictionary" in (await enters(club, club.alice, "aelpo")).text
    assert "**APPLE** is in" in (await enters(club, club.alice, " a p p l e ")).text


async def test_a_form_from_the_last_hand_enters_nothing_in_this_one(club):
    shown = await started(club, club.bob)
    form = await club.alice.opens_form(await club.alice.presses("My tiles", shown))
    await bets(club, (club.alice, "Fold"))
    await club.wait(seconds=9)
    assert "That hand is over" in (await club.alice.submits("talon", form)).text


async def test_the_last_call_lasts_thirty_seconds_and_no_word_loses(club):
    await started(club, club.bob)
    await bets(club, (club.alice, "All in 1,000"), (club.bob, "Call 950"))
    assert "Board: O P R T E S" in table(club).text
    await enters(club, club.bob, "stone")
    await club.wait(seconds=28)
    assert "Waiting for **alice**." in club.latest.text
    await club.wait(seconds=5)
    assert club.latest.headline.startswith("**STONE** wins")
    assert "alice could have won with" in club.latest.text
    await club.wait(seconds=9)
    assert "2nd **alice** · out of chips" in club.latest.text


async def test_with_no_words_or_the_same_letters_the_pot_is_split(club):
    await started(club, club.bob)
    await checked_down(club)
    await club.wait(seconds=33)
    assert club.latest.headline == "Tie: nobody entered a word."
    assert "Pot: 100, split: 50 to **bob**, 50 to **alice**" in club.latest.text


async def test_a_side_pot_goes_to_the_best_of_those_who_paid_into_it(club):
    alice, bob, carol = club.alice, club.bob, club.carol
    await started(club, bob, carol)
    await bets(club, (alice, "Fold"), (bob, "Fold"))
    await club.wait(seconds=9)
    await bets(club, (bob, "All in 975"), (carol, "All in 1,025"), (alice, "Call 950"))
    for player, word in ((bob, "mimes"), (bob, "moist"), (alice, "least"), (carol, "snort")):
        await enters(club, player, word)
    assert "Main pot: 2,925 to **alice**\nSide pot: 50 to **alice**" in club.latest.text
    assert "Chips: alice **2,975** · carol **25** · bob is out" in club.latest.text


async def test_two_missed_turns_sit_a_player_out_until_they_press_something(club):
    alice, bob = club.alice, club.bob
    await started(club, bob)
    await bets(club, (alice, "Call 25"))
    await club.wait(seconds=44)
    assert "▸ **bob**" in table(club).text
    await club.wait(seconds=4)
    assert "bob is away, and checks" in table(club).text
    await club.wait(seconds=48)
    assert "bob · 950 · sitting out" in table(club).text
    await bets(club, (alice, "Check"))
    assert "▸ **alice**" in table(club).text
    assert "Welcome back" in (await bob.presses("Fold", table(club))).text
    await bets(club, (alice, "Min 50"))
    assert "▸ **bob** · 950\n" in table(club).text


async def test_a_press_after_the_deadline_is_refused_even_before_the_clock_is_enforced(club):
    shown = await started(club, club.bob)
    await club.wait(seconds=46)
    assert "Your time was up" in (await club.alice.presses("Call 25", shown)).text
    await club.wait(seconds=2)
    assert "alice is away, and folds" in club.latest.text


@pytest.mark.parametrize(("minutes", "rated"), [(1, True), (4, False)])
async def test_an_outage_costs_nobody_a_turn(game, minutes, rated):
    await started(game, game.bob, terms="1")
    await game.restart(minutes=minutes)
    await game.wait(seconds=40)
    await bets(game, (game.alice, "Fold"))
    await game.wait(seconds=9)
    assert ("(+105)" in game.latest.text) is rated


async def test_alone_against_bots_in_a_dm(club):
    lobby = await club.alice.whispers("!poker holdem")
    assert "alice, 🤖\xa0Pip (normal)" in lobby.text
    await club.alice.actor.user.click(lobby.message, label="Start")
    for _ in range(12):
        await club.wait(seconds=48)
    podium = club.alice.sees(club.alice.actor.user.dm_channel)[-1]
    assert "no person was still playing" in podium.text
    assert "Games with bots are unrated" in podium.text
    again = await club.alice.actor.user.click(podium.message, label="Rematch")
    assert said_in(again).headline.startswith("**Hand 1 of 6**")


async def test_the_lobby(club):
    alice, bob = club.alice, club.bob
    lobby = await alice.says("!poker holdem")
    assert "It takes two" in (await alice.presses("Start", lobby)).text
    assert "You have a seat" in (await alice.presses("Join", lobby)).text
    await bob.presses("Join", lobby)
    assert "Only the table's host" in (await bob.presses("Add bot", club.latest)).text
    assert "host can start now" in (await bob.presses("Start", club.latest)).text
    assert "unrated" in (await alice.presses("Add hard bot", club.latest)).text
    assert "unrated" not in (await alice.presses("Remove bot", club.latest)).text
    assert "**bob** opens" in (await alice.presses("Leave", club.latest)).text
    await club.wait(minutes=10)
    assert club.latest.text == "This table of Word Hold'em has closed: nobody started it."


async def test_eight_sit_and_a_bot_gives_way_to_a_person(club):
    lobby = await club.alice.says("!poker holdem with 7 easy bots")
    guests = [club.join(f"guest{n}") for n in range(9)]
    answers = [await guest.presses("Join", lobby) for guest in guests]
    assert ["full, at 8" in each.text for each in answers] == [False] * 7 + [True] * 2
    await club.wait(minutes=1)
    await guests[0].presses("Start", lobby)
    assert "Easy bot" not in table(club).text
    assert "already had a table" in (await guests[8].says("!poker holdem 3")).text


async def test_the_command_brings_a_buried_table_down(club):
    old = await started(club, club.bob)
    new = await club.carol.says("!poker holdem")
    assert (new.text, club.reread(old).buttons) == (old.text, {})
    await club.wait(seconds=48)
    assert "alice is away" in club.reread(new).text


async def test_a_deleted_table_is_posted_again_in_each_hand(club):
    await started(club, club.bob)
    for _ in range(2):
        await table(club).message.delete()
        await club.wait()
        await club.wait(seconds=48)
        await club.wait(seconds=9)
    assert table(club).headline.startswith("**Hand 3")


async def test_leaving_asks_first_and_places_one_behind_those_who_play_on(club):
    alice, bob, carol = club.alice, club.bob, club.carol
    await started(club, bob, carol, terms="1")
    await bets(club, (alice, "Pot 175"))
    question = await alice.says("!poker holdem leave")
    assert "belongs to whoever asked" in (await bob.presses("Leave the game", question)).text
    await alice.presses("Stay", question)
    assert club.reread(question).text == "You're still in the game."
    question = await alice.says("!poker holdem leave")
    await alice.presses("Leave the game", question)
    assert club.reread(question).buttons == {}
    assert "out of this game" in (await alice.presses("My tiles", table(club))).text
    await bets(club, (bob, "Fold"))
    await club.wait(seconds=9)
    assert "3rd **alice** · left" in club.latest.text


async def test_forget_in_mid_hand_folds_and_leaves_nothing_behind(game):
    await started(game, game.bob, game.carol)
    assert "is in" in (await enters(game, game.carol, "apple")).text
    assert "APPLE" in await game.dump()
    exported = await (await game.carol.slashes("export")).files[0].read()
    assert json.loads(exported)["holdem_games"][0]["state"] == "open"
    assert not any(secret in exported for secret in (b"APPLE", b"AELP", b"OPRT", b"seed"))
    await game.carol.presses("Erase my data", await game.carol.slashes("forget"))
    await game.wait(seconds=4)
    assert "A former player · left with 950" in table(game).text
    kept = await game.dump()
    assert not any(each in kept for each in ("APPLE", "carol", str(game.carol.id)))
    await bets(game, (game.alice, "Fold"))
    assert "**bob** takes" in game.latest.text


async def test_forget_erases_the_word_of_someone_who_has_folded(club):
    await started(club, club.bob, club.carol)
    await bets(club, (club.alice, "Call 50"), (club.bob, "Pot 200"))
    await enters(club, club.carol, "apple")
    await bets(club, (club.carol, "Fold"))
    await club.carol.presses("Erase my data", await club.carol.slashes("forget"))
    await club.wait(seconds=4)
    assert "APPLE" not in await club.dump()


async def test_a_rematch_gathers_the_same_players_at_one_table(club):
    podium = await one_hand(club)
    assert club.bob.mention in (await club.alice.presses("Rematch", podium)).text
    assert "Seated (2 of 8): alice, bob" in (await club.bob.presses("Rematch", podium)).text
    assert sum("Start" in said.buttons for said in club.public()) == 1


@pytest.mark.parametrize(
    ("typed", "answer"),
    {
        "holdem 10": "after 10 hands",
        "Hold'em, three hands please": "after 3 hands",
        "hold’em hard": "alice, 🤖\xa0Pip (hard)",
        "texas hold em 2 bots": "Pip (normal), 🤖\xa0Juno (normal)",
        "play holdem vs a bot": "alice, 🤖\xa0Pip (normal)",
        "holdem 0": "1 to 20 hands, not 0",
        "holdem 21 hands": "1 to 20 hands, not 21",
        "holdem -3": "I don't know",
        "holdem 3 4": "not both",
        "holdem 4 players": "I don't know **PLAYERS** here",
        "holdem 8 bots": "no room",
        "holdem leave": "no table of Hold'em here",
        "fold": "Bets are made with the buttons",
        "holdem fold": "Bets are made with the buttons",
        "holdem check": "Bets are made with the buttons",
        "quit": "`!poker holdem leave`",
        "holdem join": "opens a table",
        "holdem help": "Try `!poker holdem 3 hands hard`",
        "help hold em": "Try `!poker holdem 3 hands hard`",
        "top Hold'em": "Finish a game of",
        "holdme": "Did you mean `!poker holdem`?",
    }.items(),
)
async def test_what_is_typed_is_read_or_refused_by_name(club, typed, answer):
    assert answer in (await club.alice.says(f"!poker {typed}")).text


async def test_by_slash_without_boards_or_pictures():
    async with open_club(leaderboards=False) as club:
        channel = await club.channel_without("attach_files")
        lobby = await club.alice.slashes("holdem", channel, hands=1)
        assert "Unrated" in said_in(await club.bob.actor.click(lobby.message, label="Join")).text
        await club.alice.presses("Start", lobby)
        assert club.public(channel)[-1].files == []
        await club.alice.presses("Fold", club.public(channel)[-1])
        await club.wait(seconds=9)
        assert club.public(channel)[-1].headline == "**bob** wins the game!"


def places(club):
    """Return the table's row of bets, with brackets round those that are disabled."""
    row = table(club).message.components[0].children[3].children
    return [f"[{each.label}]" if each.disabled else each.label for each in row]


async def test_check_and_call_have_places_of_their_own(club):
    await started(club, club.bob)
    assert places(club) == ["[Check]", "Call 25", "Fold"]
    await bets(club, (club.alice, "Call 25"))
    assert places(club) == ["Check", "[Call]", "Fold"]


@pytest.mark.parametrize("second_tap", ["Call 900", "All in 950", "Fold"])
async def test_a_second_bet_within_a_second_does_nothing(game, monkeypatch, second_tap):
    def bets_900_after_the_first_round(sight, betting, random, last_hand):
        return 900 if 900 in betting.raises and not betting.top else 0

    monkeypatch.setattr(bots, "decide", bets_900_after_the_first_round)
    await started(game, terms="easy")
    await bets(game, (game.alice, "Call 25"))
    before = table(game).text
    assert "Pip bets 900" in before
    game.now += timedelta(milliseconds=250)
    assert "within a second" in (await game.alice.presses(second_tap, table(game))).text
    assert table(game).text == before
    game.now += timedelta(milliseconds=750)
    assert not (await game.alice.presses(second_tap, table(game))).private


async def test_a_double_tap_on_the_last_check_does_not_give_up_the_last_call(club):
    await started(club, club.bob)
    await enters(club, club.alice, "later")
    await checked_down(club)
    assert "within a second" in (await club.alice.presses("Show", table(club))).text
    assert "Waiting for **bob** and **alice**" in table(club).text


async def test_a_word_ends_the_last_call_only_if_its_form_showed_the_whole_board(club):
    alice, bob = club.alice, club.bob
    shown = await started(club, bob)
    await bets(club, (alice, "All in 1,000"))
    form = await alice.opens_form(await alice.presses("My tiles", shown))
    await bets(club, (bob, "Call 950"))
    await enters(club, bob, "stone")
    await club.wait(seconds=5)
    panel = await alice.submits("later", form)
    assert "Board: O P R T E S" in panel.text
    await club.wait(seconds=4)
    assert "Waiting for **alice**." in club.latest.text
    await alice.enters("peeps", panel)
    assert club.latest.headline.startswith("**PEEPS** wins")


async def test_show_with_no_word_asks_first(club):
    await started(club, club.bob)
    await checked_down(club)
    await enters(club, club.bob, "stone")
    await club.wait(seconds=4)
    question = await club.alice.presses("Show", table(club))
    assert (question.private, list(question.buttons)) == (True, ["Enter word", "Show anyway"])
    assert "Waiting for **alice**." in table(club).text
    await club.alice.enters("apple", question)
    assert club.latest.headline.startswith("**APPLE** wins")


async def test_the_others_play_on_without_somebody_who_left_as_the_game_began(game):
    await started(game, game.bob, game.carol, terms="1")
    assert "doesn't count for you" in (await game.carol.says("!poker holdem leave")).text
    await game.wait(seconds=5)
    assert "Leave this game?" in (await game.bob.says("!poker holdem leave")).text
    await bets(game, (game.alice, "Fold"))
    await game.wait(seconds=9)
    assert "carol" not in game.latest.text
    assert [line.split("**")[1] for line in await game.bob.reads("holdem")] == ["bob", "alice"]


async def test_a_short_big_blind_does_not_lower_the_call(club):
    alice, bob, carol = club.alice, club.bob, club.carol
    await started(club, bob, carol)
    await bets(club, (alice, "Call 50"))
    raising = await bob.actor.click(table(club).message, label="Raise")
    await bob.submits("980", raising)
    await bets(club, (carol, "Fold"), (alice, "Call 930"), (bob, "Check"))
    await bets(club, (alice, "Check"), (bob, "All in 20"), (alice, "Fold"))
    await club.wait(seconds=9)
    assert "alice · 0 · big blind 20 · all in" in table(club).text
    assert "Call 50" in table(club).buttons


async def test_a_shown_bluff_earns_a_badge_and_a_folded_word_counts_but_stays_secret(club):
    await started(club, club.bob)
    await enters(club, club.bob, "talon")
    await bets(club, (club.alice, "All in 1,000"), (club.bob, "Fold"))
    await club.alice.presses("Show the bluff", club.latest)
    assert "🏅 **Poker Face** for alice" in club.latest.text
    folded = (await club.bob.says("!poker stats")).text
    assert ("over 1 word" in folded, "TALON" in folded) == (True, False)
