"""A command that is corrected by editing it."""

from discord import Permissions


async def edits(club, first, *later, seconds=5):
    """Return the first line of all that the bot says to a message and its edits."""
    before = len(club.public())
    message = await club.alice.actor.send(club.channel, first)
    for text in later:
        await club.wait(seconds=seconds)
        await club.alice.actor.edit(message, text)
    return [said.headline[:14] for said in club.public()[before:]]


async def test_a_correction_is_answered_once(club):
    texts = ["!poker woooo ggeg", "!poker woooo gge", *["!poker woooo ggegg"] * 2, "!poker a b"]
    assert await edits(club, *texts) == ["**GGEG** has 4", "**GGE** has 3 ", "**GGEGG** wins"]


async def test_a_mistyped_prefix_can_be_corrected_too(club):
    assert await edits(club, "!pokr woooo ggegg", "!poker woooo ggegg") == ["**GGEGG** wins"]


async def test_an_edit_after_a_minute_or_one_that_changes_nothing_is_not_answered(club):
    assert len(await edits(club, "!poker woooo ggeg", "!poker woooo ggegg", seconds=61)) == 1
    assert len(await edits(club, "!poker woooo ggegg", "!poker woooo ggegg ")) == 1


async def test_an_edit_can_open_a_round_but_never_a_second(game):
    bob, carol = game.bob.mention, game.carol.mention
    assert len(await edits(game, "!poker duel bob", f"!poker duel {bob}", "!poker table")) == 2
    assert len(await edits(game, f"!poker duel {carol}", "!poker table", "!poker solo")) == 2
    assert game.latest.text.startswith("That message has already opened a round")
    assert game.pings == [{game.bob.id}, {game.carol.id}]


async def test_pinning_an_edited_command_later_does_not_answer_it_again(club):
    message = await club.alice.actor.send(club.channel, "!poker woooo ggeg")
    await club.wait(seconds=5)
    await club.alice.actor.edit(message, "!poker woooo ggegg")
    await club.restart(minutes=5)
    mod = club.join("mod", roles=[club.server.create_role("all", permissions=Permissions.all())])
    await mod.actor.set_pinned(message, True)
    assert len(club.public()) == 2


async def test_a_manager_can_correct_a_setting(club):
    await edits(club, "!poker settings boards of", "!poker settings boards off")
    assert club.latest.headline == "**Settings saved**"
