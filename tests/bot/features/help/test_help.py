import re
from math import ceil
from unittest.mock import patch

from bot.language.catalogue import language
from bot.messaging.markup import Usage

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
        assert command.worded(language(), command.summary) in reply.text
        assert rows_on_a_phone(reply.text) <= PHONE_ROWS


async def test_the_rules_button_answers_in_private(club):
    rules = await club.bob.presses("Rules", on=await club.alice.says("!poker"))
    assert rules.private
    assert "`MAMMA` full house\n`VURST` straight" in rules.text


async def test_every_example_in_the_help_works_and_has_a_slash_form(club):
    for command in club.commands:
        for example in command.examples:
            typed = command.written(example, Usage("!poker")).strip("`")
            with patch.object(club.bot.app.dispatcher, "refusal", return_value=None):
                assert not (await club.alice.says(typed)).text.startswith("Sorry"), typed
        fields = {each.name: "apple" for each in command.options if each.required}
        assert not (await club.alice.slashes(command.name, **fields)).text.startswith("Sorry")


async def test_the_rules_button_keeps_to_the_channels_that_the_command_does(club):
    await club.alice.says(f"!poker settings channels {club.channel.mention}")
    screen = await club.bob.says("!poker help", club.server.create_text_channel("general"))
    assert club.channel.mention in (await club.bob.presses("Rules", screen)).text
