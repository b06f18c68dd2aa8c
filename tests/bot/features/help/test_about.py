from bot import __version__
from bot.cli.chat.messages import buttons_of
from bot.hosting.settings import Links
from tests.club import open_club


def links_on(said):
    return {each.label: each.url for each in buttons_of(said.message)}


async def test_every_way_in_gives_the_install_link_and_the_version(club):
    bob = club.bob
    replies = [
        *[await bob.says(f"!poker {typed}") for typed in ("invite", "about", "help about")],
        await bob.whispers("invite"),
        await bob.slashes("help", command="invite"),
        await bob.presses("About", await bob.says("!poker")),
    ]
    for said in replies:
        assert said.headline == f"**TestBot** · version {__version__}"
        (link,) = links_on(said).values()
        assert link.startswith(
            f"https://discord.com/oauth2/authorize?client_id={club.bot.application_id}"
        )
        assert link in said.text
    assert " wins" in (await bob.says("!poker about apple")).headline


async def test_the_hosts_pages_are_linked_even_if_two_are_one_page():
    page = "https://example.org/legal"
    async with open_club(links=Links(None, page, page)) as club:
        links = links_on(await club.bob.says("!poker about"))
        assert list(links.items())[1:] == [("Privacy", page), ("Terms", page)]


async def test_a_private_app_says_that_only_its_owner_can_add_it(club):
    club.bot.application.bot_public = False
    assert "Only my owner" in (await club.bob.says("!poker invite")).text


async def test_the_bot_goes_by_the_name_that_the_server_sees(club, rack):
    club.bot.get_guild(club.server.id).me.nick = "*Lexi*"
    bob = club.bob
    assert (await bob.says("!poker")).headline.startswith(r"**\*Lexi\*** reads")
    assert (await bob.whispers("!poker")).headline.startswith("**TestBot** reads")
    assert r"played \*Lexi\* #" in (await bob.presses("Share", await bob.solves_the_daily())).text
    await bob.enters("apple", on=await bob.slashes("solo"))
    assert "*Lexi*: " in club.latest.files[0].description
