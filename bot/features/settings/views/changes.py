"""What is said when a setting changes, and before the boards are erased."""

from bot.language.catalogue import Language
from bot.messaging.markup import Usage
from bot.messaging.prompts import confirmation
from bot.messaging.reply import Reply


def hunt_kept(say: Language, usage: Usage) -> Reply:
    text = say(
        "I'll keep a hunt going here. {off} stops that.", off=usage(say, "settings hunt off")
    )
    return Reply(text, private=True)


def open_one_stands(say: Language) -> str:
    return say("A weekly tournament that is already open goes ahead, unless you press its **End**.")


def confirm_reset(say: Language, asker_id: int, saved: bool) -> Reply:
    question = say(
        "This erases every rating, board and finished round in this server, for good. Are you sure?"
    )
    cancel_id = f"reset-never:{asker_id}" if saved else "cancel"
    return confirmation(say, question, say("Reset the boards"), f"reset-now:{asker_id}", cancel_id)


def not_reset(say: Language) -> str:
    return say("Nothing was erased, but your other changes stand.")


def was_reset(say: Language) -> Reply:
    return Reply(
        say("The boards are empty, and everyone starts afresh."), private=True, replaces=True
    )


def others_saved(say: Language) -> str:
    return say("Your other changes are saved too.")
