import logging
from datetime import timedelta

import pytest

from tests.club import open_club
from tests.racks import ENGLISH, always_deal

RACK = "A E E L N O P P R S T T"


@pytest.fixture
async def offer(game):
    return await game.alice.says(f"!poker duel {game.bob.mention}")


async def test_a_duel_from_challenge_to_rematch_to_the_board(game, offer):
    assert game.posts[0]["allowed_mentions"] == {"parse": [], "users": [game.bob.id]}
    rack = await game.alice.presses("Play", offer)
    assert rack.private
    assert RACK in rack.text
    assert (await game.alice.opens_form(rack)).modal["components"][-1]["label"] == RACK
    assert "**APPLE** is locked in" in (await game.alice.enters("Apple ", on=rack)).text
    assert "Played: alice" in game.reread(offer).text
    await game.bob.plays("least", offer)

    reveal = game.latest
    assert reveal.text.splitlines() == [
        "**APPLE** wins: a pair beats high card.",
        "**alice** · APPLE · pair · 1105 (+105)",
        "**bob** · LEAST · high card · 895 (−105)",
        "",
        "Best common word: **PEEPS** (two pair).",
        f"-# Rack: {RACK}",
    ]
    assert "alice: APPLE; bob: LEAST" in reveal.files[0].description
    assert (await reveal.files[0].read()).startswith(b"\x89PNG")
    assert game.reread(offer).buttons == {}

    rematch = await game.bob.presses("Rematch", reveal)
    assert "Running score: bob 0–1 alice." in rematch.text
    assert "already waiting" in (await game.alice.presses("Rematch", reveal)).text
    assert "1st **alice** · 1105?" in (await game.bob.says("!poker top")).text


async def test_a_refused_word_says_why_and_does_not_cost_the_turn(game, offer):
    reply = await game.alice.presses("Play", offer)
    for word, why in [
        ("poppa", "**POPPA** needs three Ps and the rack has two."),
        ("zebra", "**ZEBRA** needs one Z and the rack has none."),
        ("ttppe", "**TTPPE** isn't in my dictionary."),
        ("pop", "**POP** has 3 letters"),
    ]:
        reply = await game.alice.enters(word, on=reply)
        assert reply.private
        assert reply.text.startswith(why)
    assert "**APPLE** is locked in" in (await game.alice.enters("A P P L E", on=reply)).text


async def test_nothing_leaks_before_the_reveal(game, offer, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    rack = await game.alice.presses("Play", offer)
    await game.alice.enters("apple", on=await game.alice.enters("poppa", on=rack))
    private = await game.bob.presses("Play", offer)
    export = await (await game.bob.slashes("export")).files[0].read()
    seen = f"{game.posts} {[(s.text, s.buttons) for s in game.public()]} {private.buttons}"
    seen = f"{seen} {caplog.text} {export}".upper().replace(" ", "")
    assert not any(secret in seen for secret in ("APPLE", "POPPA", "AEELNOPPRSTT"))


async def test_pressing_play_again_shows_the_same_rack_and_deadline(game, offer):
    first = await game.alice.presses("Play", offer)
    await game.wait(minutes=1)
    assert (await game.alice.presses("Play", offer)).text == first.text


async def test_the_first_word_is_final(game, offer):
    rack = await game.alice.presses("Play", offer)
    one, two = await game.alice.opens_form(rack), await game.alice.opens_form(rack)
    await game.alice.submits("least", one)
    assert "already played **LEAST**" in (await game.alice.submits("peeps", two)).text


async def test_anagrams_tie_and_the_best_word_earns_praise(game):
    tie = await game.duel("least", "steal")
    assert (
        tie.headline == "Tie: alice and bob share first with **LEAST** and **STEAL**, "
        "which hold the same letters."
    )
    assert "1000 (+0)" in tie.text
    assert "Well found, alice!" in (await game.duel("peeps", "apple")).text


async def test_a_rare_word_that_beats_the_best_common_one_earns_more(club, monkeypatch):
    always_deal(monkeypatch, ENGLISH.rack("AACDEILNORST"))
    reveal = await club.duel("acari", "least")
    assert "alice found a rare word that beats it" in reveal.text


async def test_a_clock_that_runs_out_is_a_loss(game, offer):
    await game.alice.plays("least", offer)
    form = await game.bob.opens_form(await game.bob.presses("Play", offer))
    await game.wait(minutes=3, seconds=2)
    assert game.latest.headline == "**LEAST** wins: it is the only word."
    assert "**bob** · no word in time · 895" in game.latest.text
    assert "three minutes are up" in (await game.bob.submits("peeps", form)).text


async def test_buttons_and_an_open_form_outlive_a_restart_and_the_token(game, offer):
    form = await game.alice.opens_form(await game.alice.presses("Play", offer))
    await game.restart(seconds=30)
    assert "locked in" in (await game.alice.submits("apple", form)).text
    await game.env.advance_time(3600)
    await game.wait(hours=1)
    await game.bob.plays("least", offer)
    assert game.latest.headline.startswith("**APPLE** wins")
    assert game.reread(offer).buttons == {}


async def test_a_clock_that_ran_out_while_the_bot_was_down_starts_afresh(game, offer):
    await game.alice.plays("least", offer)
    await game.bob.presses("Play", offer)
    await game.restart(minutes=20)
    await game.wait(hours=2)
    assert "Press Play again: bob" in game.reread(offer).text
    rack = await game.bob.presses("Play", offer)
    assert f"<t:{int(game.now.timestamp()) + 180}:R>" in rack.text
    await game.bob.enters("apple", on=rack)
    assert game.latest.headline.startswith("**APPLE** wins")


@pytest.mark.parametrize("hours_down", [1, 25])
async def test_a_stopped_clock_lasts_only_as_long_as_the_round(game, offer, hours_down):
    await game.alice.plays("least", offer)
    await game.bob.presses("Play", offer)
    await game.restart(hours=hours_down)
    await game.wait(hours=24)
    assert game.latest.headline.startswith("**LEAST** wins")
    assert "A friendly: I was offline" in game.latest.text


async def test_a_rack_that_never_arrived_costs_no_time(game, offer, monkeypatch):
    monkeypatch.setattr("bot.gateway.sending.RETRY_SECONDS", ())
    game.env.inject_error("POST", "/webhooks/*", status=503)
    await game.alice.presses("Play", offer)
    assert not any(said.private for said in game.alice.sees())
    await game.wait(minutes=10)
    assert RACK in (await game.alice.presses("Play", offer)).text


@pytest.mark.parametrize(("status", "code"), [(400, 40060), (404, 10062)])
async def test_a_rack_that_another_copy_delivered_keeps_its_clock(game, offer, status, code):
    game.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await game.alice.presses("Play", offer)
    await game.wait(minutes=10)
    assert "minutes are up" in (await game.alice.presses("Play", offer)).text


async def test_a_challenge_that_waits_in_another_channel_is_not_played_here(game, offer):
    side = game.server.create_text_channel("side")
    refusal = await game.alice.says(f"!poker duel {game.bob.mention}", side)
    assert "another channel" in refusal.text
    await game.alice.presses("Withdraw the oldest", refusal)
    assert "withdrew" in game.reread(offer).text
    assert "Play" in (await game.alice.says(f"!poker duel {game.bob.mention}", side)).buttons


async def test_a_result_that_the_channel_refuses_rides_on_the_last_move(game, offer):
    await game.alice.plays("apple", offer)
    game.env.inject_error("POST", "/channels/*/messages", status=403, times=None)
    await game.bob.plays("least", offer)
    assert game.latest.headline.startswith("**APPLE** wins")


async def test_an_onlooker_is_turned_away_in_private(game, offer):
    for label in ("Play", "Decline", "Withdraw"):
        assert (await game.carol.presses(label, offer)).private
    assert game.reread(offer).text == offer.text
    await game.alice.plays("apple", offer)
    await game.bob.plays("least", offer)
    assert "this game's players" in (await game.carol.presses("Rematch", game.latest)).text


async def test_impossible_challenges_say_why(game):
    alice, robot = game.alice, game.join("robot", bot=True)
    for whom, why in [
        (alice.mention, "can't duel yourself"),
        (robot.mention, "Other bots don't play"),
        (f"{game.bob.mention} {game.carol.mention}", "open a `!poker table`"),
        ("robert", "Type @ and pick them"),
        ("@everyone", "Type @ and pick them"),
    ]:
        assert why in (await alice.says(f"!poker duel {whom}")).text
    assert "just us here" in (await alice.whispers("!poker duel")).text


async def test_an_open_duel_goes_to_the_first_taker(game):
    offer = await game.alice.slashes("duel")
    await game.carol.plays("apple", offer)
    assert "spoken for" in (await game.bob.presses("Play", offer)).text
    await game.alice.plays("least", offer)
    assert "**carol** · APPLE" in game.latest.text
    assert game.reread(offer).buttons == {}


async def test_if_the_opponent_never_comes_there_is_no_result(game, offer):
    await game.alice.plays("apple", offer)
    game.server.remove_member(game.bob.actor)
    await game.wait(hours=24)
    assert game.latest.headline.endswith("no result: it needed two players.")
    assert game.reread(offer).buttons == {}
    assert "Rated" not in (await game.alice.says("!poker stats")).text


async def test_if_nobody_plays_a_word_there_is_no_result(game, offer):
    await game.alice.presses("Play", offer)
    await game.bob.presses("Play", offer)
    await game.wait(minutes=4)
    assert game.latest.text.endswith("no result: nobody played a word.")


async def test_leaving_the_server_or_deleting_the_offer_cancels_nothing(game, offer):
    rack = await game.alice.presses("Play", offer)
    await game.bob.presses("Play", offer)
    await offer.message.delete()
    game.server.remove_member(game.bob.actor)
    await game.alice.enters("least", on=rack)
    await game.wait(minutes=4)
    assert "**bob** · no word in time · 895" in game.latest.text
    assert "2nd **bob**" in (await game.alice.says("!poker top")).text


@pytest.mark.parametrize("dms_open", [True, False])
async def test_with_the_channel_deleted_the_result_goes_by_dm_or_is_simply_kept(game, dms_open):
    side = game.server.create_text_channel("side")
    offer = await game.alice.says("!poker duel", side)
    await game.alice.plays("apple", offer)
    await game.bob.presses("Play", offer)
    game.env.backend.delete_channel(side.id)
    if not dms_open:
        game.env.inject_error("POST", "/channels/*/messages", status=403, code=50007, times=6)
    await game.wait(minutes=4)
    await game.wait(minutes=30)
    dms = game.bob.sees(game.bob.actor.user.dm_channel)
    assert [dm.headline for dm in dms] == ["**APPLE** wins: it is the only word."] * dms_open
    assert "1 won" in (await game.alice.says("!poker stats")).text


async def test_one_person_and_one_channel_may_hold_several_rounds(game, offer):
    other = await game.alice.says(f"!poker duel {game.carol.mention}")
    first, second = await game.alice.presses("Play", offer), await game.alice.presses("Play", other)
    await game.alice.enters("least", on=second)
    await game.alice.enters("peeps", on=first)
    await game.carol.plays("apple", other)
    assert "**alice** · LEAST" in game.latest.text
    await game.bob.plays("apple", offer)
    assert "**alice** · PEEPS" in game.latest.text


@pytest.mark.parametrize(("who", "label"), [("bob", "Decline"), ("alice", "Withdraw")])
async def test_one_may_back_out_only_before_seeing_the_rack(game, offer, who, label):
    person = getattr(game, who)
    closed = await person.presses(label, offer)
    assert (closed.message.id, closed.buttons) == (offer.message.id, {})
    assert closed.text.startswith(f"**{who}**")

    second = await game.alice.says(f"!poker duel {game.bob.mention}")
    for route in ("/channels/*", "/webhooks/*"):  # The button stays on screen.
        game.env.inject_error("PATCH", route, status=404)
    await person.presses("Play", second)
    assert "Nobody backs out" in (await person.presses(label, second)).text


async def test_three_offers_may_wait_and_one_per_opponent(game, offer):
    twin = await game.alice.says(f"!poker duel {game.bob.mention}")
    assert (twin.buttons, game.posts[-1]["allowed_mentions"]) == (offer.buttons, {"parse": []})
    await game.alice.says("!poker duel")
    await game.alice.says("!poker table")
    refusal = await game.alice.says("!poker duel key")
    assert "three offers waiting" in refusal.text
    assert list(refusal.buttons.values()) == [offer.buttons["Withdraw"]]
    await game.bob.presses("Play", offer)
    assert "first taker" in (await game.alice.says("!poker duel key")).headline


async def test_without_attach_files_or_embed_links_the_reveal_still_reads(game):
    game.channel = await game.channel_without("attach_files", "embed_links")
    reveal = await game.duel()
    assert (reveal.files, reveal.message.embeds) == ([], [])
    assert "**bob** · LEAST · high card" in reveal.text


async def test_where_the_bot_cannot_post_a_press_brings_the_result(game):
    game.channel = await game.channel_without("send_messages")
    offer = await game.alice.slashes("duel", opponent=game.bob.actor)
    await game.alice.plays("apple", offer)
    await game.bob.presses("Play", offer)
    await game.wait(minutes=4)
    game.env.inject_error("POST", "/webhooks/*", status=503)
    closed = await game.carol.presses("Play", offer)
    await game.carol.presses("Result", closed)
    assert (await game.bob.presses("Result", closed)).private
    assert [said.headline[:14] for said in game.public()[1:]] == ["**APPLE** wins"]
    assert game.posts == []


async def test_with_leaderboards_off_games_are_unrated_and_pruned(rack, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with open_club(leaderboards=False) as club:
        assert "Unrated: the boards are off." in (await club.duel()).text
        await club.alice.says("!poker apple happy")
        for command in ("top", "top words"):
            assert "boards are off" in (await club.alice.says(f"!poker {command}")).text
        assert "Best hand: APPLE" in (await club.alice.says("!poker stats")).text
        await club.wait(hours=2)
        kept = await club.dump(own_records=False)
    assert not any(trace in kept for trace in ("APPLE", str(club.alice.id)))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("seconds", "answer"), [(180, "locked in"), (181, "minutes are up")])
async def test_a_word_counts_up_to_the_deadline_and_not_a_second_after(
    game, offer, seconds, answer
):
    form = await game.bob.opens_form(await game.bob.presses("Play", offer))
    game.now += timedelta(seconds=seconds)  # Before anything has enforced it.
    assert answer in (await game.bob.submits("peeps", form)).text
