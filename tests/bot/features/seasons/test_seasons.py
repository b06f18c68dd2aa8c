"""Seasons. The club's first day is Wednesday 4 March 2026."""

import re
from datetime import UTC, datetime

import discord
import pytest

from bot.database.dialects import put
from bot.standings.season_points import months
from tests.racks import rack_in

pytestmark = pytest.mark.usefixtures("rack")


async def until(club, *moment):
    club.now = datetime(2026, *moment, tzinfo=UTC)
    await club.wait()


def posted(club, text):
    return [post for post in club.posted_texts if text in post]


def holders(club, role):
    people = (club.alice, club.bob, club.carol)
    members = club.env.backend.get_guild(club.server.id).members
    return [each.actor.name for each in people if role.id in members[each.id].role_ids]


@pytest.mark.exhaustive
async def test_a_month_is_played_to_its_champion_with_a_cheat_voided_on_the_way(game):
    alice, bob, carol, mallory = game.alice, game.bob, game.carol, game.join("mallory")
    role = await game.champions_role()
    await alice.says(f"!poker settings recap {game.channel.mention} role {role.mention}")
    await game.duel("apple", "least", (bob, carol))
    await bob.solves_the_daily()

    await until(game, 3, 9, 9)
    await game.restart()
    assert posted(game, "last week") == [
        "**bob** won last week, with 1 win.\nEach Monday starts a new board."
    ]
    assert await alice.reads("last week") == [
        "1st **bob** · 1 win in 1",
        "2nd **carol** · 0 wins in 1",
    ]
    await game.tournament({carol: "peeps", bob: "apple", alice: "least", mallory: "stone"})
    honest = await alice.reads("month"), await alice.reads("players")
    assert honest[0] == [
        "1st **bob** · 7 points",
        "2nd **carol** · 6 points",
        "3rd **alice** · 2 points",
    ]

    await until(game, 3, 18, 12)
    for victim in (bob, carol):
        await game.duel("peeps", "least", (mallory, victim))
    await game.tournament({mallory: "peeps", carol: "apple", alice: "least", bob: "stone"})
    assert (await alice.reads("month"))[:2] == [
        "1st **mallory** · 10 points",
        "1st **carol** · 10 points",
    ]
    await game.moderates("void", mallory, *["1", "Void it"] * 3)
    assert (await alice.reads("month"), await alice.reads("players")) == honest
    await game.moderates("bar", mallory, "Bar them")

    await until(game, 4, 1, 8, 59)
    assert not posted(game, "champion of")
    assert not holders(game, role)
    await until(game, 4, 1, 9)
    await game.restart(hours=1)
    await until(game, 4, 2, 9)
    (crowning,) = posted(game, "champion of")
    assert crowning.startswith("🏆 **bob** is the champion of March 2026!")
    assert f"The {role.mention} role passes to **bob**." in crowning
    assert holders(game, role) == ["bob"]
    assert await alice.reads("month") == []
    assert await alice.reads("last month") == honest[0]
    assert await alice.reads("players") == honest[1]
    assert "Champion of March 2026" in (await bob.says("!poker stats")).text

    await carol.solves_the_daily()
    await until(game, 5, 1, 9)
    assert holders(game, role) == ["carol"]
    assert await alice.reads("champions") == [
        "April 2026 · **carol** · 1 point",
        "March 2026 · **bob** · 7 points",
    ]


async def test_two_friends_get_two_points_a_week_whatever_they_try(club):
    for _ in range(3):
        await club.duel()
    await club.tournament({club.alice: "peeps", club.bob: "least"})
    await club.bob.is_forgotten()
    await club.duel()
    assert await club.alice.reads("month") == ["1st **alice** · 2 points"]
    await until(club, 3, 9, 0)
    await club.duel()
    assert await club.alice.reads("month") == ["1st **alice** · 4 points"]


async def test_a_table_pays_for_each_rival_beaten_and_a_tie_or_a_solo_pays_nothing(game):
    offer = await game.alice.says("!poker table 3")
    for person, word in ((game.alice, "peeps"), (game.bob, "least"), (game.carol, "steal")):
        await person.plays(word, offer)
    await game.bob.plays("peeps", await game.bob.says("!poker solo easy"))
    assert await game.alice.reads("season") == ["1st **alice** · 4 points"]


async def test_only_a_days_best_tournament_counts(club):
    people = [club.alice, club.bob, club.carol, club.join("dave")]
    words = ["peeps", "apple", "least", "stone"]
    await club.tournament(dict(zip(people, words, strict=True)))
    await club.tournament(dict(zip(people, reversed(words), strict=True)))
    assert [line.rpartition("· ")[2] for line in await club.alice.reads("month")] == [
        *["6 points"] * 2,
        *["4 points"] * 2,
    ]


async def test_a_solved_daily_pays_once_in_each_server_where_it_was_opened(game):
    other = await game.elsewhere()
    await game.alice.presses("Reset the boards", await game.alice.slashes("settings", reset=True))
    await game.bob.solves_the_daily()
    assert await other.alice.reads("month") == []
    for club in (game, other, other):
        await club.bob.presses("Play", await club.bob.says("!poker daily"))
    panel = await game.carol.presses("Play", await game.carol.says("!poker daily"))
    await game.carol.enters(rack_in(panel.text).words()[-1].word, on=panel)
    for club in (game, other):
        assert await club.alice.reads("month") == ["1st **bob** · 1 point"]


async def test_the_month_is_the_servers(club):
    await club.alice.says("!poker settings timezone Pacific/Auckland")
    await until(club, 3, 31, 10, 50)
    await club.duel()
    await until(club, 3, 31, 11, 10)
    await club.duel(between=(club.carol, club.bob))
    assert await club.alice.reads("last month") == ["1st **alice** · 2 points"]
    assert await club.alice.reads("this month") == ["1st **carol** · 2 points"]


async def test_a_new_time_zone_crowns_nobody_twice_and_a_tie_shares_the_crown(club):
    await club.alice.says(f"!poker settings recap {club.channel.mention}")
    await club.duel()
    await club.duel("least", "apple")
    await until(club, 4, 1, 9)
    await club.alice.says("!poker settings timezone Pacific/Honolulu")
    for day, hour in ((1, 19), (2, 19)):
        await until(club, 4, day, hour)
    (crowning,) = posted(club, "March 2026")
    assert "**bob** and **alice** share the crown" in crowning


async def test_a_champion_who_is_forgotten_loses_the_role_and_leaves_a_nameless_title(game):
    role = await game.champions_role()
    await game.duel(between=(game.bob, game.alice))
    await game.carol.solves_the_daily()
    await until(game, 4, 2, 12)
    await game.alice.says(f"!poker settings champion role {role.mention}")
    await game.wait()
    assert holders(game, role) == ["bob"]
    await game.bob.is_forgotten()
    await game.wait(days=1)
    assert holders(game, role) == []
    assert await game.alice.reads("hall of fame") == ["March 2026 · **Someone** · 2 points"]
    assert not re.search(f"bob|{game.bob.id}", await game.dump())


async def test_a_bar_moves_the_role_and_turning_it_off_takes_it_back(club):
    role = await club.champions_role()
    await club.alice.says(f"!poker settings role {role.mention}")
    await club.duel(between=(club.bob, club.alice))
    await club.carol.solves_the_daily()
    await until(club, 4, 1, 9)
    await club.moderates("bar", club.bob, "Bar them")
    await club.wait()
    assert holders(club, role) == ["carol"]
    await club.alice.says("!poker settings role off")
    await club.wait()
    assert holders(club, role) == []


async def test_choosing_a_role_says_what_is_missing(club):
    async def choose(role):
        await club.env.settle()
        return (await club.alice.says(f"!poker settings role {role}")).text

    role, backend = await club.champions_role(), club.env.backend
    mods = club.server.create_role("staff", permissions=discord.Permissions(ban_members=True))
    assert "grants Ban Members," in await choose(mods.mention)
    assert "lets nobody give" in await choose(f"<@&{club.server.id}>")
    assert "isn't a role" in await choose("Champion")
    assert "isn't a role" in await choose(club.bob.mention)
    own = club.bot.get_guild(club.server.id).me.top_role
    backend.edit_role(club.server.id, role.id, {"position": own.position + 1})
    assert "a role above it" in await choose(role.mention)
    backend.edit_role(club.server.id, own.id, {"permissions": discord.Permissions.text().value})
    assert "I need Manage Roles" in await choose(role.mention)
    assert "role: none" in (await club.alice.says("!poker settings")).text


async def test_a_quiet_server_or_one_without_boards_hears_nothing(club):
    await club.alice.says(f"!poker settings recap {club.channel.mention}")
    await until(club, 3, 9, 9)
    await club.duel()
    await club.alice.says("!poker settings boards off")
    await until(club, 3, 16, 9)
    await until(club, 4, 1, 9)
    assert not posted(club, "last week") + posted(club, "champion")


async def bob_leads_carol(club):
    for pair in ((club.bob, club.alice), (club.bob, club.carol), (club.carol, club.alice)):
        await club.duel(between=pair)


async def test_a_barred_leader_gets_no_title_by_being_forgotten(game):
    await bob_leads_carol(game)
    await game.moderates("bar", game.bob, "Bar them")
    await until(game, 4, 1, 9)
    await game.bob.is_forgotten()
    assert await game.alice.reads("champions") == ["March 2026 · **carol** · 2 points"]


async def test_a_void_still_reaches_a_champion_who_was_forgotten(game):
    await bob_leads_carol(game)
    await until(game, 4, 1, 9)
    await game.bob.is_forgotten()
    await game.wait(seconds=5)
    assert str(game.bob.id) not in await game.dump()
    assert "1st a former player · 2nd carol LEAST" in (await game.moderates("void")).text
    await game.moderates("void", None, "2", "Void it", "2", "Void it")
    assert await game.alice.reads("champions") == ["March 2026 · **carol** · 2 points"]


@pytest.mark.parametrize("tied", [12, 25])
@pytest.mark.exhaustive
async def test_every_tied_champion_is_crowned_gets_the_role_and_is_in_the_hall_of_fame(game, tied):
    role = await game.champions_role()
    await game.alice.says(f"!poker settings recap {game.channel.mention} role {role.mention}")
    people = [game.join(f"{'_' * 29}{number:03}") for number in range(tied)]
    points = {"board_set_id": game.server.id, "month": game.now.date().replace(day=1), "points": 2}
    rows = [points | {"player_id": each.id, "name": each.actor.name} for each in people]
    await game.database.write(put, months, rows)
    await until(game, 4, 1, 9)
    (crowning,) = posted(game, "share the crown")
    assert ("and 7 others" in crowning) == (tied == 25)
    assert crowning.endswith(
        "passes to each of them.\nEach month is a new season. Ratings carry on."
    )
    members = game.env.backend.get_guild(game.server.id).members
    assert all(role.id in members[each.id].role_ids for each in people)
    pages = [await game.alice.says("!poker top champions")]
    while "Next" in pages[-1].buttons:
        pages.append(await game.alice.presses("Next", pages[-1]))
    assert sum(page.text.count("March 2026") for page in pages) == tied


async def test_a_role_may_grant_perks_and_what_everyone_has_and_no_more(club):
    async def choose(overwrite=None, **permissions):
        role = club.server.create_role("Champion", permissions=discord.Permissions(**permissions))
        if overwrite:
            hidden = discord.PermissionOverwrite(view_channel=False, send_messages=False)
            overwrites = {club.server.default_role: hidden, role: overwrite}
            club.staff = club.server.create_text_channel("staff", overwrites=overwrites)
        await club.env.settle()
        return (await club.alice.says(f"!poker settings role {role.mention}")).text

    everyone = discord.Permissions(view_channel=True, send_messages=True, read_message_history=True)
    club.env.backend.edit_role(club.server.id, club.server.id, {"permissions": everyone.value})
    assert "role: <@&" in await choose(send_messages=True, embed_links=True)
    assert "role: <@&" in await choose(discord.PermissionOverwrite(attach_files=True))
    for power in ("mention_everyone", "mute_members", "move_members", "view_audit_log"):
        assert f"grants {power.replace('_', ' ').title()}," in await choose(**{power: True})
    for power in ("view_channel", "send_messages", "manage_messages"):
        refusal = await choose(discord.PermissionOverwrite(**{power: True}))
        assert f"grants {power.replace('_', ' ').title()} in {club.staff.mention}" in refusal


async def test_a_role_that_gains_a_power_is_taken_back_and_not_passed_on(club):
    role = await club.champions_role()
    await club.alice.says(f"!poker settings recap {club.channel.mention} role {role.mention}")
    await club.bob.solves_the_daily()
    await until(club, 4, 1, 9)
    assert holders(club, role) == ["bob"]
    for person in (club.bob, club.carol):
        await person.solves_the_daily()
    power = discord.Permissions(mute_members=True)
    club.env.backend.edit_role(club.server.id, role.id, {"permissions": power.value})
    await until(club, 5, 1, 9)
    assert holders(club, role) == []
    assert "grants Mute Members" in posted(club, "share the crown")[0]
    club.env.backend.edit_role(club.server.id, role.id, {"permissions": 0})
    await until(club, 5, 2, 9)
    assert holders(club, role) == ["bob", "carol"]
