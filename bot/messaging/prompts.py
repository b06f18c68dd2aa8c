"""What several features ask in the same way: for a word, for privacy, and for confirmation."""

from bot.language.catalogue import Language
from bot.messaging.reply import Button, Form, Reply
from scoring.words.rack import Rack


def rack_line(rack: Rack) -> str:
    return f"### {rack}"


def enter_word(say: Language, button_id: str) -> Button:
    return Button(say("Enter word"), button_id, primary=True)


def word_form(say: Language, form_id: str, rack: Rack) -> Form:
    title = say("Your word, the worse the better") if rack.lowball else say("Your word")
    if rack.key:
        title = say("Your word, using {letter}", letter=rack.key)
    return Form(form_id, title, str(rack), say("Five letters, each tile at most once"))


def in_private(say: Language, button_id: str) -> Reply:
    text = say("This is private, so press the button to go on.")
    return Reply(text, (Button(say("Continue"), button_id),))


def confirmation(
    say: Language, question: str, label: str, button_id: str, cancel_id: str = "cancel"
) -> Reply:
    buttons = Button(label, button_id, danger=True), Button(say("Cancel"), cancel_id)
    return Reply(question, buttons, private=True)
