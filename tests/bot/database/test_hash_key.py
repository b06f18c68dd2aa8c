"""Resetting the bot's token changes nothing that was stored."""

import hmac
from dataclasses import replace

import pytest

from bot.database import hash_key
from bot.database.transactions import open_database
from bot.hosting.keyed_hash import KeyedHash
from bot.servers import bars
from tests.club import open_club

LONG_TOKEN, SHORT_TOKEN = "made-up." * 9, "made-up." * 7


@pytest.mark.parametrize("token", [LONG_TOKEN, SHORT_TOKEN])
async def test_bars_and_season_points_outlast_a_new_token(location, rack, token):
    async with open_club(location, token=token) as club:
        await club.duel()
        await club.moderates("bar", club.carol, "Bar them")
        for person in (club.bob, club.carol):
            await person.is_forgotten()
        assert token not in await club.dump()
        assert token.encode().hex() not in await club.dump()

        club.settings = replace(club.settings, token="reset." * 12)
        await club.restart()
        await club.duel()
        assert await club.alice.reads("month") == ["1st **alice** · 2 points"]
        assert "barred you" in (await club.carol.says("!poker solo")).text
        await club.moderates("unbar", club.carol)
        assert "Nobody is barred" in (await club.moderates("bars")).text


@pytest.mark.parametrize("token", [LONG_TOKEN, SHORT_TOKEN])
async def test_hashes_that_were_keyed_by_the_token_itself_still_match(location, token):
    async with open_database(location) as database:
        await database.write(bars.add, KeyedHash(token.encode()), 1, 2)
        key = await database.write(hash_key.load, token)
        stored = await database.read(lambda c: c.execute(hash_key.table.select()).all())
    assert KeyedHash(key)("bar", 1, 2) == hmac.new(token.encode(), b"bar 1 2", "sha256").hexdigest()
    assert token.encode().hex() not in repr(stored)
