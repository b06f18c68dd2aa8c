"""A word from one's open rack is never repeated. The known rack spells APPLE, PEEPS and STATE."""

import pytest
from sqlalchemy import event

from bot.features.holdem.rules import bag
from tests.databases import rename
from tests.racks import rack_in

HELD_BACK = "That word was not entered"

pytestmark = pytest.mark.usefixtures("rack")


async def in_a_duel(club):
    await club.alice.presses("Play", await club.alice.says(f"!poker duel {club.bob.mention}"))
    return "apple"


async def in_a_solo_round(club):
    await club.alice.slashes("solo", private=True)
    return "apple"


async def in_a_tournament(club):
    await club.alice.presses("Play", await club.start_tournament([club.alice, club.bob]))
    return "apple"


async def in_the_daily(club):
    panel = await club.alice.presses("Play", await club.alice.says("!poker daily"))
    return rack_in(panel.text).words()[0].word.lower()


async def in_holdem(club):
    lobby = await club.alice.says("!poker holdem")
    await club.bob.presses("Join", lobby)
    await club.alice.presses("Start", lobby)
    await club.alice.presses("My tiles", club.latest)
    return "apple"


@pytest.fixture(autouse=True)
def holdem_tiles(monkeypatch):
    monkeypatch.setattr(bag, "deal", lambda *_: bag.Deal("OPRTES", ["ALNS", "AELP"]))


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize(
    "opened", [in_a_duel, in_a_solo_round, in_a_tournament, in_the_daily, in_holdem]
)
async def test_it_is_held_back_and_can_be_entered_in_private(game, opened, restarted):
    word = await opened(game)
    if restarted:
        await game.restart(seconds=1)
    answer = await game.alice.says(f"!poker guess {word}")
    assert answer.text.startswith(HELD_BACK)
    entered = await game.alice.enters(word, on=answer)
    assert (entered.private, word.upper() in entered.text) == (True, True)
    await game.wait(seconds=2)
    assert not any(word.upper() in said.text for said in game.public())
    assert game.reread(answer).text == answer.text


@pytest.mark.parametrize(
    "typed",
    [
        "apple",
        "APPLE!",
        "daily ||apple||",
        "hand apple",
        "apple happy",
        "my word is apple",
        "duel apple",
        "play apple",
        "tournament apple",
        "a p p l e",
        "word: a-p-p-l-e",
        "ápple",
        "pples",
    ],
)
async def test_however_it_is_typed(club, typed):
    await in_a_duel(club)
    answer = await club.alice.says(f"!poker {typed}")
    assert (answer.text.startswith(HELD_BACK), list(answer.buttons)) == (True, ["Enter word"])
    assert "pple" not in answer.text.lower()
    assert await club.bob.reads("words") == []


async def test_a_slash_command_is_refused_in_private(club):
    await in_a_duel(club)
    answer = await club.alice.slashes("hand", word="apple")
    assert (answer.private, answer.text.startswith(HELD_BACK)) == (True, True)


async def test_commands_other_words_and_other_people_are_answered_as_ever(club):
    await in_a_duel(club)
    assert "has yet to play" in (await club.alice.says("!poker stats")).text
    assert "Manage" not in (await club.alice.says("!poker settings reset")).text
    assert "**MAMMA** wins" in (await club.alice.says("!poker mamma happy")).text
    answer = await club.alice.says("!poker apple")
    assert "**APPLE** has" in (await club.bob.says("!poker apple")).text
    assert "Press **Play**" in (await club.bob.presses("Enter word", answer)).text


async def test_the_word_is_judged_once_the_rack_has_closed(club):
    await in_a_duel(club)
    await club.wait(minutes=4)
    assert "**APPLE** has" in (await club.alice.says("!poker apple")).text
    word = await in_the_daily(club)
    await club.alice.enters(word, on=await club.alice.says(f"!poker {word}"))
    assert f"**{word.upper()}** has" in (await club.alice.says(f"!poker {word}")).text


async def test_holdem_holds_back_no_word_that_would_tell_of_a_tile_to_come(club):
    await in_holdem(club)
    table = club.latest
    assert "**PLEAS** has" in (await club.alice.says("!poker pleas")).text
    await club.alice.presses("All in 1,000", table)
    await club.bob.presses("Call 950", table)
    assert HELD_BACK in (await club.alice.says("!poker pleas")).text


async def test_an_ordinary_judgement_asks_the_database_nothing(game):
    await game.alice.says("!poker settings boards off")
    await game.duel(between=(game.bob, game.carol))
    await in_a_duel(game)
    await game.wait(seconds=2)
    reads = []
    event.listen(game.database.reader, "begin", reads.append)
    assert "wins" in (await game.alice.says("!poker mamma happy")).text
    assert "wins" in (await game.bob.says("!poker apple least")).text
    assert reads == []


async def test_while_the_database_fails_the_secret_is_kept(game):
    await in_a_duel(game)
    await game.database.write(rename("seats", "gone"))
    assert HELD_BACK in (await game.alice.says("!poker apple")).text


@pytest.mark.parametrize("name", ["daily", "run"])
async def test_a_hidden_word_after_an_open_games_name_is_not_repeated_whatever_the_rack(club, name):
    assert "QUIZZ" in (await club.bob.says(f"!poker {name} ||quizz||")).text.upper()
    await club.bob.slashes(name)
    reply = await club.bob.says(f"!poker {name} ||quizz||")
    assert "QUIZZ" not in reply.text.upper()
    assert reply.buttons["Enter word"].startswith(f"{name}-enter")
