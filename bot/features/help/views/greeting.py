"""What the bot says when a server adds it."""

from collections.abc import Sequence

from bot.language.catalogue import DEFAULT, Language
from bot.messaging.card import INFO, Row
from bot.messaging.command import LANGUAGE, Command
from bot.messaging.controls import Button, Menu
from bot.messaging.markup import REAL_WORDS, Usage, paragraphs
from bot.messaging.reply import Reply, in_language


def hello(say: Language, usage: Usage, commands: Sequence[Command], offered: Language) -> Reply:
    """Return the greeting. `offered` is the language that the server has set in Discord."""
    games = {command.game for command in commands}
    text = say(
        "Hello! I read five-letter words as poker hands, and say which wins. "
        "Try {example}, or press a button. {help} shows the rest.",
        example=usage.judging(say, REAL_WORDS),
        help=usage(say, "help"),
    )
    hunt = say("A manager can have me keep a rack here, for everybody to solve by typing words.")
    play = Button(say("Play now"), in_language("solo:easy", say.code), primary=True)
    buttons = (
        *[play] * ("solo" in games),
        *[Button(say("Daily rack"), in_language("daily", say.code))] * ("daily" in games),
        Button(say("Rules"), in_language("rules", say.code)),
        *[Button(say("Keep a hunt here"), "hunt-here", row=1)] * ("hunt" in games),
    )
    card = INFO.with_rows(_languages(say, offered))
    return Reply(paragraphs(text, hunt if "hunt" in games else None), buttons, card=card)


def _languages(say: Language, offered: Language) -> Row:
    menu = Menu("speak", say("Language"), options=LANGUAGE.labels, chosen=(say.code,))
    if offered.code in (say.code, DEFAULT):
        return Row(say("A manager can choose this server's language:"), menu)
    say, name = offered, offered.name_of(offered.code)
    return Row(say("I also play in {language}. A manager can switch here:", language=name), menu)
