"""What the first release stored, showed and registered goes on working.

`scripts/record_format_0001.py` made the database and the facts, with that release's own code.
"""

import hashlib
import json
import re
import subprocess
import sys

import pytest
from sqlalchemy import func, select

from bot.database.transactions import open_database
from bot.messaging import outbox
from tests.databases import url_of
from tests.released.conftest import as_released, contents, figures_kept, holds, in_any_order
from tests.stub.live import live_bot
from tests.stub.process import ROOT
from tests.stub.rest import Post

FORMAT = "0001"


def figures_in(answer):
    """Return what the release would have said of an answer, without its small print."""
    answer = re.sub(
        r", friendlies too:\nagainst (\w+): (\d+) won, (\d+) lost(?:, (\d+) tied)?",
        lambda found: f": {found[1]} " + "–".join(filter(None, found.groups()[1:])),
        answer,
    )
    later = ("-# ", "Language: English", "Weekly tournament: off", "Champion's role: none")
    return [line for line in answer.splitlines() if not line.startswith(later)]


@pytest.fixture
async def upgraded(stub, monkeypatch, facts, released):
    for round in facts["rounds"].values():
        stub.posts[round["offer"]] = Post(
            round["offer"], round["channel"], {"content": "as it was"}
        )
    async with live_bot(stub, monkeypatch, released) as live:
        await live.settle()
        yield live


async def test_the_fixture_has_rows_in_every_table_and_a_round_in_every_state(backup):
    tables = await contents(backup)
    assert (len(tables), all(tables.values())) == (12, True)
    assert {row.state for row in tables["rounds"]} == {
        "open",
        "revealed",
        "void",
        "declined",
        "withdrawn",
    }
    assert {row.turn for row in tables["seats"]} == {
        "reserved",
        "thinking",
        "paused",
        "played",
        "out",
    }


async def test_boards_stats_settings_and_exports_are_the_same(
    stub, monkeypatch, facts, carried_over
):
    monkeypatch.setattr("bot.app.throttle.COMMANDS", 100)
    async with live_bot(stub, monkeypatch, carried_over) as live:
        await live.settle()
        for channel, typed, answer in facts["answers"]:
            # A reveal was still owed, and the word that won it counts as that goes out.
            answer = answer.replace(
                "2nd **APPLE** · has beaten 1 word", "1st **APPLE** · has beaten 2 words"
            )
            text = (await stub.say(1, f"!poker {typed}", channel)).text
            text, answer = ("\n".join(figures_in(each)) for each in (text, answer))
            if typed.startswith("stats"):
                assert figures_kept(answer, text), (answer, text)
            else:
                assert as_released(typed, text) == as_released(typed, answer)
        for player, data in facts["exports"].items():
            exported = json.loads((await stub.slash(int(player), "export")).file)
            assert in_any_order(exported, data) == in_any_order(data, data)


async def test_the_slash_command_keeps_every_name_field_and_choice(upgraded, stub, facts):
    (sent,) = (body for method, *_, body in stub.rest.requests if method == "PUT")
    assert holds(sent, facts["slash"])


async def test_open_rounds_are_finished_from_their_old_buttons_and_forms(upgraded, stub, facts):
    rounds = facts["rounds"]

    async def ends(name, action, says):
        before = set(stub.posts)
        await action
        await upgraded.settle()
        news = [
            post.text for id, post in stub.posts.items() if id not in before and not post.private
        ]
        assert any(all(each in text for each in says) for text in news), (name, news)
        assert "Play" not in stub.posts[rounds[name]["offer"]].buttons
        assert stub.posts[rounds[name]["offer"]].text != "as it was"

    def submit(name, player):
        return stub.submit(player, rounds[name]["form"], "peeps")

    def press(name, player, label):
        return stub.press(player, rounds[name]["buttons"][label])

    form = await stub.press(41, rounds["thinking"]["enter"])
    assert form.body["custom_id"] == rounds["thinking"]["form"]
    await ends("thinking", submit("thinking", 41), ["**player41** · PEEPS · two pair · 1105"])
    await ends("paused", submit("paused", 11), ["**PEEPS** wins", "A friendly: I was offline"])
    await ends("open solo", submit("open solo", 60), ["**player60** · PEEPS", "against me"])
    await ends("open table", press("open table", 50, "Reveal"), ["**APPLE** wins", "(+105)"])
    await ends("unplayed", press("unplayed", 31, "Decline"), ["declined"])
    await ends("first taker", press("first taker", 32, "Withdraw"), ["withdrew"])
    assert stub.containing("Rack: ")[-2].buttons == {"Rematch": "solo:easy"}


async def test_what_it_still_owed_is_said_once(upgraded, stub, facts):
    await upgraded.wait(seconds=15)
    reveal, offer = stub.containing("**player70** · APPLE"), stub.containing("challenges <@81>")
    assert (len(reveal), len(offer)) == (1, 1)
    assert (
        reveal[0].body["nonce"]
        == hashlib.blake2s(
            reveal[0].buttons["Rematch"].replace("rematch:", "result ").encode(), digest_size=12
        ).hexdigest()
    )
    assert len([post for post in stub.posts.values() if post.text != "as it was"]) == 3

    unseen = facts["rounds"]["unseen result"]
    for _ in range(2):
        await stub.press(20, unseen["buttons"]["Play"], unseen["channel"])
        await upgraded.settle()
    assert [post.private for post in stub.containing("**player20** · APPLE")] == [False, True]
    assert (
        await upgraded.database.read(lambda c: c.scalar(select(func.count(outbox.table.c.key))))
        == 0
    )


async def test_finished_rounds_the_daily_and_the_recap_carry_on(upgraded, stub, facts):
    won, solved, begun = facts["rounds"]["won"], *facts["dailies"].values()
    assert "**player1** · APPLE · pair · 1105" in (await stub.press(2, won["buttons"]["Play"])).text
    rematch = await stub.press(2, won["buttons"]["Play"].replace("play", "rematch"))
    assert "Running score: player2 0–1 player1, with 1 tie." in rematch.text
    forgotten = await stub.press(3, facts["rounds"]["forgotten"]["buttons"]["Play"])
    assert "1st **A former player** · word erased" in forgotten.text

    assert (await stub.press(1, solved["Copy"])).text.endswith("Score 100 · streak 2")
    assert "played player900 #63" in (await stub.press(1, solved["Share"])).text
    assert (await stub.press(2, begun["Enter word"])).body["custom_id"] == begun["form"]
    assert "the best there is" in (await stub.submit(2, begun["form"], "apple")).text
    await upgraded.wait(hours=22)
    (recap,) = stub.containing("was topped by")
    assert "**100 in 2 tries**: player2, player1" in recap.text


@pytest.mark.parametrize(
    ("button", "answer"),
    [
        ("rules", "The hands**, best first"),
        ("daily", "Daily rack #63"),
        ("solo:hard", "Make the best five-letter word"),
        ("top:week:1", "This week"),
        ("export:1", "Here is everything"),
        ("forget:1", "Are you sure?"),
        ("forget-now:1", "Your data is erased"),
        ("reset:1", "Manage Server"),
        ("reset-now:1", "Manage Server"),
        ("cancel", "Nothing was changed"),
    ],
)
async def test_every_other_released_button_is_answered(
    stub, monkeypatch, facts, backup, button, answer
):
    async with live_bot(stub, monkeypatch, backup):
        assert answer in (await stub.press(1, button)).text


KILLED_AT = """
import asyncio, os, sys
from sqlalchemy import Engine, event
from bot.database.transactions import open_database
from bot.hosting.settings import Settings

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if sys.argv[1] in statement:
        os.kill(os.getpid(), 9)

asyncio.run(open_database(Settings.parse({"DATABASE_URL": sys.argv[2]}).database).__aenter__())
"""


@pytest.mark.exhaustive
async def test_a_kill_during_the_migration_leaves_it_whole(released):
    before = await contents(released)
    for statement in ("INSERT INTO new_seats", "DROP TABLE rounds", "UPDATE alembic_version"):
        program = [sys.executable, "-c", KILLED_AT, statement, url_of(released)]
        assert subprocess.run(program, cwd=ROOT).returncode == -9
        assert await contents(released) == before
    async with open_database(released):
        assert len((await contents(released))["matches"]) == len(before["rounds"])
