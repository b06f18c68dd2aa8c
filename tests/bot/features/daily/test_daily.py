import json
import re

import pytest

from bot.database.personal_data import rows_of
from bot.features.daily.board import BOARD
from bot.features.daily.rules.puzzle import Puzzle
from bot.features.daily.store import puzzles
from bot.gateway import sending
from bot.play.days import number_at
from bot.servers.server import Server
from bot.standings import erased_tries
from bot.standings.day_boards import Day
from scoring import score
from tests.club import Said, said_in
from tests.racks import ENGLISH

RACK = r"(?:[A-Z] ){11}[A-Z]"


@pytest.fixture
def known(monkeypatch):
    """Every day, a rack whose best word is APPLE."""
    rack = ENGLISH.rack("AEILNOPPRSTU")
    answer = score("apple")
    monkeypatch.setattr(
        "bot.features.daily.rules.puzzle.deal",
        lambda number, *_: Puzzle(rack, answer, number, "en"),
    )
    return answer.word


async def begin(person):
    return await person.presses("Play", await person.says("!poker daily"))


async def test_everyone_gets_one_stored_rack_a_day(game):
    invitation = await game.alice.says("!poker daily")
    assert invitation.headline == "**Daily rack #63**"
    assert "<t:1772668800:t>" in invitation.text  # The 5th of March, at 00:00 UTC.
    assert not re.search(RACK, invitation.text)
    first = await game.alice.presses("Play", invitation)
    await game.restart(hours=1)
    assert (await game.bob.whispers("!poker daily")).text == first.text
    await game.wait(days=1)
    tomorrows = await game.alice.presses("Play", invitation)
    assert re.search(RACK, tomorrows.text)[0] not in first.text


async def test_three_words_get_feedback_and_the_best_counts(game, known):
    reply = await game.alice.enters("least", on=await begin(game.alice))
    assert re.search(r"\*\*LEAST\*\* · high card · \d+\w\w of \d+ hands", reply.text)
    assert reply.text.endswith("A pair is still out there. 2 tries left.")
    for refused, why in (("steal", "same letters as **LEAST**"), ("zebra", "needs one Z")):
        reply = await game.alice.enters(refused, on=reply)
        assert why in reply.headline
    reply = await game.alice.enters("upper", on=reply)
    assert reply.text.endswith("A better pair is still out there. 1 try left.")
    spare = await game.alice.opens_form(reply)
    reply = await game.alice.enters("print", on=reply)
    assert reply.private
    assert f"The best was ||{known}||" in reply.text
    assert "finished" in (await game.alice.submits(known, spare)).headline
    assert re.search(
        r"1st \*\*alice\*\* · \d\d in 3 tries", (await game.bob.says("!poker top daily")).text
    )


async def test_finding_the_best_ends_it_and_sharing_spoils_nothing(game, known):
    done = await game.alice.enters(
        known, on=await game.alice.enters("upper", on=await begin(game.alice))
    )
    await game.bob.enters(known, on=await begin(game.bob))
    copied, shared = await game.alice.presses("Copy", done), await game.alice.presses("Share", done)
    assert copied.text == "TestBot #63\n🟩🟩⬛⬛⬛\n🟩🟩🟩🟩🟩\nScore 100 · streak 1"
    assert (copied.private, shared.private) == (True, False)
    assert shared.text == f"**alice** played {copied.text}"
    board = await game.carol.says("!poker top daily")
    assert board.text.splitlines()[1:3] == [
        "1st **bob** · 100 in 1 try",
        "2nd **alice** · 100 in 2 tries",
    ]
    assert not any(known in said.text or "UPPER" in said.text for said in game.public())


async def test_one_result_counts_wherever_it_is_played(game, known):
    await game.alice.enters(known, on=await begin(game.alice))
    other = game.env.create_guild("Other")
    channel, there = other.create_text_channel("games"), other.add_member(game.alice.actor.user)
    await there.send(channel, "!poker daily")
    assert list(said_in(await there.click(channel.last_message, label="Play")).buttons) == [
        "Share",
        "Copy",
    ]
    await there.send(channel, "!poker top daily")
    assert "1st **alice** · 100 in 1 try" in Said(channel.last_message).text
    assert "Daily: 1 solved of 1" in (await game.alice.whispers("!poker stats")).text


async def test_a_form_opened_before_midnight_has_five_minutes_grace(game, known):
    await game.wait(hours=11, minutes=58)
    racks = [await begin(person) for person in (game.alice, game.bob)]
    forms = [await game.alice.opens_form(racks[0]), await game.bob.opens_form(racks[1])]
    await game.wait(minutes=6)
    assert (await game.alice.submits(known, forms[0])).headline == "**Daily rack #63**"
    await game.wait(minutes=1)
    assert "so it's unranked" in (await game.bob.submits(known, forms[1])).text
    board = await game.database.read(
        BOARD.ranking(Server(game.server.id), Day(63, "en")).page, 1, None
    )
    assert [line.name for line in board.lines] == ["alice"]
    await game.alice.enters("least", on=await begin(game.alice))
    assert "Streak: 2" in (await game.alice.says("!poker stats")).text


async def test_the_recap_is_off_by_default_and_then_posted_once_at_nine(game, known, monkeypatch):
    def recaps():
        return [said for said in game.public() if "topped by" in said.text]

    await game.alice.enters(known, on=await begin(game.alice))
    await game.wait(days=1)
    assert recaps() == []
    await game.bob.enters(known, on=await begin(game.bob))
    await game.alice.says(f"!poker settings recap {game.channel.mention} timezone Paris")
    await game.wait(hours=19, minutes=58)
    assert recaps() == []

    monkeypatch.setattr(sending, "RETRY_SECONDS", ())
    game.env.inject_error("POST", "/channels/*/messages", status=503)
    await game.wait(minutes=2)
    await game.restart(seconds=30)
    await game.restart(hours=1)
    await game.alice.says("!poker settings timezone London")
    await game.wait(hours=2)
    (recap,) = recaps()
    assert recap.text.splitlines()[:4] == [
        f"**Daily rack #64** was topped by **{known}** (pair).",
        "**100 in 1 try**: bob",
        "",
        "This server's streak: 2 days.",
    ]
    assert all(post["allowed_mentions"] == {"parse": []} for post in game.posts)
    assert "#65" in (await game.carol.presses("Play today's rack", recap)).text


async def test_a_recap_channel_must_be_one_that_the_bot_can_post_in(game):
    closed = await game.channel_without("send_messages")
    assert "can't post" in (await game.alice.says(f"!poker settings recap {closed.mention}")).text
    assert "Daily recap: off" in (await game.alice.says("!poker settings recap off")).text


async def test_daily_results_are_exported_and_forgotten(game, known):
    await game.alice.enters("least", on=await begin(game.alice))
    data = json.loads(await (await game.alice.slashes("export")).files[0].read())
    assert [row["words"] for row in data["daily"]] == ["LEAST"]
    await game.alice.presses("Erase my data", await game.alice.slashes("forget"))
    assert not re.search(f"alice|LEAST|{game.alice.id}", await game.dump())


async def test_a_move_delivered_twice_uses_one_try(live, stub, known):
    await stub.press(1, "daily")
    form = f"daily-word:{number_at(stub.now())}"
    first = await stub.submit(1, form, "least")
    earlier = stub.last_interaction
    assert (await stub.repeat(earlier)).text == first.text
    second = await stub.submit(1, form, "upper")
    assert (await stub.repeat(earlier)).text == second.text
    assert second.text.endswith("1 try left.")


async def test_where_nine_is_midnight_utc_the_recap_waits_for_the_last_forms(game, known):
    await game.alice.says(f"!poker settings recap {game.channel.mention} timezone Tokyo")
    await game.alice.enters(known, on=await begin(game.alice))
    await game.wait(hours=12, minutes=4)
    assert known not in game.latest.text
    await game.wait(minutes=1)
    assert game.latest.headline == f"**Daily rack #63** was topped by **{known}** (pair)."


async def solve(person, known="APPLE"):
    return await person.enters(known, on=await begin(person))


async def board(game):
    return (await game.carol.says("!poker top daily")).text


async def test_one_panel_is_kept_up_to_date_and_explains_the_score_once(game, known):
    panel = await begin(game.alice)
    assert "must be in the dictionary" in panel.text
    for word in ("zzzzz", "least", "steal", "apple"):
        assert "🟨" not in panel.text
        panel = await game.alice.enters(word, on=panel)
    assert [said.text for said in game.alice.sees() if said.private] == [panel.text]
    assert "percentage of this rack's other hands" in panel.text
    await game.wait(days=1)
    assert "percentage" not in (await solve(game.alice)).text


@pytest.mark.parametrize("change", ["reset", "switched on", "switched on afterwards"])
async def test_a_finished_daily_is_on_the_board_whatever_happened_after_play(game, known, change):
    if change != "reset":
        await game.alice.says("!poker settings boards off")
    panel = await begin(game.bob)
    if change == "reset":
        await game.alice.presses(
            "Reset the boards", await game.alice.slashes("settings", reset=True)
        )
    elif change == "switched on":
        await game.alice.says("!poker settings boards on")
    await game.bob.enters(known, on=panel)
    await game.alice.says("!poker settings boards on")
    assert "1st **bob** · 100 in 1 try" in await board(game)


async def test_share_posts_once_in_each_channel(game, known):
    done = await solve(game.alice)
    assert not (await game.alice.presses("Share", done)).private
    await game.restart()
    again = await game.alice.presses("Share", done)
    assert again.private
    assert "already shared" in again.text
    game.channel = game.server.create_text_channel("other")
    assert not (await game.alice.presses("Share", await begin(game.alice))).private


async def test_a_share_that_was_not_delivered_can_be_tried_again(game, known):
    done = await solve(game.alice)
    game.env.inject_error("POST", "/interactions/*", status=400)
    assert await game.alice.presses("Share", done) is None
    assert "played TestBot #63" in (await game.alice.presses("Share", done)).text


async def test_erasing_ones_data_gives_no_second_ranked_try(game, known):
    panel = await begin(game.alice)
    for word in ("least", "upper", "prose"):
        panel = await game.alice.enters(word, on=panel)
    assert f"||{known}||" in panel.text
    await game.alice.presses("Erase my data", await game.alice.slashes("forget"))
    await game.restart()
    assert str(game.alice.id) not in await game.dump()
    assert await game.database.read(rows_of, erased_tries.table.select())

    assert "before erasing your data, so it's unranked" in (await begin(game.alice)).text
    await solve(game.alice)
    assert "This board is empty" in await board(game)
    await game.wait(hours=12, minutes=5)
    assert not await game.database.read(rows_of, erased_tries.table.select())
    await solve(game.alice)
    assert "1st **alice**" in await board(game)


async def test_yesterdays_rack_is_unranked_and_keeps_a_streak(game, known):
    await game.wait(hours=8)  # Noon in Los Angeles.
    await solve(game.alice)
    await game.wait(days=1, hours=7)  # Seven the next evening: a whole rack has gone by.
    late = await game.alice.presses("Catch up on yesterday", await solve(game.alice))
    assert (late.headline, "unranked" in late.text) == ("**Daily rack #64**", True)
    late = await game.alice.enters(known, on=late)
    assert "Score 100, streak 3." in late.text
    assert "Score 100, unranked" in (await game.alice.presses("Copy", late)).text

    await game.wait(days=2)  # A second miss in one week, which alone would end the streak.
    await solve(game.alice)
    invitation = await game.alice.says("!poker daily yesterday")
    late = await game.alice.enters(known, on=await game.alice.presses("Play", invitation))
    assert "Score 100, streak 5." in late.text
    for number in (64, 66):
        page = await game.database.read(
            BOARD.ranking(Server(game.server.id), Day(number, "en")).page, 1, None
        )
        assert page.lines == []


async def test_a_late_word_does_not_better_a_ranked_score_and_older_racks_are_closed(game, known):
    panel = await game.alice.enters("least", on=await begin(game.alice))
    stale = await begin(game.bob)
    before = await game.database.read(
        BOARD.ranking(Server(game.server.id), Day(63, "en")).page, 1, None
    )
    await game.wait(days=1)
    assert "only your earlier words are ranked" in (await game.alice.enters(known, on=panel)).text
    assert (
        await game.database.read(BOARD.ranking(Server(game.server.id), Day(63, "en")).page, 1, None)
        == before
    )
    await game.wait(days=1)
    assert "has closed" in (await game.bob.presses("Enter word", stale)).text


async def test_the_recap_lists_everybody_by_score_at_the_hour_that_the_server_chose(game, known):
    said = await game.alice.says(f"!poker settings recap {game.channel.mention} at 6pm")
    assert "at 18:00" in said.text
    for number in range(13):
        await solve(game.join(f"player{number}"))
    await game.bob.enters("print", on=await game.bob.enters("upper", on=await begin(game.bob)))
    await game.carol.enters("upper", on=await begin(game.carol))
    await game.wait(hours=6)
    await game.wait(hours=23)
    assert "#63** was topped" not in game.latest.text
    await game.wait(hours=1)
    _, winners, others, *_ = game.latest.text.splitlines()
    assert re.fullmatch(r"\*\*100 in 1 try\*\*: (player\d+, ){12}player\d+", winners)
    assert re.fullmatch(r"\*\*\d\d\*\*: carol, bob", others)


async def test_remind_gets_a_person_mentioned_in_the_recap_until_they_stop_it(game, known):
    assert "There is none yet" in (await game.bob.says("!poker daily remind")).text
    await game.alice.says(f"!poker settings recap {game.channel.mention}")
    await game.carol.says("!poker daily remind me")
    await game.carol.says("!poker preferences pings off")
    await game.wait(days=1)
    assert game.pings == [{game.bob.id}]
    await game.alice.presses("Remind me", game.latest)
    await game.bob.says("!poker daily remind off")
    await game.wait(days=1)
    assert game.pings[1:] == [{game.alice.id}]


@pytest.mark.parametrize(("days", "twist"), [(3, "Wild letter"), (6, "Key tile"), (13, "Lowball")])
async def test_a_twist_is_announced_and_its_best_word_solves_the_day(game, days, twist):
    await game.wait(days=days)
    offer = await game.bob.says("!poker daily")
    assert f"**{twist}:**" in offer.text
    panel = await game.bob.presses("Play", offer)
    await game.restart()
    (stored,) = await game.database.read(rows_of, puzzles.select())
    end = await game.bob.enters(stored["answer"], on=panel)
    assert "1st of" in end.text
    assert "the best there is" in end.text


async def test_after_three_unplayed_days_the_recap_is_quiet_until_somebody_plays(game, known):
    async def recaps_over(days):
        before = len(game.public())
        for _ in range(days):
            await game.wait(days=1)
        return [said.text for said in game.public()[before:]]

    await game.alice.says(f"!poker settings recap {game.channel.mention}")
    assert ["keep quiet" in text for text in await recaps_over(6)] == [False, False, True]
    await solve(game.bob)
    assert "**: bob" in (await recaps_over(1))[0]


async def test_playing_yesterdays_rack_wakes_a_quiet_recap(game, known):
    await game.alice.says(f"!poker settings recap {game.channel.mention}")
    for _ in range(5):
        await game.wait(days=1)
    late = await game.bob.presses("Play", await game.bob.says("!poker daily yesterday"))
    await game.bob.enters(known, on=late)
    await game.wait(days=1)
    assert "A new rack is waiting." in game.latest.text


async def test_just_after_the_turn_yesterdays_rack_says_that_it_is_still_ranked(game, known):
    await game.wait(hours=12, minutes=1)
    invitation = await game.alice.says("!poker daily yesterday")
    assert "ranked until <t:1772669100:t>" in invitation.text  # 00:05 UTC.
    panel = await game.alice.enters(known, on=await game.alice.presses("Play", invitation))
    assert "unranked" not in panel.text
    assert "next rack" not in panel.text


async def test_a_rack_that_is_finished_late_counts_as_solved(game, known):
    panel = await game.alice.enters("least", on=await begin(game.alice))
    await game.wait(days=1)
    await game.alice.enters(known, on=panel)
    assert "Daily: 1 solved of 1" in (await game.alice.says("!poker stats")).text


async def test_the_board_counts_only_results_and_follows_them_in_every_server(game, known):
    other = await game.elsewhere()
    await begin(other.alice)
    await begin(other.carol)  # Who plays nothing.
    await other.bob.enters("least", on=await begin(other.bob))
    panel = await game.alice.enters("spout", on=await begin(game.alice))
    assert "You are 2nd" in (await other.alice.says("!poker top daily")).text
    await game.alice.enters(known, on=panel)
    assert "You are 1st: 100 in 2 tries" in (await other.alice.says("!poker top daily")).text
    assert "You are 2nd" in (await other.bob.says("!poker top daily")).text
    assert "carol" not in (seen := (await other.carol.says("!poker top daily")).text)
    assert "You aren't on this board yet" in seen
