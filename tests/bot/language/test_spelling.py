"""Words are shown as they are spelled, while their tiles stay folded."""

import pytest

from bot.features.judge import store
from scoring import lexicon
from tests.racks import always_deal
from tests.tour import Tour


@pytest.fixture
def rack():
    """Each test deals a rack of its own language."""


async def speaks(club, code):
    await club.alice.says(f"!poker settings language {code}")
    return Tour(club, code)


@pytest.mark.parametrize(
    ("code", "typed", "shown", "page"),
    [
        ("pt", "força", "FORÇA", "for%C3%A7a"),
        ("pt", "forca", "FORCA", "forca"),
        ("de", "muede", "MÜDE", "m%C3%BCde"),
        ("de", "spaß", "SPAẞ", "spa%C3%9F"),
    ],
)
async def test_a_word_is_shown_and_looked_up_as_it_is_spelled(club, code, typed, shown, page):
    await speaks(club, code)
    said = await club.bob.says(f"!poker hand {typed}")
    assert f"**{shown}**" in said.headline
    assert said.message.components[0].children[0].url.endswith(f"/{page}")


async def test_two_words_with_the_same_tiles_stay_apart_in_a_round(game, monkeypatch):
    always_deal(monkeypatch, lexicon("pt").rack("AACEFIMORRST"))
    tour, alice, bob = await speaks(game, "pt"), game.alice, game.bob
    offer = await alice.says(f"!poker duelo {bob.mention}")
    assert "**FORÇA**" in (await tour.play(alice, offer, "força")).text
    await game.restart()
    await tour.play(bob, offer, "forca")
    assert "**FORÇA** e **FORCA**" in game.latest.headline
    assert "alice: FORCA; bob: FORCA" in game.latest.files[0].description
    assert "FORÇA" in (await alice.says("!poker stats")).text


@pytest.mark.parametrize("name", ["hunt", "tournament", "run"])
async def test_the_other_games_show_a_word_as_it_is_spelled(club, monkeypatch, name):
    always_deal(monkeypatch, lexicon("de").rack("ADEEHMNRSSTU"))
    tour, alice = await speaks(club, "de"), club.alice
    if name == "hunt":
        await tour.fill(alice, "guess", await alice.says("!poker jagd"), "muede")
    elif name == "run":
        await tour.fill(alice, "run-enter", await alice.slashes("run"), "muede")
    else:
        lobby = await alice.says("!poker turnier 1 klassisch")
        await tour.press(club.bob, "enrol", lobby)
        await tour.press(alice, "begin", lobby)
        rack = club.latest
        for person, word in ((alice, "muede"), (club.bob, "müde")):
            await tour.play(person, rack, word, buttons=("rack", "rack"))
        assert "alice und bob" in club.latest.text
    seen = "".join(each.text for each in alice.sees())
    assert ("MÜDE" in seen, "MUEDE" in seen) == (True, False)


async def test_the_word_board_spells_its_words_and_hides_those_that_were_never_read(game):
    await speaks(game, "fr")
    stored = [
        {"board_set_id": game.server.id, "language": "fr", "word": word, "wins": 9}
        for word in ("BITTE", "CAFRE", "ABACA")
    ]
    await game.database.write(lambda each: each.execute(store.word_scores.insert(), stored))
    await game.bob.says("!poker eleve bitte monde")
    board = (await game.bob.says("!poker classement mots")).text
    assert board.splitlines()[1:] == ["n°\xa01 **ÉLEVÉ** · a battu 1 mot"]


@pytest.mark.parametrize("tiles", ["AAEIKNORSTUŲ", "AAEIKNORSTĖŲ"])
async def test_a_missing_accent_gets_a_hint_from_the_rack(club, monkeypatch, tiles):
    always_deal(monkeypatch, lexicon("lt").rack(tiles))
    tour = await speaks(club, "lt")
    refused = await tour.play(club.bob, await club.bob.says("!poker solo"), "ataku")
    assert refused.headline.endswith("**ATAKŲ** yra žodis.")
    assert "ATAK" not in (await club.bob.says("!poker hand ataku")).text
    assert "**ŽODIS** yra žodis" in (await club.carol.says("!poker hand zodis")).text
    assert "yra žodis" not in (await tour.fill(club.bob, "enter", refused, "zodis")).text
