from datetime import timedelta

import pytest

from bot.features.daily.rules import puzzle
from bot.play.achievements import Achieved, Badge, PlayedWord
from bot.standings.player_record import PlayerRecord
from scoring import score
from tests.club import open_club
from tests.racks import KNOWN, rack_in


def after(*words, record=None):
    return (record or PlayerRecord()).after(Achieved(words))


def word(text, accuracy=50, **more):
    return PlayedWord(accuracy, text, score(text, **more))


async def stats(person):
    return (await person.says("!poker stats")).text


async def solo(person, text, terms=""):
    await person.plays(text, await person.says(f"!poker solo {terms}"))
    return person.sees()[-1]


def test_the_trend_compares_the_latest_words_with_the_rest():
    record = after(*[PlayedWord(60)] * 100, *[PlayedWord(90)] * 20)
    assert (record.accuracy, record.trend) == (65, (20, 90, 30))
    assert after(*[PlayedWord(60)] * 5).trend is None


def test_the_best_hand_counts_a_wild_letter_and_any_alphabet():
    record = after(word("APPLE"), word("ŠUSTŲ", language="lt"), word("SEEDS", wild="S"))
    assert record.best[:2] == ("SEEDS", "EEEDE")
    assert after(word("MAMMA"), record=record).best == record.best


def test_badges_follow_from_words_and_come_once():
    every = ("CCCCC", "WOOOO", "MAMMA", "VURST", "GEESE", "LLAMA", "UPPER", "WORDS")
    assert Badge.EVERY_HAND not in after(*map(word, every[1:])).badges
    record = after(*map(word, every * 2))
    assert len(record.badges) == len(set(record.badges)) == 6
    nine = [PlayedWord(100)] * 9
    assert after(*nine, PlayedWord(99), *nine).badges == ()
    assert after(*nine, PlayedWord(100)).badges == (Badge.TEN_BEST,)


async def test_solo_rounds_in_a_dm_make_a_record_that_a_server_shows(game):
    assert "has yet to play" in await stats(game.bob)
    for text in ("peeps", "least"):
        await game.bob.whispers("solo hard")
        if "Play" in (offer := game.bob.sees(game.bob.actor.user.dm_channel)[-1]).buttons:
            await game.bob.presses("Play", offer)
        await game.bob.whispers(text)
    card = await stats(game.bob)
    assert "Accuracy: **75%** over 2 words" in card
    assert "Best hand: PEEPS · two pair" in card


async def test_a_word_is_in_no_record_until_it_cannot_help_anybody(game):
    offer = await game.alice.says(f"!poker duel {game.bob.mention}")
    await game.alice.plays("peeps", offer)
    assert "has yet to play" in await stats(game.alice)
    answer = rack_in((await game.carol.solves_the_daily()).text).words()[0]
    assert f"Best hand: {answer.category}" in await stats(game.carol)
    await game.wait(days=1)
    assert f"Best hand: {answer.word}" in await stats(game.carol)


async def test_every_game_counts_each_word_once(game):
    await game.duel()
    await game.tournament({game.alice: "peeps", game.bob: "least"})
    await game.alice.says("!poker hunt")
    for text in ("tenet", "tenet"):
        await game.alice.types(text)
    await game.alice.enters("apple", on=await game.alice.slashes("run", kind="practice"))
    await game.alice.solves_the_daily()
    await game.restart()
    assert "over 5 words" in await stats(game.alice)


async def test_a_badge_is_one_line_of_its_result_and_is_not_announced_again(game):
    results = []
    for _ in range(2):
        offer = await game.alice.says(f"!poker duel {game.bob.mention} wild")
        await game.alice.plays("sleep", offer)
        await game.bob.plays("apple", offer)
        results.append(game.latest.text)
    assert "🏅 **Triplets** for alice: a first three of a kind" in results[0]
    assert sum("🏅" in said.text for said in game.public()) == 1
    listed = await game.bob.presses("Badges", await game.alice.says("!poker stats"))
    assert (listed.private, listed.headline) == (True, "**Badges: 1 of 17**")


async def test_a_review_deals_a_missed_rack_after_a_day_until_its_best_word_is_found(game):
    bob = game.bob
    await solo(bob, "peeps")
    assert "no rack to review" in (await bob.says("!poker solo review")).text
    await solo(bob, "least", "key")
    assert "rests for a day" in (await bob.says("!poker solo review")).text
    await game.wait(days=1)
    panel = await bob.presses("Play", await bob.says("!poker solo review"))
    assert "Key tile: S" in panel.text
    await bob.enters("peeps", on=panel)
    assert "🏅 **Second Look** for bob" in game.latest.text
    await game.wait(days=2)
    assert "no rack to review" in (await bob.presses("Review another", game.latest)).text


@pytest.mark.parametrize("days", [6, 7])
async def test_a_week_of_days_earns_a_badge(days, monkeypatch):
    answer = KNOWN.common_words()[0]
    monkeypatch.setattr(puzzle, "deal", lambda n, *_: puzzle.Puzzle(KNOWN, answer, n, "en"))
    async with open_club() as club:
        for _ in range(days):
            club.now += timedelta(days=1)
            panel = await club.bob.slashes("daily")
            panel = await club.bob.enters("least", on=panel)
        assert ("🏅 **Regular** for bob" in panel.text) is (days == 7)
