"""A server's own words, in its settings and in its games."""

import json
from codecs import decode
from itertools import islice, product

import pytest

from bot.play.store import IS_OPEN
from tests.racks import ENGLISH

MADE_UP = "PEETT"
"""The known rack spells it, and it beats every real word there."""
WIDE = "TEELS"


async def sets(club, change):
    return await club.alice.says(f"!poker settings words {change}")


async def rack_of(person):
    return await person.slashes("solo", level="easy")


async def open_games(club):
    store = club.bot.app.runtime.store
    return [match.game for match in await club.database.read(store.where, IS_OPEN)]


async def test_an_allowed_word_is_played_here_after_a_restart_and_nowhere_else(game):
    other = await game.elsewhere()
    assert "Manage Server" in (await game.bob.says("!poker settings words allow peett")).text
    assert (await sets(game, "allow Peett, apple")).text.startswith(
        "Now allowed: **PEETT**.\nIn the dictionary already: **APPLE**."
    )
    await game.restart()
    assert "this server's rounds" in (await game.bob.says("!poker hand peett")).text
    assert "isn't in my dictionary" in (await other.bob.says("!poker hand peett")).text
    assert (await game.duel(MADE_UP)).headline.startswith("**PEETT** wins")
    assert "isn't in my" in (await other.bob.enters(MADE_UP, on=await rack_of(other.bob))).text


async def test_an_own_word_reaches_no_board_and_earns_no_badge(game):
    await sets(game, f"allow {MADE_UP}")
    await game.duel(MADE_UP)
    assert await game.alice.reads("words") == []
    profile = (await game.alice.says("!poker stats")).text
    assert "over 1 word" in profile
    assert MADE_UP not in profile
    assert "🏅" not in profile


async def test_a_banned_word_is_refused_and_never_offered_but_is_not_masked(game):
    await game.alice.says("!poker peeps least")
    assert await game.alice.reads("words") != []
    await sets(game, "ban peeps")
    assert await game.alice.reads("words") == []
    assert (await game.bob.says("!poker peeps least")).text.startswith("**PEEPS** wins")
    assert "has banned it" in (await game.bob.says("!poker hand peeps")).text
    refused = await game.bob.enters("peeps", on=await rack_of(game.bob))
    assert refused.headline == "**PEEPS** is banned in this server. Try another."
    await game.bob.enters("least", on=refused)
    assert "Best common word: **TENET**" in game.latest.text
    await sets(game, "remove peeps")
    assert "Best common word: **PEEPS**" in (await game.duel()).text


@pytest.mark.parametrize("typed", ["hunt", "holdem", "tournament", "table", "duel", "solo"])
async def test_every_game_keeps_the_words_that_it_began_with(game, typed):
    for change in ("wide", f"allow {MADE_UP}", "ban peeps"):
        await sets(game, change)
    await game.bob.says(f"!poker {typed}")
    for change in ("standard", f"remove {MADE_UP} peeps", "ban apple"):
        await sets(game, change)
    await game.restart()
    (opened,) = await open_games(game)
    holder = getattr(opened, "rack", None) or getattr(opened, "lexicon", opened)
    playable = [bool(holder.dictionary.get(word)) for word in (WIDE, MADE_UP, "PEEPS", "APPLE")]
    assert playable == [True, True, False, True]


async def test_the_standing_hunt_and_the_weekly_tournament_take_the_servers_words(game):
    await sets(game, "ban peeps")
    await game.alice.says("!poker settings hunt here tournament wednesday 12:10")
    await game.wait(minutes=1)
    hunt, tournament = sorted(await open_games(game), key=lambda each: each.name)
    assert hunt.targets[0] == "TENET"
    assert "peeps" not in tournament.lexicon


async def test_a_manager_allows_a_refused_word_for_the_next_game(game):
    offer = await game.alice.says(f"!poker duel {game.bob.mention}")
    assert "Allow here" not in (await game.bob.plays(MADE_UP, offer)).buttons
    refused = await game.alice.plays(MADE_UP, offer)
    for _ in range(2):
        allowed = await game.alice.presses("Allow here", refused)
        assert allowed.private
        assert "allows **PEETT** from its next game on" in allowed.text
    again = await game.alice.enters(MADE_UP, on=refused)
    assert "keeps the words that it began with" in again.headline
    assert "Allow here" not in again.buttons
    assert "Allow here" not in (await game.alice.enters("zzzzz", on=again)).buttons
    assert "Allowed: PEETT\n-# 1 of 500" in (await sets(game, "list")).text


async def test_the_button_comes_with_hand_and_with_a_hunts_form_and_is_for_managers(game):
    scored = await game.alice.says("!poker hand poggo")
    assert "Manage Server" in (await game.bob.presses("Allow here", scored)).text
    assert "Allow here" not in (await game.alice.says("!poker hand ||poggo||")).buttons
    board = await game.alice.says("!poker hunt")
    await game.alice.submits(MADE_UP, await game.alice.opens_form(board, "Guess"))
    offer = game.alice.sees()[-1]
    assert offer.private
    assert "allows **PEETT**" in (await game.alice.presses("Allow here", offer)).text


async def test_the_daily_and_the_run_keep_to_the_standard_dictionary_and_say_so(game):
    for name in ("daily", "run"):
        assert "own words" not in (await game.bob.slashes(name)).text
    tiles = next(
        each for each in (await game.bob.slashes("daily")).text.split("\n") if "###" in each
    )
    rack = ENGLISH.rack(tiles.removeprefix("###"))
    made_up, best = rack.tiles[:5], rack.common_words()[0].word
    assert "2 of 500" in (await sets(game, f"allow {made_up} {MADE_UP}")).text
    assert "4 of 500" in (await sets(game, f"ban {best} peeps")).text
    for name, refused, taken in (("daily", made_up, best), ("run", MADE_UP, "PEEPS")):
        panel = await game.carol.slashes(name)
        assert "own words don't apply" in panel.text
        panel = await game.carol.enters(refused, on=panel)
        assert "uses the standard dictionary" in panel.headline
        assert f"**{taken}" in (await game.carol.enters(taken, on=panel)).text


async def test_a_slur_cannot_be_allowed_and_is_not_repeated(club):
    slur = decode("artre", "rot13")
    for change in (f"allow poggo {slur}", f"allow {slur} in french", f"ban {slur}"):
        said = (await sets(club, change)).text
        assert "a slur" in said
        assert slur not in said.lower()
    assert "Allow here" not in (await club.alice.says(f"!poker hand {slur}")).buttons
    assert "No word is allowed" in (await sets(club, "")).text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("words", "No word is allowed or banned yet."),
        ("word add `POGGO` please", "Now allowed: **POGGO**."),
        ("words: ban table and words", "Now banned: **TABLE** and **WORDS**."),
        ("words ban games reset recap", "Banned: GAMES RECAP RESET"),
        ("boards off words ban moist", "Your other changes are saved too."),
        ("words allow pôggo in french", "· French\nAllowed: PÔGGO"),
        ("words fr ban table", "· French\nBanned: TABLE"),
        ("mots interdire table", "Banned: TABLE"),
        ("words remove moist", "Neither allowed nor banned here: **MOIST**."),
        ("words wide", "Dictionary: wide"),
        ("words wide off", "Dictionary: standard"),
        ("words wide in french", "Only English has a wide dictionary."),
        ("words wide poggo", "I don't know **POGGO** here."),
        ("words poggo", "Choose `allow`, `ban`, `remove`, `list`, `wide` or `standard`."),
        ("words allow", "`!poker settings words allow apple happy`"),
        ("words allow poggo pog", "**POG** has 3 letters"),
        ("words allow @here", "has “@\u200b” in it"),
    ],
)
async def test_a_change_is_understood_or_refused_by_name(club, typed, answer):
    assert answer in (await club.alice.says(f"!poker settings {typed}")).text


async def test_the_screen_takes_500_words_a_language_and_shows_them_by_the_page(game):
    alice = game.alice
    made_up = ["QQ" + "".join(each) for each in islice(product("BCDFHJKLM", repeat=3), 501)]
    screen = await alice.presses("Words", await alice.slashes("settings"))

    async def allows(words):
        return await alice.submits(" ".join(words), await alice.opens_form(screen, "Allow words"))

    assert "That would make 501 words" in (await allows(made_up)).text
    screen = await allows(made_up[:500])
    assert "and 490 others" in screen.headline
    assert "page 1 of 9\n-# 500 of 500" in screen.text
    assert "QQBLL" in (await alice.presses("Next", screen)).text
    assert "That would make 501" in (await alice.slashes("settings", words="ban moist")).text
    assert "Banned: TABLE" in (await alice.slashes("settings", words="ban table fr")).text
    assert "500 of 500" in (await sets(game, f"ban {made_up[0]}")).text
    await alice.presses("Use the wide dictionary", game.reread(screen))
    assert "this server's rounds" in (await alice.says("!poker hand soots")).text
    assert (await alice.presses("Settings", game.reread(screen))).headline == "**Settings**"


async def test_a_round_stores_only_the_own_words_that_its_rack_spells(game):
    await sets(game, f"allow poggo {MADE_UP}")
    await game.bob.says("!poker duel")
    (duel,) = await open_games(game)
    assert duel.rack.dictionary.own_words.allowed == {MADE_UP}


async def test_games_with_own_words_are_exported_voided_and_reset_like_any_other(game):
    for change in ("wide", f"allow {MADE_UP}"):
        await sets(game, change)
    await game.duel(MADE_UP, WIDE)
    await game.tournament({game.alice: MADE_UP, game.bob: WIDE})
    await game.alice.says("!poker holdem")
    await game.alice.says("!poker hunt")
    await game.alice.types(MADE_UP)
    exported = json.loads(await (await game.alice.slashes("export")).files[0].read())
    assert '"allowed"' not in json.dumps(exported)
    assert MADE_UP in json.dumps(exported)
    assert MADE_UP in (await game.moderates("void")).text
    assert "alice" in (await game.moderates("review", game.alice)).text
    await game.alice.presses("Reset the boards", await game.alice.slashes("settings", reset=True))
    assert "Allowed: PEETT" in (await sets(game, "list")).text
