"""What several features ask in the same way: for a word, for privacy, and for confirmation."""

from bot.language.catalogue import Language
from bot.messaging.reply import Button, Form, Reply
from scoring.words.rack import Rack


def rack_line(rack: Rack) -> str:
    return f"### {rack}"


def enter_word(say: Language, button_id: str) -> Button:
    return Button(say("Enter word"), button_id, primary=True)


def word_form(say: Language, form_id: str, rack: Rack) -> Form:
    return Form(form_id, say("Your word"), str(rack), say("Five letters, each tile at most once"))


def in_private(say: Language, button_id: str) -> Reply:
    text = say("This is private, so press the button to go on.")
    return Reply(text, (Button(say("Continue"), button_id),))


def confirmation(say: Language, question: str, label: str, button_id: str) -> Reply:
    buttons = Button(label, button_id, danger=True), Button(say("Cancel"), "cancel")
    return Reply(question, buttons, private=True)
