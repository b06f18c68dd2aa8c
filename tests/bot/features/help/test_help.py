import re
from math import ceil
from unittest.mock import patch

import pytest

from bot.features.help.views.learning import EXAMPLES
from bot.language.catalogue import language
from bot.messaging.markup import Usage
from scoring import languages, lexicon, score

PHONE_COLUMNS, PHONE_ROWS = 38, 20


def rows_on_a_phone(text):
    return sum(ceil(len(re.sub(r"[*`]", "", line)) / PHONE_COLUMNS) for line in text.splitlines())


async def test_the_teaching_screens_fit_a_phone_and_their_examples_work(club):
    for typed in ("!poker", "!poker help", "!poker rules"):
        screen = await club.alice.says(typed)
        assert rows_on_a_phone(screen.text) <= PHONE_ROWS
        example = re.search(r"Try `(.+?)`", screen.text)[1]
        assert "** wins" in (await club.alice.says(example)).headline


async def test_every_command_has_help_that_fits_a_phone(club):
    for command in club.commands:
        reply = await club.alice.says(f"!poker help {command.name}")
        assert command.worded(language(), command.summary) in reply.text or not command.in_slash
        without_ladder = re.sub(r"(?s)\*\*The hands.*this hand\.\n", "", reply.text)
        assert rows_on_a_phone(without_ladder) <= PHONE_ROWS


async def test_the_rules_button_answers_in_private(club):
    rules = await club.bob.presses("Rules", on=await club.alice.says("!poker"))
    assert rules.private
    assert "`MAMMA` full house\n`VURST` straight" in rules.text


async def test_every_example_in_the_help_works_and_has_a_slash_form(club):
    for command in club.commands:
        for example in command.examples:
            typed = command.example(language(), Usage("!poker"), example).strip("`")
            with patch.object(club.bot.app.dispatcher, "refusal", return_value=None):
                assert not (await club.alice.says(typed)).text.startswith("Sorry"), typed
        if not command.in_slash:
            continue
        fields = {each.name: "apple" for each in command.options if each.required}
        assert not (await club.alice.slashes(command.name, **fields)).text.startswith("Sorry")


async def test_the_rules_button_keeps_to_the_channels_that_the_command_does(club):
    await club.alice.says(f"!poker settings channels {club.channel.mention}")
    screen = await club.bob.says("!poker help", club.server.create_text_channel("general"))
    assert club.channel.mention in (await club.bob.presses("Rules", screen)).text


@pytest.mark.parametrize(
    ("label", "opens"),
    [
        ("Play now", "Make the best"),
        ("Daily rack", "Daily rack #"),
        ("Duel", "offers a duel"),
        ("Table", "opens a table for"),
        ("Hold'em", "Word Hold'em"),
        ("Tournament", "opens a **tournament**"),
        ("Real cards", "`equity`"),
        ("More", "`settings`"),
    ],
)
async def test_each_button_of_the_first_screen_opens_what_it_says(club, label, opens):
    screen = await club.alice.says("!poker")
    assert opens not in screen.text
    assert opens in (await club.bob.presses(label, screen)).text


async def test_a_game_button_obeys_a_bar_and_a_dm_offers_only_what_one_can_play_alone(club):
    await club.moderates("bar", club.bob, "Bar them")
    refusal = await club.bob.presses("Duel", await club.alice.says("!poker"))
    assert (refusal.private, refusal.buttons) == (True, {})
    assert list((await club.bob.whispers("!poker")).buttons)[:6] == [
        "Play now",
        "Hunt",
        "The run",
        "Daily rack",
        "Hold'em",
        "Rules",
    ]


@pytest.mark.parametrize("code", languages())
def test_each_example_is_a_real_word_if_any_makes_its_hand(code):
    dictionary = lexicon(code).dictionary
    possible = {entry.hand.category for entry in dictionary.entries}
    for word in language(code)(EXAMPLES).split():
        assert bool(dictionary.get(word)) == (score(word, language=code).category in possible), word


async def test_holdems_help_shows_the_ladder(club):
    assert (
        "`GEESE` three of a kind\n`LLAMA` two pair"
        in (await club.alice.says("!poker holdem rules")).text
    )
