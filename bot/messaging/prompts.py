"""Prompts that several features share: the word form, Continue in private, and Are you sure."""

from bot.language.catalogue import DEFAULT, Language
from bot.messaging.markup import lines, small_print
from bot.messaging.reply import Button, Form, Reply
from scoring.words.rack import Rack


def rack_line(say: Language, rack: Rack) -> str:
    return lines(f"### {rack}", which_language(say, rack.language))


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


def word_form(say: Language, form_id: str, rack: Rack) -> Form:
    # Translators: a form's title, of at most 45 characters.
    title = say("Your word")
    if rack.lowball:
        # Translators: a form's title, of at most 45 characters.
        title = say("Your word, the worse the better")
    if rack.key:
        # Translators: a form's title, of at most 45 characters.
        title = say("Your word, using {letter}", letter=rack.key)
    return Form(form_id, title, str(rack), say("Five letters, each tile at most once"))


def in_private(say: Language, button_id: str) -> Reply:
    """Offer a button, because only the answer to a press or a slash command can be private."""
    text = say("This is private, so press the button to go on.")
    return Reply(text, (Button(say("Continue"), button_id),))


def confirmation(
    say: Language, question: str, label: str, button_id: str, cancel_id: str = "cancel"
) -> Reply:
    buttons = Button(label, button_id, danger=True), Button(say("Cancel"), cancel_id)
    return Reply(question, buttons, private=True)
