"""What release 1.1.0 stored, showed and registered goes on working.

`scripts/record_format_0007.py` made the database and the facts, with that release's own code.
"""

import hashlib
import json
import re

import discord
import pytest

from bot.database.transactions import Database, open_database
from bot.play.tables import matches
from tests.matches import STORE
from tests.released.conftest import as_released, contents, figures_kept, holds, in_any_order
from tests.stub.live import live_bot
from tests.stub.process import ROOT
from tests.stub.rest import Post

FORMAT = "0007"


class Upgraded:
    """Today's bot on the release's database, with the messages that the release left behind."""

    def __init__(self, stub, live, games):
        self.stub, self.live, self.games = stub, live, games

    async def press(self, game, player, label):
        game = self.games[game]
        post = self.stub.posts[game["message"]]
        reply = await self.stub.press(player, game["buttons"][label], game["channel"], post)
        await self.live.settle()
        return reply

    async def submit(self, game, player, word):
        game = self.games[game]
        reply = await self.stub.submit(player, game["form"], word, game["channel"])
        await self.live.settle()
        return reply

    async def play(self, offer, words):
        for player, word in words.items():
            await self.stub.press(player, offer["Play"])
            await self.stub.submit(player, offer["Play"].replace("play", "word"), word)
        await self.live.settle()

    async def duel(self, winner, loser):
        offer = await self.stub.say(winner, f"!poker duel <@{loser}>")
        await self.play(offer.buttons, {winner: "apple", loser: "least"})
        return self.latest("duel")

    def latest(self, game):
        channel = self.games[game]["channel"]
        posts = self.stub.posts.values()
        return [p for p in posts if p.channel_id == channel and p.text and not p.private][-1]


@pytest.fixture
def server(stub, facts):
    stub.channels, stub.roles = 6, 2
    stub.permissions |= discord.Permissions(manage_guild=True).value
    for game in facts["games"].values():
        old = Post(game["message"], game["channel"], {"content": "as it was"})
        stub.posts[old.id] = old


@pytest.fixture
async def upgraded(stub, monkeypatch, facts, released, server, rack):
    async with live_bot(stub, monkeypatch, released) as live:
        await live.wait(seconds=2)
        yield Upgraded(stub, live, facts["games"])


async def test_the_fixture_has_rows_in_every_table_and_every_game_open(backup):
    tables = await contents(backup)
    assert (len(tables), all(tables.values())) == (30, True)
    open_games = {row.game for row in tables["matches"] if row.state == "open"}
    assert open_games == {"duel", "table", "solo", "holdem"}
    assert {row.stage for row in tables["tournaments"]} == {"lobby", "rack", "finished"}


def test_the_released_migrations_are_as_they_were():
    released = sorted((ROOT / "bot/database/migrations/versions").glob("000[1-7]_*.py"))
    text = b"".join(each.read_bytes() for each in released)
    assert hashlib.sha256(text).hexdigest()[:16] == "961bc9f5dd713ffa"


async def test_boards_stats_settings_and_exports_are_the_same(
    stub, monkeypatch, facts, carried_over, server
):
    monkeypatch.setattr("bot.app.throttle.COMMANDS", 100)
    async with live_bot(stub, monkeypatch, carried_over) as live:
        await live.settle()
        for channel, typed, answer in facts["answers"]:
            text = (await stub.say(1, f"!poker {typed}", channel)).text
            if typed.startswith("stats"):
                assert figures_kept(answer, text), (answer, text)
            else:
                assert as_released(typed, text) == as_released(typed, answer)
        for player, data in facts["exports"].items():
            exported = json.loads((await stub.slash(int(player), "export")).file)
            assert in_any_order(exported, data) == in_any_order(data, data)


async def test_the_slash_command_keeps_every_name_field_and_choice(upgraded, stub, facts):
    assert holds(stub.rest.commands, facts["slash"])


async def test_open_rounds_are_finished_from_their_old_buttons_and_forms(upgraded):
    await upgraded.submit("duel", 31, "peeps")
    assert "**player31** · PEEPS · two pair · 1105" in upgraded.latest("duel").text
    await upgraded.submit("table", 42, "peeps")
    assert "2nd **player40** · APPLE" in upgraded.latest("table").text
    await upgraded.submit("solo", 50, "peeps")
    assert "**player50** · PEEPS" in upgraded.latest("solo").text


async def test_a_series_carries_on_from_its_score(upgraded):
    await upgraded.play(upgraded.games["second round"]["buttons"], {23: "apple"})
    assert "**player23** takes the best of 3, 2–0!" in upgraded.latest("series").text
    second = await upgraded.press("series", 21, "Next round")
    assert "round 2: player21 0–1 player20" in second.text


async def test_the_daily_carries_on(upgraded):
    solved = await upgraded.submit("daily", 2, upgraded.games["daily"]["best"])
    assert "the best there is" in solved.text
    assert "**player2** · 100 in 2 tries" in (await upgraded.stub.say(1, "!poker top daily")).text


async def test_tournaments_carry_on(upgraded):
    await upgraded.submit("tournament", 62, "peeps")
    assert "1st **player62**" in upgraded.latest("tournament").text
    await upgraded.press("tournament lobby", 64, "Join")
    await upgraded.press("tournament lobby", 63, "Start")
    assert "Play" in upgraded.latest("tournament lobby").buttons


async def test_games_of_holdem_carry_on(upgraded, stub):
    await upgraded.press("holdem lobby", 70, "Start")
    assert "**Hand 1 of 1**" in upgraded.latest("holdem lobby").text

    table = await upgraded.press("holdem betting", 71, "Call 100")
    assert "Pot: **300**" in table.text
    await upgraded.submit("holdem last call", 74, upgraded.games["holdem last call"]["best"])
    await upgraded.live.wait(seconds=35)  # The upgrade was an outage, so this clock starts again.
    await upgraded.live.wait(seconds=35)
    await upgraded.live.wait(seconds=10)
    assert stub.containing(upgraded.games["holdem betting"]["word"])
    assert "1st **player71** · 1,150 chips" in upgraded.latest("holdem betting").text
    assert "1st **player74** · 2,000 chips" in upgraded.latest("holdem last call").text


async def test_a_reveal_that_was_owed_is_posted_once_and_a_forget_is_finished(
    upgraded, stub, released
):
    await upgraded.live.wait(seconds=15)
    assert len(stub.containing("**player81** · STEAL")) == 1
    tables = await contents(released)
    assert not tables["erasures"]
    assert not tables["outbox"]
    assert 9 not in {row.player_id for name in ("seats", "rivalries") for row in tables[name]}


async def test_its_keyed_hashes_still_match_once_the_token_has_been_reset(
    stub, monkeypatch, facts, carried_over, server, rack
):
    async with live_bot(stub, monkeypatch, carried_over):
        assert "barred you" in (await stub.say(7, "!poker solo")).text
    stub.token = "reset." * 12
    async with live_bot(stub, monkeypatch, carried_over) as live:
        assert "barred you" in (await stub.say(7, "!poker solo")).text
        assert "unranked" in (await stub.press(8, "daily")).text
        # The same win as before player8 was forgotten.
        assert "(+" in (await Upgraded(stub, live, facts["games"]).duel(4, 8)).text
        assert "**player4** · 2 points" in (await stub.say(1, "!poker top month")).text


async def test_the_day_s_rated_rounds_still_count_towards_its_limit(upgraded):
    assert "today's five rated rounds" in (await upgraded.duel(11, 12)).text


async def test_every_stored_game_is_read_and_has_only_named_fields(released):
    async with open_database(released) as database:
        rows = await database.read(lambda connection: connection.execute(matches.select()).all())
        read = await database.read(STORE.where)
    assert [match.id for match in read] == sorted(row.id for row in rows)
    assert {match.game.name for match in read} == {"duel", "table", "solo", "holdem", "tournament"}
    assert not [row.id for row in rows if re.search(r"\[\[|\[\d", row.details)]


@pytest.mark.parametrize(
    ("changes", "posted", "old_message"),
    [
        ("step = 2, redeals = 1", "My outage spoiled this rack", "moved further down"),
        ("shown_step = 0", "Time is up", "has begun, with 3 players"),
        ("step = 2, stage = 'pause', scored = 1", "follows in 15 seconds", "Rack 1 is closed"),
        ("step = 2, stage = 'cancelled', due_at = NULL", "has cancelled", "Rack 1 is closed"),
    ],
)
async def test_news_that_a_tournament_still_owed_is_told(
    stub, monkeypatch, facts, released, server, rack, changes, posted, old_message
):
    def owe(connection):
        connection.exec_driver_sql(
            "INSERT INTO outbox SELECT 'tournament ' || server_id || ' ' || id, 'tournament', id, "
            "server_id, channel_id, false, 1, since, since FROM tournaments WHERE stage = 'rack'"
        )
        connection.exec_driver_sql(f"UPDATE tournaments SET {changes} WHERE stage = 'rack'")

    async with Database(released) as database:
        await database.write(owe)
    async with live_bot(stub, monkeypatch, released) as live:
        await live.wait(seconds=2)
    assert len(stub.containing(posted)) == 1
    assert old_message in stub.posts[facts["games"]["tournament"]["message"]].text


async def test_stored_games_begin_each_players_own_record(upgraded, stub):
    async def says(player, text):
        return (await stub.say(player, f"!poker {text}")).text

    card = await says(1, "stats")
    assert "Hands made: 2 of 8" in card
    assert "Accuracy" not in card
    assert "Best hand" not in await says(50, "stats"), "their round is still open"
    await upgraded.live.wait(days=1)
    assert "takes another look" in await says(3, "solo review")
