"""Prompts that several features share: Enter word, Continue in private, and Are you sure."""

from bot.language.catalogue import DEFAULT, Language
from bot.messaging.card import WARNING
from bot.messaging.controls import Button
from bot.messaging.markup import small_print
from bot.messaging.reply import Reply


def which_language(say: Language, words: str) -> str | None:
    note = words_in(say, words)
    return note and small_print(note)


def words_in(say: Language, words: str) -> str | None:
    """Say which language a game's words are in, unless everything is English."""
    if words == say.code == DEFAULT:
        return None
    return say("Words in {language}", language=say.name_of(words))


def still_in(say: Language, words: str) -> str:
    return say("This game was already open, and stays in {language}.", language=say.name_of(words))


def enter_word(say: Language, button_id: str) -> Button:
    return Button(say("Enter word"), button_id, primary=True)


def in_private(say: Language, button_id: str) -> Reply:
    """Offer a button, because only the answer to a press or a slash command can be private."""
    text = say("This is private, so press the button to go on.")
    return Reply(text, (Button(say("Continue"), button_id),))


def confirmation(
    say: Language, question: str, label: str, button_id: str, cancel_id: str = "cancel"
) -> Reply:
    buttons = Button(label, button_id, danger=True), Button(say("Cancel"), cancel_id)
    return Reply(question, buttons, card=WARNING, private=True)
