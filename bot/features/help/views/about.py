"""Who the bot is, how to add it, and its host's pages."""

from bot import __version__
from bot.hosting.settings import Links
from bot.language.catalogue import Language
from bot.messaging.card import INFO
from bot.messaging.controls import Button
from bot.messaging.gateway import Gateway
from bot.messaging.markup import Usage, bold, display_name, lines, small_print
from bot.messaging.people import Person
from bot.messaging.reply import Reply


def card(say: Language, usage: Usage, me: Person, gateway: Gateway, links: Links) -> Reply:
    name, invite = bold(display_name(say, me.name)), gateway.install_link
    text = lines(
        say("{bot} · version {version}", bot=name, version=__version__),
        say("To play in another server, [add me there]({link}).", link=f"<{invite}>")
        if gateway.is_public
        else say("Only my owner can add me to another server."),
        small_print(
            say(
                "{export} shows what I keep about you, and {forget} erases it.",
                export=usage(say, "export"),
                forget=usage(say, "forget"),
            )
        ),
    )
    labels = say("Support"), say("Privacy"), say("Terms")
    buttons = (
        Button(say("Add to a server"), invite, is_link=True),
        *(
            Button(label, link, is_link=True, row=1)
            for label, link in zip(labels, links, strict=True)
            if link
        ),
    )
    return Reply(text, buttons, card=INFO)
