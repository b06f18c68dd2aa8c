"""A person's preferences, with a button to change each."""

from bot.language.catalogue import Language
from bot.messaging.card import INFO, Row
from bot.messaging.command import LANGUAGE
from bot.messaging.controls import Button, Menu
from bot.messaging.markup import bold, lines
from bot.messaging.reply import Reply
from bot.servers.preferences import Preferences

AUTO = "auto"


def preferences(say: Language, asker_id: int, chosen: Preferences, saved: bool) -> Reply:
    def button(name: str, is_on: bool, turn_off: str, turn_on: str) -> Button:
        label, value = (turn_off, "off") if is_on else (turn_on, "on")
        return Button(label, f"prefer:{name}:{value}:{asker_id}")

    text = lines(
        bold(say("Preferences saved") if saved else say("Your preferences")),
        say("Pings: on, for a challenge, a rematch or a result that you waited for")
        if chosen.pings
        else say("Pings: off"),
        say("Challenges: on")
        if chosen.challenges
        else say("Challenges: off. You can still start a round, or join one."),
    )
    language = (
        say("Language: {language}", language=say.name_of(chosen.language))
        if chosen.language
        else say("Language: your Discord's, or the server's if your Discord is in English")
    )
    options = {AUTO: say("Automatic"), **LANGUAGE.labels}
    menu_id, current = f"prefer-language:{asker_id}", (chosen.language or AUTO,)
    menu = Menu(menu_id, say("Language"), options=options, chosen=current)
    buttons = (
        button("pings", chosen.pings, say("Turn pings off"), say("Turn pings on")),
        button(
            "challenges", chosen.challenges, say("Turn challenges off"), say("Turn challenges on")
        ),
    )
    return Reply(text, buttons, card=INFO.with_rows(Row(language, menu)), private=True)
