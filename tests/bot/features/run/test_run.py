import json
from datetime import timedelta

import pytest

from bot.features.run import store
from bot.features.run.rules.course import RACKS, Course
from tests.club import open_club
from tests.racks import KNOWN, SHOWN

OFFERS = (
    ("hammer", "cloud", "clover"),
    ("atom", "duet", "swords"),
    ("sunrise", "anchor", "scissors"),
    ("zigzag", "crest", "umbrella"),
    ("scales", "club", "cogs"),
)


@pytest.fixture
def course(monkeypatch):
    """TENET is the best word of every rack, with the first joker of each offer."""
    known = Course((KNOWN,) * RACKS, (30, 90, 180, 330, 560, 850), OFFERS)
    monkeypatch.setattr(Course, "dealt", lambda *_: known)


async def takes(player, name, on):
    return await player.presses(next(label for label in on.buttons if name in label), on)


async def clears(player, screen, *jokers):
    for name in jokers:
        screen = await takes(player, name, await player.enters("tenet", on=screen))
    return screen


async def loses(player, screen):
    """Clear one rack, with 111 points, and get 27 on the next."""
    screen = await clears(player, screen, "Clover")
    for word in ("least", "steal", "tales"):
        screen = await player.enters(word, on=screen)
    return screen


async def test_a_whole_run_across_a_restart_is_ranked_shared_and_counted(game, course):
    alice = game.alice
    screen = await alice.presses("Play", await alice.says("!poker run"))
    assert (screen.private, screen.headline) == (True, "**Run #63** · rack 1 of 6 · target **30**")
    screen = await clears(alice, screen, "Hammer", "Atom")
    await game.restart(hours=3)
    screen = await alice.enters("apple", on=screen)
    assert (
        "**APPLE · 32 × 4 = 128**\n-# Pair 15 × 2 · tiles +17 chips\n-# ⚛️\xa0Atom +2 mult"
        in screen.text
    )
    assert "52 short of the target. 2 tries left." in screen.text
    screen = await takes(alice, "Sunrise", await stands(alice, screen))
    screen = await takes(alice, "Zigzag", await stands(alice, screen))
    question = await takes(alice, "Scales", await stands(alice, screen))
    assert "Which joker does it replace?" in question.text
    question = await takes(alice, "Scales", await alice.presses("Back", question))
    end = await stands(alice, await takes(alice, "Hammer", question))
    assert "Every rack cleared!" in end.headline
    assert "🏅 **Marathon** for alice" in end.text
    assert end.text.count("⭐") >= 3

    shared = await alice.presses("Share", end)
    assert (shared.private, shared.files[0].filename) == (False, "run.png")
    assert "Biggest hand: two pair, 67 × 48 = 3,216" in shared.text
    assert "TENET" not in shared.text + shared.files[0].description
    assert "already shared" in (await alice.presses("Share", end)).text
    assert "rack 1 of 6" in (await game.bob.presses("Play today's run", shared)).headline
    (line,) = await game.bob.reads("run")
    assert line.startswith("1st **alice** · 6 racks, ")
    stats = (await alice.says("!poker stats")).text
    assert "Streak: 1" in stats
    assert "Runs: 1 won of 1" in stats


async def stands(player, screen):
    """Play TENET, and finish the rack if a better word keeps it open."""
    screen = await player.enters("tenet", on=screen)
    onward = screen.buttons.keys() & {"Choose a joker", "Finish"}
    return await player.presses(*onward, screen) if onward else screen


async def test_todays_run_is_the_same_for_everybody_and_practice_is_not(club):
    seen = [await each.slashes("run") for each in (club.alice, club.bob)]
    seen += [await club.carol.slashes("run"), await club.alice.slashes("run")]
    racks = {SHOWN.search(each.text)[0] for each in seen}
    assert len(racks) == 1
    practice = [await club.alice.slashes("run", kind="practice") for _ in range(2)]
    french = await club.alice.slashes("run", language="fr")
    assert len(racks | {SHOWN.search(each.text)[0] for each in (*practice, french)}) == 4


async def test_a_lost_run_shows_the_best_words_and_only_the_first_attempt_is_ranked(game, course):
    end = await loses(game.bob, await game.bob.slashes("run"))
    assert "1 of 6 racks cleared. Score **138**." in end.headline
    assert "🟩 TENET 111 ⭐\n🟥 LEAST 27 → **" in end.text
    assert (await game.bob.slashes("run")).text == end.text
    again = await game.bob.presses("Try again, unranked", end)
    await game.bob.presses("Try again, unranked", end)
    assert "Only your first attempt is ranked." in again.text
    await clears(game.bob, again, "Hammer", "Atom")
    await clears(game.bob, await game.bob.slashes("run", kind="practice"), "Hammer", "Atom")
    await clears(game.alice, await game.alice.slashes("run"), "Hammer", "Atom")
    assert await game.carol.reads("run") == [
        "1st **alice** · 2 racks, 342",
        "2nd **bob** · 1 rack, 138",
    ]
    data = json.loads(await (await game.bob.slashes("export")).files[0].read())
    assert len(data["runs"]) == 3


async def test_forgetting_or_a_reset_gives_no_second_ranked_attempt(game, course):
    for person in (game.bob, game.carol):
        await loses(person, await person.slashes("run"))
    await game.bob.is_forgotten()
    await game.moderates("reset", game.carol, "Reset them")
    await clears(game.bob, await game.bob.slashes("run"), "Hammer")
    await game.carol.slashes("run")
    assert await game.alice.reads("run") == []


async def test_one_result_shows_in_each_server_where_the_run_is_opened(game, course):
    other = await game.elsewhere()
    screen = await clears(game.bob, await game.bob.slashes("run"), "Hammer")
    assert await other.alice.reads("run") == []
    await other.bob.slashes("run")
    await clears(game.bob, screen, "Atom")
    assert await other.alice.reads("run") == ["1st **bob** · 2 racks, 342"]


async def test_a_second_press_or_an_old_screen_changes_nothing(game, course):
    bob = game.bob
    here, there = await bob.slashes("run"), await bob.slashes("run")
    late_form = await bob.opens_form(there)
    await bob.enters("tenet", on=here)
    one, two = await bob.slashes("run"), await bob.slashes("run")
    taken = await takes(bob, "Hammer", one)
    assert (await takes(bob, "Cloud", two)).text == taken.text
    assert (await bob.presses("Enter word", there)).text == taken.text
    late = await bob.submits("apple", late_form)
    assert "doesn't count" in late.headline
    assert "3 tries left." in late.text


async def test_a_run_carries_on_after_midnight_but_its_board_has_closed(game, course):
    await game.alice.says(f"!poker settings recap {game.channel.mention}")
    await clears(game.bob, await game.bob.slashes("run"), "Hammer")
    await game.wait(hours=13)
    screen = await game.bob.slashes("run")
    assert screen.headline.startswith("**Run #63** · rack 2 of 6")
    assert "further words are unranked" in screen.text
    screen = await clears(game.bob, screen, "Atom")
    today = await game.bob.presses("Today's run", await game.bob.slashes("run"))
    assert today.headline.startswith("**Run #64** · rack 1")
    assert "rack 3 of 6" in (await game.bob.presses("Carry on: Run #63", today)).headline
    await game.wait(hours=8)
    assert "Best run: **bob** (1 rack, 111)." in game.latest.text


async def test_only_the_latest_unfinished_practice_runs_are_kept(club, course, monkeypatch):
    monkeypatch.setattr(store, "MOST_UNFINISHED", 2)
    played = await club.bob.enters("apple", on=await club.bob.slashes("run", kind="practice"))
    untouched, _ = [await club.bob.slashes("run", kind="practice") for _ in range(2)]
    assert "no longer have" in (await club.bob.presses("Shuffle", untouched)).text
    assert "APPLE" in (await club.bob.presses("Shuffle", played)).text


async def test_it_is_played_by_typing_in_a_dm_and_without_leaderboards(course):
    async with open_club(leaderboards=False) as club:
        await club.bob.whispers("run")
        assert "Rack 1 cleared" in (await club.bob.whispers("tenet")).text
        await takes(club.bob, "Hammer", await club.bob.slashes("run"))
        assert "**LEAST · 67 × 1 = 67**" in (await club.bob.whispers("least")).text


async def test_a_run_that_is_put_aside_stops_holding_back_words(club, course):
    await club.bob.slashes("run")
    assert "APPLE" not in (await club.bob.says("!poker apple qqqqq")).text
    club.now += timedelta(days=2)
    assert "APPLE" in (await club.bob.says("!poker apple qqqqq")).text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("run practise", "**Practice run**"),
        ("play run", "**Run #63**"),
        ("run entraînement fr", "**Entraînement**"),
        ("run fast", "I don't know **FAST** here"),
        ("jokers", "`!poker run`"),
    ],
)
async def test_what_is_typed(club, typed, answer):
    assert answer in (await club.bob.says(f"!poker {typed}")).text
