"""What the runtime promises for every game, the two toy games included."""

import json
import re
from pathlib import Path

import pytest
from sqlalchemy import select

from bot.app.features import game_types
from bot.app.status import activity
from bot.features.daily.rules import puzzle
from bot.features.run.rules import course
from bot.messaging.reply import Outcome, Receipt
from bot.play.tables import matches, seats
from tests import toys
from tests.bot.play.scripts import SCRIPTS
from tests.club import open_club
from tests.racks import KNOWN

_UNTIMED = ("daily", "run", "hunt", "patience")


@pytest.fixture(params=SCRIPTS, ids=lambda script: script.name)
async def playing(request, monkeypatch, location, rack):
    """A game that Bob's next move finishes."""
    toys.install(monkeypatch)
    answer = KNOWN.common_words()[0]
    monkeypatch.setattr(puzzle, "deal", lambda n, *_: puzzle.Puzzle(KNOWN, answer, n, "en"))
    monkeypatch.setattr(course, "TARGETS", (1_000,) * course.RACKS)
    async with open_club(location) as club:
        script = request.param(club)
        await script.begin()
        yield script


async def status(club):
    return await club.database.read(activity, club.now)


async def rated_seats(club):
    rated = select(seats.c.name).where(seats.c.rating_after.is_not(None))
    return await club.database.read(lambda connection: connection.scalars(rated).all())


async def counted_games(club):
    counted = select(matches.c.id).filter_by(state="revealed", friendly=None)
    return await club.database.read(lambda connection: connection.scalars(counted).all())


async def export_of(player):
    return json.loads(await (await player.slashes("export")).files[0].read())


def test_every_game_has_a_script_and_each_toy_is_under_80_lines(monkeypatch):
    toys.install(monkeypatch)
    assert {each.name for each in SCRIPTS} == {each.rules.name for each in game_types()}
    lengths = [len(f.read_text().splitlines()) for f in Path(toys.__file__).parent.glob("*/f*.py")]
    assert len(lengths) == 2
    assert max(lengths) < 80


async def test_it_is_played_out_announced_once_and_rated_only_if_it_is_a_contest(playing):
    await playing.finish()
    assert len(playing.results()) == 1
    assert len(await rated_seats(playing.club)) == (2 if playing.rated else 0)


async def test_a_repeated_move_changes_nothing_and_gets_the_same_answer(playing, monkeypatch):
    club, dispatcher, heard = playing.club, playing.club.bot.app.dispatcher, []
    action = dispatcher.action

    async def recording(request, action_id):
        heard.append((request, action_id, await action(request, action_id)))
        return heard[-1][-1]

    monkeypatch.setattr(dispatcher, "action", recording)
    await playing.last_move()
    stored, (request, action_id, first) = await club.dump(), heard[-1]
    request.sequels.clear()
    again = await action(request, action_id)
    await dispatcher.finish(request, Receipt(Outcome.SENT))
    assert (again.text, again.refuses) == (first.text, False)
    assert await club.dump() == stored


async def test_a_kill_between_the_commit_and_the_news_loses_nothing(playing, monkeypatch):
    async def killed(request, receipt):
        pass

    club = playing.club
    monkeypatch.setattr(club.bot.app.dispatcher, "finish", killed)
    answer = await playing.last_move()
    await club.restart(seconds=11)
    await club.wait(seconds=9)
    if playing.name in ("daily", "run"):
        await club.bob.presses("Share", answer)
    assert len(playing.results()) == 1
    assert (await status(club))[-3:] == (0, 0, 0)


async def test_deleting_its_message_again_and_again_gets_nobody_out_of_it(playing):
    club = playing.club
    for _ in range(4):
        if message := playing.live_message():
            await message.message.delete()
        await club.wait()
        await club.wait(seconds=3)
    await playing.finish()
    assert len(playing.results()) == 1
    assert len(await rated_seats(club)) == (2 if playing.rated else 0)


async def test_after_a_short_outage_those_with_a_clock_are_pinged_and_it_goes_on(playing):
    club, pinged_before = playing.club, len(playing.club.pings)
    await club.restart(seconds=100 if playing.live else 200)
    called = [{club.alice.id, club.bob.id}] if playing.live else [{club.bob.id}]
    assert club.pings[pinged_before:] == ([] if playing.name in _UNTIMED else called)
    await playing.finish()
    assert len(playing.results()) == 1
    assert len(await rated_seats(club)) == (2 if playing.rated else 0)


async def test_after_a_long_outage_a_live_game_ends_and_nothing_is_rated(playing):
    club = playing.club
    await club.restart(hours=3)
    if playing.live:
        assert (playing.results(), (await status(club)).open_games) == ([], 0)
        assert playing.live_message() is None or "Rematch" in playing.live_message().buttons
    elif playing.name == "table":  # Its seating closed while the bot was down.
        assert "A friendly: I was offline" in club.latest.text
    else:
        await playing.finish()
        assert len(playing.results()) == 1
    assert await counted_games(club) == []


async def test_forget_leaves_nothing_of_the_player_and_no_game_stuck(playing):
    club = playing.club
    await club.bob.is_forgotten()
    await club.wait(seconds=9)
    assert not re.search(f"bob|{club.bob.id}", await club.dump())
    await club.wait(seconds=62)
    assert (await status(club))[-3:] == (playing.outlasts_players, 0, 0)


async def test_a_barred_player_cannot_move_and_no_game_waits_for_them(playing):
    club = playing.club
    form = None if playing.name == "holdem" else await playing.open_form()
    await club.moderates("bar", club.bob, "Bar them")
    await club.wait(seconds=9)
    if form:
        assert "barred you" in (await club.bob.submits("peeps", form)).text
    assert (await status(club)).open_games == playing.outlasts_players
    assert not any("PEEPS** wins" in said.text for said in club.public())


async def test_a_moderator_cancels_any_game_that_has_a_message(playing):
    club = playing.club
    if not playing.has_message:
        assert "no open game" in (await club.moderates("cancel")).text
        return
    message = playing.live_message()
    await club.moderates("cancel", None, "1", "End the game")
    await club.wait()
    assert club.reread(message).buttons == {}
    assert (await status(club))[-3:] == (0, 0, 0)
    assert await counted_games(club) == []


async def test_the_export_has_the_game_and_not_its_open_rack(playing):
    during = await export_of(playing.club.bob)
    assert len(during[playing.section]) == 1
    assert KNOWN.tiles not in json.dumps(during)
    await playing.finish()
    after = await export_of(playing.club.bob)
    assert after[playing.section] != during[playing.section]
    assert "alice" not in json.dumps(after[playing.section])


async def test_status_counts_it_while_it_is_open_and_once_it_is_played(playing):
    club = playing.club
    assert (await status(club)).open_games == playing.has_message
    await playing.finish()
    after = await status(club)
    today = after.games_by_day[str(club.now.date())]
    assert {name: count for name, count in today.items() if count} == {playing.name: 1}
    assert after.open_games == 0
    assert after.players == (1 if playing.name in ("solo", "daily", "run", "patience") else 2)


async def test_a_word_from_its_open_rack_is_not_repeated_even_after_a_restart(playing):
    club = playing.club
    await club.restart()
    held_back = "APPLE" not in (await club.bob.says("!poker apple qqqqq")).text
    # Hold'em's tiles do not come from the known rack, and a hunt's rack is no secret.
    assert held_back is (playing.name not in ("holdem", "hunt"))
