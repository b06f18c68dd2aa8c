import asyncio
import signal
from collections import Counter
from datetime import UTC, datetime
from random import Random

import pytest
from sqlalchemy import func, select, update

from bot.database.transactions import Database
from bot.features.holdem.rules.holdem import Holdem
from bot.messaging.delivery import Delivery, Pace
from bot.messaging.markup import Usage
from bot.messaging.outbox import Item
from bot.messaging.people import Person, Place
from bot.messaging.reply import Outcome, Receipt
from bot.messaging.request import Request
from bot.play.seat import GRACE
from bot.play.tables import matches, seats
from bot.servers.store import table as servers
from tests.stub import payloads
from tests.stub.duels import open_duel, play, reveals
from tests.stub.games import Games


async def run_out_the_clocks(location):
    """Bring each running clock to its end now, as the bots' own clocks will see it."""
    async with Database(location) as database:
        deadline = datetime.now(UTC) - GRACE
        await database.write(
            lambda connection: (
                connection.execute(update(seats).values(deadline=deadline)),
                connection.execute(
                    update(matches).values(closes_at=deadline, due_at=deadline + GRACE)
                ),
            )
        )


async def stop(*bots):
    for bot in bots:
        bot.signal(signal.SIGTERM)
    assert [await bot.status() for bot in bots] == [0] * len(bots)
    assert not any("Traceback" in bot.log for bot in bots)


@pytest.mark.exhaustive
async def test_two_copies_give_one_answer_one_round_and_one_reveal(stub, hosted, location):
    copies, random = await asyncio.gather(hosted.start(), hosted.start()), Random(1)
    await stub.say(1, "!poker woooo ggegg")
    await stub.slash(1, "rules")
    for host in (10, 20, 30):
        play_id = await open_duel(stub, host, host + 1)
        for player in (host, host + 1):
            assert "locked in" in (await play(stub, player, play_id, random)).text
    await stub.until(lambda: len(reveals(stub)) == 3)
    await stop(*copies)

    assert set(reveals(stub).values()) == {1}
    assert set(Counter(p.answers for p in stub.posts.values() if p.answers).values()) == {1}
    assert stub.rest.attempts.total() > len(stub.rest.nonces)  # Both copies did answer.
    async with Database(location) as database:
        assert await database.read(lambda c: c.scalar(select(func.count(matches.c.id)))) == 3


@pytest.mark.exhaustive
async def test_two_copies_make_each_bet_once_and_post_one_showdown(stub, hosted):
    copies = await asyncio.gather(hosted.start(), hosted.start())
    await Games(stub, Random(1), lambda action, *arguments: action(*arguments)).holdem()
    await stub.until(lambda: stub.containing("Pot: 400 to"))
    await stop(*copies)
    showdowns = stub.containing("Chips: player1000 **1,200** · player1001 **800**")
    assert sum(not each.private for each in showdowns) == 1


@pytest.mark.parametrize("repeated", [0, 1])
async def test_a_copy_that_lags_does_not_take_a_table_back_to_an_old_message(club, repeated):
    lobbies = [await club.alice.says("!poker holdem") for _ in range(2)]
    await club.bob.presses("Join", lobbies[1])
    await club.alice.presses("Start", lobbies[1])
    table, old = club.latest, lobbies[repeated].message
    host, here = Person(club.alice.id, "alice"), Place(club.channel.id, club.server.id)
    request = Request(old.reference.message_id, host, here, club.now, Usage("!poker"))
    await club.bot.app.dispatcher.typed(request, "holdem")
    await club.bot.app.dispatcher.finish(request, Receipt(Outcome.SENT, old.id))
    assert "My tiles" in club.reread(table).buttons


async def test_an_edit_that_lands_after_the_next_move_does_not_leave_old_buttons(club):
    lobby, app = await club.alice.says("!poker holdem"), club.bot.app
    await club.bob.presses("Join", lobby)
    await club.alice.presses("Start", lobby)
    as_it_was = await app.runtime.open_in(Place(club.channel.id), Holdem)
    await club.alice.presses("Call 25", club.latest)
    edit = Item("live message", as_it_was.id, as_it_was.place, club.now, queued_at=club.now)
    await app.runtime.announcer._show_stage(Delivery(edit, club.bot._gateway, Pace()), as_it_was)
    assert "Call 25" in club.latest.buttons
    await club.wait()
    assert "Check" in club.latest.buttons


@pytest.mark.exhaustive
async def test_two_shards_share_one_postgres_and_each_enforces_its_own_deadlines(
    stub, bots, postgres
):
    shared, random = {"DATABASE_URL": postgres, "SHARD_COUNT": "2"}, Random(1)
    shards = await asyncio.gather(*(bots.start(SHARD_IDS=str(n), **shared) for n in (0, 1)))
    channels = [payloads.channel_id(server) for server in stub.servers]
    for host, channel in zip((10, 20), channels, strict=True):
        play_id = await open_duel(stub, host, host + 1, channel)
        await play(stub, host, play_id, random, channel)
        await stub.press(host + 1, play_id, channel)

    await stop(*shards)
    await run_out_the_clocks(postgres)
    first = await bots.start(SHARD_IDS="0", **shared)
    await stub.until(lambda: reveals(stub))
    await stop(first)
    assert [post.channel_id for post in stub.containing("only word")] == channels[:1]

    restarted = await bots.start(SHARD_IDS="1", **shared)
    await stub.until(lambda: len(reveals(stub)) == 2)
    await stop(restarted)
    async with Database(postgres) as database:
        left = await database.read(lambda c: c.scalars(select(servers.c.left_at)).all())
    assert left == [None, None]


@pytest.mark.exhaustive
async def test_where_the_app_is_only_user_installed_a_duel_runs_on_interactions(stub, bots):
    await asyncio.gather(bots.start(), bots.start())
    elsewhere, random = payloads.channel_id(payloads.server_id(99)), Random(1)
    offer = await stub.slash(1, "duel", elsewhere)
    for player in (1, 2):
        await play(stub, player, offer.buttons["Play"], random, elsewhere)
    await stub.until(lambda: reveals(stub))
    await stop(*bots.started)
    (reveal,) = stub.containing("Best common word")
    assert "Unrated" in reveal.text
    assert not reveal.private
    assert not stub.rest.attempts
