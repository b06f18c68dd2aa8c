"""Racks as tiles, Shuffle, and the fewest steps to a word."""

import io
import re
from random import Random

import pytest
from PIL import Image, ImageColor

from bot.pictures.canvas import GOLD
from tests.club import said_in
from tests.racks import SHOWN, rack_in
from tests.stub.games import Games

pytestmark = pytest.mark.usefixtures("rack")


def order_in(said):
    return SHOWN.search(said.text)[0]


async def rack_of(club, name):
    if name == "tournament":
        return await club.start_tournament([club.alice, club.bob])
    return await club.alice.slashes(name)


@pytest.mark.parametrize("name", ["solo", "daily", "tournament"])
async def test_shuffle_reorders_the_tiles_the_text_and_the_form_and_outlasts_a_refusal(game, name):
    first = await rack_of(game, name)
    once = await game.alice.presses("Shuffle", first)
    await game.restart()
    twice = await game.alice.presses("Shuffle", once)
    orders = [order_in(each) for each in (first, once, twice)]
    assert (len(set(orders)), len({rack_in(each).tiles for each in orders})) == (3, 1)
    assert (twice.private, twice.message.id) == (True, once.message.id)
    assert orders[2] in twice.files[0].description
    form = await game.alice.opens_form(twice)
    assert form.modal["components"][-1]["label"] == orders[2]
    assert order_in(await game.alice.submits("zzzzz", form)) == orders[2]


async def test_the_key_tile_alone_is_gold_wherever_a_shuffle_puts_it(club):
    said = await club.alice.slashes("solo", twist="key")
    for _ in range(3):
        image = Image.open(io.BytesIO(await said.files[0].read())).convert("RGB")
        corners = [(112 + 86 * (at % 6), 50 + 86 * (at // 6)) for at in range(12)]
        gold = [
            at for at, xy in enumerate(corners) if image.getpixel(xy) == ImageColor.getrgb(GOLD)
        ]
        assert gold == [order_in(said).split().index("S")]
        said = await club.alice.presses("Shuffle", said)


@pytest.mark.parametrize("game", ["solo", "daily"])
async def test_a_slash_command_answers_with_the_private_rack(club, game):
    rack = await club.alice.slashes(game)
    assert (rack.private, list(rack.buttons), club.public()) == (
        True,
        ["Enter word", "Shuffle"],
        [],
    )


async def test_without_attach_files_a_card_has_its_facts_and_no_gallery(club):
    channel = await club.channel_without("attach_files")
    rack = await club.alice.slashes("solo", channel, twist="key")
    assert rack.is_card
    assert [part.type.name for part in rack.message.components[0].children] == [
        "text_display",
        "action_row",
    ]
    assert "### A E E L N O P P R S T T\n**Key tile: S.**" in rack.text


async def test_a_verdict_and_a_refusal_stay_plain_even_after_a_card(club):
    assert (await club.alice.says("!poker")).is_card
    for typed in ("!poker apple happy", "!poker cat"):
        assert (await club.alice.says(typed)).message.content


@pytest.mark.parametrize("typed", ["apple", "APPLE!", "a p p l e", " Apple\n"])
async def test_in_a_dm_typing_the_word_is_the_move(game, typed):
    await game.bob.whispers("solo")
    assert "needs five Zs" in (await game.bob.whispers("zzzzz")).text
    await game.restart()
    assert "**bob** · APPLE" in (await game.bob.whispers(typed)).text
    assert (await game.bob.whispers("apple")).headline.startswith("**APPLE** has a pair")


async def test_in_a_dm_a_command_is_not_taken_for_a_word_and_a_word_goes_to_the_last_rack(club):
    await club.bob.whispers("solo")
    daily = await club.bob.whispers("daily")
    word = rack_in(daily.text).words()[-1].word
    answer = await club.bob.whispers(word)
    assert "2 tries left" in answer.text
    assert f"the rack that you saw last: {order_in(daily)}" in answer.text
    assert (await club.bob.whispers("mamma mummy")).headline.startswith("**MAMMA** wins")


async def test_a_word_in_a_channel_is_never_a_move(club):
    rack = await club.alice.slashes("solo")
    assert await club.alice.says("apple") is None
    assert "was not entered" in (await club.alice.says("!poker odds apple")).text
    assert "**PEEPS** is locked in" in (await club.alice.enters("peeps", rack)).text


async def test_a_duel_is_offered_from_a_persons_menu_under_the_commands_rules(club):
    async def challenge(target):
        menu = club.alice.actor.context_menu
        return said_in(await menu(club.channel, "Challenge to a duel", target.actor))

    assert f"challenges {club.bob.mention}" in (await challenge(club.bob)).text
    assert (await challenge(club.alice)).private
    elsewhere = club.server.create_text_channel("games")
    await club.alice.says(f"!poker settings channels {elsewhere.mention}")
    assert elsewhere.mention in (await challenge(club.carol)).text


@pytest.mark.parametrize(("game", "seats"), [("duel", ()), ("solo", ()), ("table", (10,))])
async def test_a_round_costs_two_rate_limited_requests(live, game, seats):
    async def step(action, *arguments):
        answer = await action(*arguments)
        await live.wait(seconds=5)
        return answer

    await Games(live.stub, Random(1), step).by_name[game](*seats)
    limited = [method for method, path, *_ in live.stub.rest.requests if "/channels/" in path]
    assert limited == ["POST", "POST"]
    offer = next(post for post in live.stub.posts.values() if post.answers and not post.private)
    assert (bool(re.match(r"-# (Duel|Solo round|Table): ", offer.text)), offer.buttons) == (
        True,
        {},
    )


async def test_once_the_token_has_lapsed_the_offer_is_edited_through_its_channel(club):
    offer = await club.alice.says("!poker duel")
    await club.alice.plays("apple", offer)
    await club.wait(minutes=4)
    before = len(club.env.http_requests)
    await club.wait(days=1)
    edits = [each.path for each in club.env.http_requests[before:] if each.method == "PATCH"]
    assert edits == [f"/channels/{club.channel.id}/messages/{offer.message.id}"]


async def test_a_rack_follows_even_if_discords_receipt_for_the_deferral_is_lost(live, stub):
    offer = await stub.say(1, "!poker duel")
    await live.settle()
    stub.rest.faults = ["drop after"]
    assert "Enter word" in (await stub.press(1, offer.buttons["Play"], on=offer)).buttons
