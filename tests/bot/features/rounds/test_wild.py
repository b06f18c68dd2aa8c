"""Wild letters in every game and in the judge. S is wild in the known rack."""

import json

import pytest


async def test_a_wild_duel_is_ranked_by_the_wild_letter_and_shows_what_it_became(game):
    offer = await game.alice.says(f"!poker duel {game.bob.mention} wild")
    assert "**Wild letter:**" in offer.text
    assert "S is wild" not in offer.text
    rack = await game.alice.presses("Play", offer)
    assert "**S is wild:**" in rack.text
    locked = await game.alice.enters("sleep", on=rack)
    assert locked.headline == "**SLEEP** is locked in: three of a kind, with S as E."
    await game.restart(seconds=20)
    await game.bob.plays("tenet", offer)  # Two pair, which would win without the wild letter.
    reveal = game.latest
    assert reveal.text.splitlines()[:6] == [
        "**SLEEP** wins: three of a kind beats two pair.",
        "S was wild.",
        "**alice** · SLEEP (S as E) · three of a kind · 1105 (+105)",
        "**bob** · TENET · two pair · 895 (−105)",
        "",
        "Best common word: **PEEPS** (full house, with S as E).",
    ]
    assert "**Wild letter:**" in (await game.bob.presses("Rematch", reveal)).text
    export = json.loads(await (await game.bob.slashes("export")).files[0].read())
    assert [each.get("wild") for each in export["rounds"]] == ["S", None]


async def test_the_bot_plays_the_wild_letter_and_coaches_with_it(club, rack):
    await club.alice.plays("plant", await club.alice.says("!poker solo hard wildcard"))
    assert "You also missed EASEL (S as E) and ERASE (S as E)." in club.latest.text
    assert " (S as " in club.latest.text.splitlines()[2]


async def test_a_tournament_may_be_wild_throughout(club, rack):
    first = await club.start_tournament([club.alice, club.bob], "1 rack wild")
    assert "**S is wild:**" in first.text
    final = await club.play_rack({club.alice: "tenet", club.bob: "peeps"})
    assert final.headline == "**bob** wins the tournament!"
    assert "**PEEPS** (S as E) 100 · bob" in final.text
    assert "not both" in (await club.bob.says("!poker tournament plain wild")).text


async def test_a_game_chooses_its_own_wild_letter(club):
    assert "write `wild` alone" in (await club.alice.says("!poker table wild s")).text


async def test_the_judge_takes_a_wild_letter_however_it_is_written(club):
    for typed in (
        "seeds apple wild s",
        "SEEDS vs APPLE, wild: S",
        "wild s seeds apple",
        "seeds apple with S wild",
        "seeds apple (s is wild)",
        "seeds apple wildcard s",
        "judge seeds apple wild s",
    ):
        assert (await club.alice.says(f"!poker {typed}")).text.splitlines() == [
            "**SEEDS** wins: four of a kind beats a pair.",
            "SEEDS · `EEEE D` · four of a kind, with S as E",
            "APPLE · `PP A E L` · pair",
        ], typed
    slashed = await club.bob.slashes("judge", first="llama", second="fight", wild="T")
    assert slashed.headline == "**FIGHT** wins: a straight beats two pair."
    alone = await club.bob.says("!poker hand fight wild t")
    assert alone.headline == "**FIGHT** (T as E) has a straight with E on top."
    assert "SEEDS" not in (await club.bob.says("!poker top words")).text


@pytest.mark.parametrize("ending", ["wild", "wild 2", "wild ss", "wild ß"])
async def test_the_judge_says_what_is_wrong_with_a_wild_letter(club, ending):
    refusal = await club.alice.says(f"!poker seeds apple {ending}")
    assert refusal.text.startswith("Name one letter of the alphabet as wild")


async def test_a_language_has_its_own_name_for_wild_which_may_still_be_a_word(club):
    await club.alice.says("!poker settings language fr")
    assert "`EEEE D`" in (await club.alice.says("!poker seeds pomme joker s")).text
    assert "JOKER · " in (await club.alice.says("!poker joker pomme")).text


async def test_wild_cards_are_still_cards(club):
    reply = await club.alice.says("!poker AhKh vs QsQd on 2h 7h Jc wild 2")
    assert "I took that as `!poker equity`" in reply.text
