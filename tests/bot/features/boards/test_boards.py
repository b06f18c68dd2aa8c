import re

import pytest

from bot.database.dialects import put
from bot.features.judge.store import word_scores
from bot.features.seasons.store import ranking as season_ranking
from bot.hosting.keyed_hash import KeyedHash
from bot.servers import bars
from bot.servers.server import Server
from bot.standings.season_points import months
from bot.standings.tables import players
from tests.racks import ENGLISH, always_deal


async def test_an_empty_board_says_how_to_get_on_it(game):
    assert "`!poker apple happy`" in (await game.alice.says("!poker top")).text
    assert "Finish a `!poker duel`" in (await game.alice.says("!poker leaderboard week")).text
    assert "Choose `players`" in (await game.alice.says("!poker top nonsense")).text
    assert "belongs to a server" in (await game.alice.whispers("!poker top")).text


async def test_words_rank_by_how_many_different_words_they_have_beaten(game):
    for words in ("mamma apple", "mamma apple", "mamma apple happy", "aaaaa mamma", "asses apple"):
        await game.alice.says(f"!poker {words}")
    assert "MAMMA" not in await game.dump()
    await game.wait(seconds=1)
    assert "MAMMA" in await game.dump()
    await game.alice.says("!poker apple mamma")
    assert (await game.alice.says("!poker top")).text.splitlines()[:-1] == [
        "**Top words**",
        "1st **MAMMA** · has beaten 2 words",
        "2nd **APPLE** · has beaten 1 word",
    ]


async def test_five_rounds_a_day_count_and_end_the_provisional_mark(game):
    for _ in range(5):
        assert "(+" in (await game.duel()).text
    sixth = await game.duel(between=(game.bob, game.alice))
    assert "(+" not in sixth.text
    assert "A friendly" in sixth.text
    assert "Running score: bob 1–5 alice." in sixth.text
    assert "?" not in (await game.alice.says("!poker top")).text
    assert "(+" in (await game.duel(between=(game.alice, game.carol))).text
    await game.wait(hours=12)
    assert "(+" in (await game.duel()).text


async def test_the_week_starts_on_monday_in_the_servers_time_zone(game):
    await game.alice.says("!poker settings timezone new york")
    await game.duel()
    await game.wait(days=4, hours=15)  # Monday in UTC, but still Sunday in New York.
    assert "1st **alice** · 1 win in 1" in (await game.bob.says("!poker top week")).text
    await game.wait(hours=2)
    assert "empty" in (await game.bob.says("!poker top week")).text


async def test_pages_have_buttons_shared_places_and_your_own_place(game):
    await game.duel()
    blank = dict.fromkeys(("mu", "sigma", "losses", "ties", "streak", "best_streak"), 0)
    rows = [
        blank
        | {"board_set_id": game.server.id, "player_id": n, "name": "x", "wins": 9}
        | {"rating": 2000 - n // 3}
        for n in range(12)
    ]
    await game.database.write(put, players, rows)
    first = await game.bob.says("!poker top")
    assert re.findall(r"^\d+", first.text, re.M) == [*"111444777", "10"]
    assert "You are 14th: 895?" in first.text
    assert list(first.buttons) == ["Next"]
    second = await game.alice.presses("Next", first)
    assert re.findall(r"^\d+", second.text, re.M) == ["10", "10", "13", "14"]
    assert (second.private, list(second.buttons)) == (True, ["Previous"])
    assert "You are 13th: 1105?" in second.text
    assert game.reread(first).text == first.text
    back = await game.alice.presses("Previous", second)
    assert (back.message.id, list(back.buttons)) == (second.message.id, ["Next"])


async def test_names_are_shown_literally_and_ping_nobody(game):
    ace, loud = game.join("a", nick="_ace_"), game.join("b", nick="@everyone <@1> [x](a.b)")
    await game.duel(between=(ace, loud))
    board = await game.bob.says("!poker top")
    assert r"**\_ace\_**" in board.text
    assert "@\u200beveryone \\<@\u200b1\\> \\[x\\](a\\.b)" in board.text
    assert game.posts[-1]["allowed_mentions"] == {"parse": []}


async def test_stats_show_a_players_own_record_and_their_ratings(game):
    await game.duel("least", "apple")
    await game.duel("peeps", "apple")
    await game.duel("least", "steal")
    await game.duel(between=(game.alice, game.carol))
    stats = await game.carol.slashes("stats", player=game.alice.actor)
    assert stats.text.splitlines() == [
        "**alice**",
        "Accuracy: **69%** over 4 words",
        "-# A rack's best word is 100%, and its worst is 0%.",
        "Best hand: PEEPS · two pair",
        "Hands made: 3 of 8",
        "-# Two pair, pair, high card",
        "",
        "Rated **1103** (provisional), 1st here.",
        "Record: 2 won, 1 lost, 1 tied",
        "Winning streak: 2 (best 2)",
        "Head to head, friendlies too:",
        "against carol: 1 won, 0 lost",
        "against bob: 1 won, 1 lost, 1 tied",
        "This season: 4 points, 1st here",
    ]
    assert stats.files[0].filename == "profile.png"


async def test_no_board_or_record_mixes_servers(game):
    other = await game.elsewhere()
    await game.duel("apple", "least")
    await game.alice.says("!poker mamma apple")
    questions = ("top players", "top week", "top words", "stats", f"stats {game.bob.mention}")

    async def answers():
        """The first paragraph of `stats` is the player's own record, from every server."""
        texts = [(await game.alice.says(f"!poker {each}")).text for each in questions]
        return [re.sub("\nBest rated.*", "", each.split("\n\n")[-1]) for each in texts]

    before = await answers()

    for _ in range(2):
        await other.duel("least", "peeps")
    await other.duel(between=(other.carol, other.alice))
    await other.alice.says("!poker upper least mamma")
    assert await answers() == before
    assert "Running score" not in (await game.alice.says(f"!poker duel {game.carol.mention}")).text
    assert "2 wins in 2" in (await other.alice.says("!poker top week")).text


async def test_a_loss_ends_a_streak(game):
    await game.duel("apple", "least")
    await game.duel("apple", "least")
    await game.duel("least", "apple")
    assert "Winning streak: 0 (best 2)" in (await game.alice.says("!poker stats")).text


async def test_a_tied_duel_is_not_shown_as_no_wins(game):
    await game.duel("least", "steal")
    week = (await game.bob.says("!poker top week")).text
    assert week.endswith("You are 1st: 1 tie in 1\n-# Only rated rounds count.")
    await game.duel("least", "apple")
    assert "You are 1st: 1 win and 1 tie in 2" in (await game.bob.says("!poker top week")).text


async def test_words_played_in_rounds_count_once_they_are_revealed(game):
    offer = await game.alice.says("!poker table")
    await game.alice.plays("apple", offer)
    await game.bob.plays("least", offer)
    await game.carol.plays("steal", offer)
    assert "This board is empty" in (await game.bob.says("!poker top words")).text
    await game.alice.presses("Reveal", offer)
    board = await game.bob.says("!poker top words")
    assert board.text == "**Top words**\n1st **APPLE** · has beaten 2 words"


async def test_a_word_that_would_offend_is_on_no_board_even_if_it_was_stored(game, monkeypatch):
    stored = {"board_set_id": game.server.id, "word": "MAMMY", "wins": 9}
    await game.database.write(put, word_scores, [stored])
    await game.alice.says("!poker mammy apple least")
    assert "MAMMY" not in (await game.bob.says("!poker top words")).text
    always_deal(monkeypatch, ENGLISH.rack("AELMMMPPSTYY"))
    await game.duel("mammy", "apple")
    assert "Best hand: three of a kind\n" in (await game.alice.says("!poker stats")).text


@pytest.mark.parametrize("barred", [(), (1, 2, 3), (10, 11, 12, 25), range(5, 20), range(1, 26)])
async def test_pages_close_up_around_the_barred(club, barred):
    server = Server(club.server.id)
    points = {player_id: (25 - player_id) // 2 for player_id in range(1, 26)}
    month = {"board_set_id": server.id, "month": server.month(club.now)}

    def pages(connection):
        rows = [month | {"player_id": id, "name": str(id), "points": n} for id, n in points.items()]
        connection.execute(months.insert(), rows)
        for player_id in barred:
            bars.add(connection, KeyedHash(b"key"), server.id, player_id)
        ranking = season_ranking(server, month["month"])
        count = ranking.page(connection, 1, None).pages
        return [ranking.page(connection, number + 1, None) for number in range(count)]

    shown = [line for page in await club.database.write(pages) for line in page.lines]
    left = {id: n for id, n in points.items() if id not in barred}
    assert [(int(line.name), line.place) for line in shown] == [
        (id, 1 + sum(other > left[id] for other in left.values()))
        for id in sorted(left, key=lambda id: (left[id], id), reverse=True)
    ]
