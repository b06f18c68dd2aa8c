"""Five rated games a day between the same people, whatever `forget` is used for."""

from bot.database.personal_data import rows_of
from bot.standings.tables import forgotten_lineups

LIMIT = "today's five rated rounds"


async def rated_wins(club):
    record = (await club.alice.says("!poker stats")).text
    return int(record.partition("Record: ")[2].split()[0])


async def forfeit_by_forgetting(club):
    """Have Bob see the rack and be forgotten. Return Alice's rack, which is still to be played."""
    offer = await club.alice.says(f"!poker duel {club.bob.mention}")
    rack = await club.alice.presses("Play", offer)
    await club.bob.presses("Play", offer)
    await club.bob.is_forgotten()
    return rack


async def test_the_limit_survives_either_player_being_forgotten_and_lifts_the_next_day(game):
    for _ in range(3):
        await game.duel()
    await game.bob.is_forgotten()
    for _ in range(2):
        assert LIMIT not in (await game.duel()).text
    await game.bob.is_forgotten()
    assert LIMIT in (await game.alice.says(f"!poker duel {game.bob.mention}")).text
    await game.bob.presses("Decline", game.latest)
    assert LIMIT in (await game.duel()).text
    assert await rated_wins(game) == 5
    await game.alice.is_forgotten()
    assert LIMIT in (await game.duel()).text
    assert LIMIT not in (await game.duel(between=(game.alice, game.carol))).text
    await game.wait(days=1)
    assert LIMIT not in (await game.duel()).text


async def test_forfeits_by_forgetting_share_the_limit_with_whole_games(game):
    await game.alice.enters("apple", on=await forfeit_by_forgetting(game))
    left_open = [await forfeit_by_forgetting(game) for _ in range(3)]
    for _ in range(3):
        await game.duel()
    for rack in left_open:
        await game.alice.enters("apple", on=rack)
    await game.alice.enters("apple", on=await forfeit_by_forgetting(game))
    assert await rated_wins(game) == 5


async def test_games_against_somebody_else_do_not_use_up_the_limit(game):
    for player in (game.alice, game.bob) * 5:
        await game.duel(between=(player, game.carol))
    await game.duel()
    assert await rated_wins(game) == 6


async def test_other_forgotten_people_do_not_use_up_the_limit(game):
    for _ in range(5):
        await game.duel(between=(game.alice, game.carol))
    await game.carol.is_forgotten()
    await game.alice.enters("apple", on=await forfeit_by_forgetting(game))
    assert await rated_wins(game) == 6


async def test_the_hashes_name_nobody_and_are_gone_after_a_day(game):
    await game.duel()
    await game.bob.is_forgotten()
    (kept,) = await game.database.read(rows_of, forgotten_lineups.select())
    assert str(game.bob.id) not in await game.dump()
    await game.wait(hours=26)
    assert kept["digest"] not in await game.dump()
