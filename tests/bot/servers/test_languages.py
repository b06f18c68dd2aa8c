"""Whose language is spoken, and what is kept apart for each."""

import threading

import pytest

from bot.gateway import requests
from bot.language.catalogue import language
from bot.language.lexicon_loader import LexiconLoader
from bot.play.match import Record
from bot.standings.ratings import recounted
from scoring import lexicon, score
from tests.club import Said
from tests.racks import rack_in
from tests.tour import Tour

FRENCH, GERMAN, LITHUANIAN = map(language, ("fr", "de", "lt"))


@pytest.fixture
def rack():
    """Racks are dealt for real here."""


@pytest.fixture
def locales(monkeypatch):
    """Each person's Discord locale, by id. simcord gives everybody `en-US`."""
    chosen, original = {}, requests.from_interaction

    def with_locale(interaction, *rest):
        request = original(interaction, *rest)
        request.locale = chosen.get(request.author.id, request.locale)
        return request

    monkeypatch.setattr(requests, "from_interaction", with_locale)
    return chosen


def wins(say, word):
    return say("{winner} wins", winner=f"**{word}**")


async def test_a_servers_language_is_its_own_and_outlasts_a_restart(game):
    other = await game.elsewhere()
    assert "Manage Server" in (await game.bob.says("!poker settings language fr")).text
    assert "`en`, `de`" in (await game.alice.says("!poker settings language italian")).text
    saved = await game.alice.says("!poker settings language Français")
    assert FRENCH("Settings saved") in saved.headline
    await game.restart(days=1)
    assert (await game.bob.says("!poker fille contre sœur")).text.startswith(wins(FRENCH, "FILLE"))
    assert (await other.bob.says("!poker fille soeur")).text.startswith("**FILLE** wins")


async def test_private_replies_follow_discord_and_then_preferences(club, locales):
    await club.alice.says("!poker settings language lt")
    bob = club.bob

    async def rules():
        return (await bob.slashes("rules", private=True)).headline

    heading = "**The hands**, best first:"
    for locale, code in (("en-GB", "lt"), ("pt-BR", "pt"), ("es-419", "es"), ("ja", "lt")):
        locales[bob.id] = locale
        assert await rules() == language(code)(heading)
    await bob.says("!poker preferences language german")
    assert await rules() == GERMAN(heading)
    assert (await bob.slashes("rules")).headline == LITHUANIAN(heading)
    await bob.says("!poker preferences language auto")
    assert await rules() == LITHUANIAN(heading)
    saved = await bob.chooses(
        f"prefer-language:{bob.id}", "en", on=await bob.slashes("preferences")
    )
    assert (saved.headline, await rules()) == ("**Preferences saved**", heading)


async def test_a_word_sent_by_dm_is_answered_in_the_language_that_its_rack_was_shown_in(game):
    await game.alice.says("!poker settings language fr")
    panel = await game.bob.slashes("daily")
    hand = rack_in(panel.text, "fr").common_words()[-1]
    assert FRENCH("Enter word") in (await game.bob.whispers(hand.word)).buttons
    assert "Rules" in (await game.carol.whispers("!poker")).buttons


async def test_in_a_dm_the_words_are_the_persons_own_until_they_are_forgotten(game, locales):
    bob = game.bob
    offer = await bob.whispers("!poker")
    locales[bob.id] = "de"
    await bob.actor.user.click(offer.message, label="Rules")
    await game.restart()
    assert (await bob.whispers("!poker müde spaß")).text.startswith(wins(GERMAN, "SPAẞ"))
    await bob.whispers("!poker preferences language fr")
    assert (await bob.whispers("!poker fille sœur")).text.startswith(wins(FRENCH, "FILLE"))
    tour = Tour(game, "fr")
    await tour.press(bob, "forget-now", await bob.slashes("forget"))
    await game.wait(seconds=5)
    assert (await bob.whispers("!poker fille soeur")).text.startswith("**FILLE** wins")


@pytest.mark.parametrize(("locale", "offered"), [("pt-BR", "pt"), ("ja", None), ("en-GB", None)])
async def test_the_greeting_offers_every_language_and_names_the_servers_own(club, locale, offered):
    server = club.env.create_guild("New", preferred_locale=locale)
    channel = server.create_text_channel("general")
    member = server.add_member(club.bob.actor.user)
    await club.env.settle()
    await club.bot.on_guild_join(club.bot.get_guild(server.id))
    await club.wait()
    (hello,) = map(Said, channel.history())
    assert ("Também jogo em português" in hello.text) == bool(offered)
    refused = await member.select(hello.message, ["pt"], custom_id="speak")
    assert "Manage Server" in refused.response.content
    permissions = club.bot.get_guild(server.id).me.guild_permissions
    role = server.create_role("mods", permissions=permissions)
    manager = server.add_member(club.alice.actor.user, roles=[role])
    await manager.select(hello.message, ["pt"], custom_id="speak")
    assert club.reread(hello).buttons["Jogar agora"] == "solo:easy:in-pt"
    await member.send(channel, "!poker carro amora")
    assert channel.history()[-1].content.startswith(wins(language("pt"), "AMORA"))


async def test_a_match_keeps_its_language_whatever_changes_and_so_does_its_rematch(game):
    alice, bob, tour = game.alice, game.bob, Tour(game, "lt")
    offer = await alice.says(f"!poker duel {bob.mention} in lithuanian")
    assert "Words in Lithuanian" in (await tour.press(alice, "play", offer)).text
    await tour.play(alice, offer, 0)
    await alice.says("!poker settings language es")
    await game.restart()
    panel = await tour.press(bob, "play", offer)
    best = rack_in(panel.text, "lt").common_words()[0].word
    await tour.play(bob, offer, -1)
    assert game.latest.text.startswith(wins(LITHUANIAN, best))
    again = await tour.press(bob, "rematch", game.latest)
    assert "Palabras en lituano" in (await tour.press(bob, "play", again)).text
    assert best in (await alice.says("!poker stats")).text
    await alice.says("!poker settings language en")
    await game.moderates("void", None, "1", "Void it")
    assert "1105" not in (await alice.says("!poker stats")).text


@pytest.mark.parametrize("code", ["es", "lt"])
async def test_holdem_and_a_tournament_are_played_in_a_named_language(game, code):
    say, tour = language(code), Tour(game, code)
    await tour.holdem(code)
    assert say("Rematch") in game.latest.buttons
    await tour.tournament(f"plain in {code}")
    assert game.latest.headline == say("{name} wins the tournament!", name="**alice**")


async def test_a_solo_rematch_and_a_released_button_keep_their_language(club):
    first_screen = await club.bob.says("!poker")
    await club.alice.says("!poker settings language de")
    assert "Wörter auf Englisch" in (await club.bob.presses("Daily rack", first_screen)).text
    tour = Tour(club, "fr")
    await tour.play(club.bob, await club.bob.says("!poker solo fr"), 0)
    assert "Wörter auf Französisch" in (await tour.press(club.bob, "solo", club.latest)).text


async def test_each_language_has_its_daily_under_one_streak_and_one_point_a_day(game):
    bob = game.bob
    await Tour(game, "fr").daily(bob, 0, terms="fr")
    await Tour(game, "en").daily(bob, 0)
    await Tour(game, "lt").daily(game.carol, 0, terms="lt")
    assert [len(await bob.reads(f"daily {code}")) for code in ("en", "fr", "de")] == [1, 1, 0]
    assert await bob.reads("month") == ["1st **carol** · 1 point", "1st **bob** · 1 point"]
    await game.wait(days=1)
    assert "streak 2" in (await Tour(game, "de").daily(bob, 0, terms="de")).text
    stats = (await bob.says("!poker stats")).text
    assert "3 solved of 3" in stats
    assert "Streak: 2" in stats


async def test_each_language_has_its_own_word_board(game):
    await game.bob.says("!poker belle table")
    await game.alice.says("!poker settings language fr")
    for typed in ("belle table", "belle fille", "apple table"):
        await game.bob.says(f"!poker {typed}")
    await game.alice.says("!poker settings language en")
    assert await game.bob.reads("words") == ["1st **BELLE** · has beaten 1 word"]
    assert await game.bob.reads("words fr") == ["1st **BELLE** · has beaten 2 words"]


async def test_the_judge_goes_by_the_servers_alphabet_or_says_that_it_cannot(club):
    await club.alice.says("!poker settings language lt")
    assert (await club.bob.says("!poker šustų geras")).text.startswith(wins(LITHUANIAN, "ŠUSTŲ"))
    assert (await club.bob.says("!poker yyabe jjabe")).text.startswith(wins(LITHUANIAN, "YYABE"))
    english = (await club.bob.says("!poker woooo ggegg")).text
    assert english.startswith(wins(LITHUANIAN, "GGEGG"))
    assert " W" in english.splitlines()[-1].removeprefix("WOOOO")
    assert "AĄBCČ" in (await club.bob.says("!poker woooo šustų")).text
    assert LITHUANIAN.number(32**5) in (await club.bob.says("!poker odds geras")).text
    assert LITHUANIAN.number(32**5) in (await club.bob.says("!poker odds")).text


async def test_gegen_is_a_word_and_also_stands_between_two(club):
    await club.alice.says("!poker settings language de")
    between = (await club.bob.says("!poker apfel gegen birne")).text
    assert between.startswith(wins(GERMAN, "APFEL"))
    assert "`vs`" in between
    assert (await club.bob.says("!poker apfel gegen")).text.startswith(wins(GERMAN, "GEGEN"))
    assert "82" in (await club.bob.says("!poker equity AhAd gegen KsKh")).text
    assert "UE" in (await club.bob.says("!poker müder apfel")).text
    assert "Drilling" in (await club.bob.says("!poker why Drilling gegen Paar")).headline


async def test_what_is_masked_depends_on_the_language(club):
    other = await club.elsewhere()
    await club.alice.says("!poker settings language es")
    assert "NEGRO" in (await club.bob.says("!poker negro perro")).text
    assert "NEGRO" not in (await other.bob.says("!poker negro perro")).text


async def test_the_servers_slurs_are_masked_where_another_alphabet_judges(club):
    await club.alice.says("!poker settings language lt")
    assert "P•••• ·" in (judged := await club.bob.says("!poker pidar woooo")).text
    assert "PIDAR" not in judged.text
    await club.alice.says("!poker settings language fr")
    scored = await club.bob.says("!poker hand negre en")
    assert "N••••" in scored.headline
    assert "NEGRE" not in scored.text
    assert not scored.buttons


async def test_an_empty_word_board_of_another_language_says_how_to_start_it(club):
    board = (await club.bob.says("!poker top fr")).text
    assert "`!poker duel fr`" in board
    assert "all languages" not in board
    assert "all languages" in (await club.bob.says("!poker top week fr")).text


async def test_a_refused_word_that_is_good_in_another_language_says_so(club):
    tour = Tour(club, "en")
    offer = await club.bob.says("!poker solo")
    for word, name in (("fille", "French"), ("žodis", "Lithuanian")):
        assert f"It's a word in {name}" in (await tour.play(club.bob, offer, word)).headline
    assert "a word in" not in (await tour.play(club.bob, offer, "zzzzz")).text
    assert "a word in French" in (await club.bob.says("!poker hand fille")).text
    assert "It's in my dictionary" in (await club.bob.says("!poker hand fille in french")).text


def test_a_best_hand_is_chosen_across_alphabets():
    played = [score("abbey"), score("šustų", language="lt"), score("perro", language="es")]
    assert recounted((hand, Record(1)) for hand in played).best_hand == played[1]
    assert recounted((hand, Record(1)) for hand in played[::2]).best_word == "ABBEY"


async def test_a_lexicon_is_loaded_off_the_event_loop():
    threads = []
    shelf = LexiconLoader(lambda code: threads.append(threading.current_thread()) or lexicon(code))
    for _ in range(2):
        await shelf.load("en")
    assert len(threads) == 1
    assert threads != [threading.current_thread()]


async def test_a_five_letter_argument_in_the_servers_language_is_not_judged(club):
    await club.alice.says("!poker settings language lt")
    late = await club.bob.says("!poker daily vakar")
    assert next(iter(late.buttons.values())).startswith("daily:")
    assert "VAKAR" in (await club.bob.says("!poker rules vakar")).text
