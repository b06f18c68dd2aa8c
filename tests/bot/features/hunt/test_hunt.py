import json
import logging
import re

import pytest
from sqlalchemy import event
from sqlalchemy.engine import Engine

from bot.database.errors import StorageError
from tests.bot.features.hunt.hunting import TEN, board_in, clear, give_up, rows
from tests.club import open_club, said_in

pytestmark = pytest.mark.usefixtures("rack")


async def test_a_channel_clears_a_rack_by_typing_and_goes_on_to_the_next(game):
    alice, bob = game.alice, game.bob
    board = await alice.says("!poker hunt")
    assert "### A E E L N O P P R S T T" in board.text
    assert rows(board)[1:3] == ["` 9 ·····` two pair", "` 8 ·····` a pair of Es"]
    assert await bob.types("Lease!") == "✅"
    assert rows(board_in(game))[2] == "` 8` **LEASE** · bob"
    await game.restart(seconds=5)
    marks = [await alice.types(word) for word in ("easel", "apple", "apple", "pplea", "peeps")]
    assert marks == ["🔁", "👍", "🔁", "❓", "✅"]
    assert await bob.reads("hunt") == [
        "1st **alice** · 10 points · 1 word",
        "2nd **bob** · 8 points · 1 word",
    ]
    result = await clear(game, bob)
    assert result.headline == "**Rack cleared!**"
    assert "Most found: **bob**\n-# 45 points · 9 words\n1 rack cleared." in result.text
    assert not any("Guess" in said.buttons for said in game.public())
    assert "Rated" not in (await bob.says("!poker stats")).text
    assert await bob.reads("month") == []

    await alice.presses("Next rack", result)
    assert "already here" in (await bob.presses("Next rack", result)).text
    assert "2 racks cleared in a row." in (await clear(game, alice)).text
    await game.wait(days=5)
    assert await bob.reads("hunt") == []


async def test_other_chat_gets_no_answer_costs_no_query_and_leaves_no_trace(club, caplog):
    await club.alice.says("!poker hunt")
    elsewhere = club.server.create_text_channel("general")
    robot = club.join("robot", bot=True)
    await club.wait()
    queries, requests = [], len(club.env.http_requests)

    def note(connection, cursor, statement, *_):
        queries.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    with caplog.at_level(logging.DEBUG, "bot"):
        for chat in ("hello", "sleep well", "peep", "sleeps", "!sleep", ":sleep:", "p e e p s"):
            assert await club.bob.types(chat) == ""
        await club.bob.types(f"{club.carol.mention} sleep")
        await club.bob.types("peeps", elsewhere)
        await robot.types("peeps")
    event.remove(Engine, "before_cursor_execute", note)
    assert (queries, len(club.env.http_requests), caplog.text) == ([], requests, "")


async def test_a_word_counts_as_people_type_it_or_correct_it(club):
    await club.alice.says("!poker hunt")
    for typed in ("PEEPS", "tenet?", "||easel||", "“eaten”", "**érase**", " eater\u200b "):
        assert await club.bob.types(typed) == "✅", typed
    slip = await club.bob.actor.send(club.channel, "teas")
    await club.wait(seconds=2)
    await club.bob.actor.edit(slip, "tease")
    assert club.reactions_to(slip) == "✅"
    assert "SLEEP" in (await club.bob.says("!poker sleep")).text  # The judge still scores it.
    assert "SLEEP" not in board_in(club).text


async def test_a_word_that_is_not_in_the_dictionary_is_not_stored(club):
    await club.alice.says("!poker hunt")
    assert await club.bob.types("petra") == "❓"
    assert "PETRA" not in (await club.dump()).upper()


async def test_clues_sharpen_up_to_a_first_letter_and_only_then_may_the_channel_give_up(club):
    await club.alice.says("!poker hunt")
    await club.alice.types("peeps")
    seen = []
    for _ in range(3):
        seen.append((rows(board_in(club))[1:3], list(board_in(club).buttons)[1]))
        for _ in range(8):
            await club.alice.types("least")
        await club.wait()
    assert seen == [
        (["` 9 ·····` two pair", "` 8 ·····` a pair of Es"], "More clues"),
        (["` 9 ·····` two pair, Es and Ts", "` 8 ·····` a pair of Es with A"], "More clues"),
        (["` 9 T····` two pair, Es and Ts", "` 8 E····` a pair of Es with A"], "Give up"),
    ]
    await club.alice.presses("Give up", board_in(club))
    assert club.latest.headline == "**Given up,** with 1 of 10 found."
    assert rows(club.latest)[:2] == ["`10` **PEEPS** · alice", "` 9` TENET · *missed*"]


async def test_one_person_cannot_spoil_it_for_others_who_are_still_hunting(club):
    board = await club.alice.says("!poker hunt")
    assert "Guess a word first" in (await club.carol.presses("More clues", board)).text
    for person in (club.alice, club.bob):
        await person.types("apple")
    for _ in range(2):
        asked = await club.alice.presses("More clues", board)
    assert "alice would like more clues" in asked.text
    assert rows(asked) == rows(board)
    assert "with A" in (await club.bob.presses("More clues", board)).text
    await club.wait(minutes=5)
    assert "Give up" in (await club.alice.presses("More clues", board_in(club))).buttons


async def test_after_a_day_it_ends_with_what_was_missed_and_the_run_is_over(game):
    await game.alice.says("!poker hunt")
    await game.alice.presses("Next rack", await clear(game, game.alice))
    await game.wait(hours=24)
    assert game.latest.text == "Nobody played this hunt."
    await game.bob.presses("Next rack", game.latest)
    await game.bob.types("tenet")
    form = await game.bob.opens_form(board_in(game), "Guess")
    await game.restart(hours=24)
    result = game.latest
    assert result.headline == "**Time is up,** with 1 of 10 found."
    assert "That ends a run of 1 cleared rack." in result.text
    assert await game.bob.types("peeps") == ""
    assert "That game is over" in (await game.bob.submits("peeps", form)).text


async def test_a_buried_board_comes_down_at_the_next_guess_and_not_for_mere_chat(club):
    first = await club.alice.says("!poker hunt")
    for _ in range(12):
        await club.bob.types("lunch, anyone?")
    assert club.latest.message.id == first.message.id
    await club.bob.types("peeps")
    await club.wait()
    assert board_in(club) == club.latest
    assert "**PEEPS** · bob" in club.latest.text
    assert "moved further down" in club.reread(first).text
    again = await club.carol.says("!poker hunt")
    assert board_in(club).message.id == again.message.id


@pytest.mark.parametrize("permission", ["add_reactions", "read_message_history"])
async def test_without_reactions_the_board_alone_answers(club, permission):
    strict = await club.channel_without(permission)
    board = await club.alice.says("!poker hunt", strict)
    for word, answer in (
        ("apple", "bob: 👍 **APPLE** is good, but outside the ten."),
        ("pplea", "bob: ❓ **PPLEA** isn't in my dictionary."),
        ("peeps", "bob: ✅ **PEEPS** fills a row."),
        ("peeps", "bob: 🔁 **PEEPS** has been found already."),
    ):
        assert await club.bob.types(word, strict) == ""
        assert answer in club.reread(board).text
    assert len(club.public(strict)) == 1


async def test_the_button_and_a_mention_guess_too(club):
    board = await club.alice.says("!poker hunt")
    assert await club.bob.types(f"{club.bot.user.mention} peeps") == "✅"
    answer = await club.bob.submits("T E N E T", await club.bob.opens_form(board, "Guess"))
    assert (answer.message.id, rows(answer)[1]) == (board.message.id, "` 9` **TENET** · bob")
    refusal = await club.bob.submits("hello", await club.bob.opens_form(board, "Guess"))
    assert refusal.private
    assert "needs one H" in refusal.text


async def test_it_works_alone_in_a_dm_and_never_spends_a_word_of_a_secret_rack(club):
    alice = club.alice
    await alice.whispers("hunt")
    assert "needs one H" in (await alice.whispers("hello")).text
    assert club.reactions_to(await alice.actor.send_dm("peeps")) == "✅"
    await alice.whispers("solo")
    both = await alice.whispers("tenet")
    assert "I took that for the hunt" in both.text
    form = await alice.actor.user.click(both.message, label="Enter word")
    assert (
        "alice** · PEEPS"
        in said_in(await alice.actor.user.submit_modal(form, {"answer": "peeps"})).text
    )
    for word in TEN[2:]:
        result = await alice.whispers(word)
    assert result.headline == "**Rack cleared!**"
    await alice.is_forgotten()
    assert not re.search(f"alice|{alice.id}", await club.dump())


async def test_twists_change_the_ten_and_the_next_rack_keeps_the_twist(club):
    plain = await club.alice.says("!poker hunt")
    board = await club.alice.says("!poker hunt wild")
    assert "taken this one's place" in club.reread(plain).text
    assert rows(board)[:2] == ["`10 ·····` a full house", "` 9 ·····` three Es"]
    assert [await club.bob.types(word) for word in ("tenet", "peeps")] == ["👍", "✅"]
    assert rows(board_in(club))[0] == "`10` **PEEPS** (S as E) · bob"
    assert "has to end before" in (await club.alice.says("!poker hunt key")).text
    assert "S is wild" in (await club.bob.presses("Next rack", await give_up(club, club.bob))).text
    await club.alice.says("!poker hunt key")
    assert await club.bob.types("tenet") == "🔑"
    await club.alice.says("!poker hunt lowball", other := await club.channel_without())
    assert await club.bob.types("sport", other) == "✅"


async def test_a_forgotten_finder_leaves_their_row_filled_and_their_points_go(game):
    await game.alice.says("!poker hunt")
    await game.bob.types("lease")
    export = json.loads(await (await game.bob.slashes("export")).files[0].read())
    assert export["hunt_points"][0]["points"] == 8
    assert export["hunt_games"][0]["finds"][0]["word"] == "LEASE"
    await game.bob.is_forgotten()
    assert await game.alice.types("easel") == "🔁"
    await game.wait(seconds=11)
    assert rows(board_in(game))[2] == "` 8` **EASEL** · A former player"
    assert await game.alice.reads("hunt") == []


async def test_moderators_can_bar_a_hunter_and_reset_the_board(game):
    await game.alice.says("!poker hunt")
    await game.bob.types("peeps")
    await game.carol.types("tenet")
    await game.moderates("bar", game.bob, "Bar them")
    assert await game.bob.types("easel") == ""
    assert await game.alice.reads("hunt") == ["1st **carol** · 9 points · 1 word"]
    await game.alice.presses("Reset the boards", await game.alice.slashes("settings", reset=True))
    assert await game.alice.reads("hunt") == []


async def test_with_leaderboards_off_it_plays_the_same_and_keeps_no_points():
    async with open_club(leaderboards=False) as club:
        await club.alice.says("!poker hunt")
        assert "1 rack cleared." in (await clear(club, club.bob)).text
        assert "datetime.date(" not in await club.dump()


async def test_a_find_that_could_not_be_stored_says_so(club, monkeypatch):
    async def failing(*_):
        raise StorageError("the disk is full")

    await club.alice.says("!poker hunt")
    with monkeypatch.context() as patch:
        patch.setattr(club.database, "write", failing)
        assert "again" in (await club.bob.says("peeps")).text
    assert await club.bob.types("peeps") == "✅"
