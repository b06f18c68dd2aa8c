import asyncio
import re
from datetime import UTC, datetime, timedelta
from random import Random
from unittest.mock import AsyncMock

import pytest

from bot.cli.chat.conversation import Conversation
from bot.cli.chat.room import open_room
from tests.racks import rack_in
from tests.terminal import wordpoker


def test_piped_lines_are_a_conversation_that_touches_no_real_data(tmp_path):
    lines = b"!poker\n:as bob\n:press rules\n/poker hand word:upper\n@bot apple happy\n"
    done = wordpoker("chat", stdin=lines, cwd=tmp_path, DATABASE_URL="sqlite:///real.db")
    assert (done.returncode, done.stderr) == (0, "")
    assert "(only bob sees this)\nThe hands, best first" in done.stdout
    assert "UPPER has a pair of Ps" in done.stdout
    assert "APPLE wins" in done.stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.exhaustive
def test_a_line_that_cannot_be_carried_out_says_so():
    done = wordpoker("chat", ":press Nothing", "!poker upper")
    assert (done.returncode, done.stderr) == (1, "alice sees no button called 'Nothing'.\n")
    assert "UPPER" in done.stdout


async def test_a_duel_is_played_with_buttons_and_forms_and_the_clock_runs(capsys):
    ahead = timedelta()
    async with open_room(Random(1), lambda: datetime.now(UTC) + ahead) as room:
        chat = Conversation(room)
        for line in ("!poker duel @bob", ":press play", ":press enter"):
            await chat.enter(line)
        shown = capsys.readouterr().out
        assert "Time is up in 3 minutes" in shown
        word = rack_in(shown).common_words()[0].word
        for line in (word, ":as bob", ":press play"):
            await chat.enter(line)

        ahead += timedelta(minutes=4)
        news = asyncio.Event()
        ticking = asyncio.create_task(room.run_clock(AsyncMock(side_effect=news.set)))
        await news.wait()
        ticking.cancel()
        await chat.enter(":press rematch")
    shown = capsys.readouterr().out
    assert f"{word} wins: it is the only word." in shown
    assert "Running score: bob 0–1 alice." in shown


@pytest.mark.exhaustive
def test_stand_ins_fill_a_tournament_and_a_table_and_time_can_be_skipped():
    tournament = "!poker tournament 2 racks", ":press Start", ":wait 150"
    done = wordpoker("chat", "--players", "4", *tournament, "!poker table 4", ":wait 600")
    assert (done.returncode, done.stderr) == (0, "")
    assert "5 players: alice, " in done.stdout
    assert len(re.findall(r"^\d\w\w \w+ · \d+", done.stdout.partition("Final")[2], re.M)) == 4
    assert "Best common word" in done.stdout


async def test_piped_bets_are_not_taken_for_double_taps(capsys):
    async with open_room(Random(1)) as room:
        chat = Conversation(room)
        lobby = ("!poker holdem", ":as bob", ":press join", ":as alice", ":press start")
        for line in (*lobby, ":press call", ":as bob", ":press check", ":press min"):
            await chat.enter(line)
    assert "bob bets 50" in capsys.readouterr().out
