"""A person's data as a file, and the question asked before it is erased."""

import gzip
import json
from collections.abc import Mapping

from bot.database.personal_data import Export
from bot.language.catalogue import Language
from bot.messaging.markup import Usage
from bot.messaging.prompts import confirmation
from bot.messaging.reply import Download, Reply

LARGEST_PLAIN_FILE = 8 << 20  # Discord takes 10 MiB.


def export(say: Language, data: Export) -> Reply:
    sections = (
        f' "{name}": [' + ",".join(map(_line_of, rows)) + "\n ]" for name, rows in data.items()
    )
    file = Download("wordpoker.json", ("{\n" + ",\n".join(sections) + "\n}\n").encode())
    if len(file.content) > LARGEST_PLAIN_FILE:
        file = Download("wordpoker.json.gz", gzip.compress(file.content))
    return Reply(say("Here is everything that I store about you."), download=file, private=True)


def _line_of(row: Mapping[str, object]) -> str:
    """Return a row as one line of JSON. `indent` would be slower and use far more memory."""
    # Ids are written as text, because many JSON readers round numbers of their size.
    safe = {name: str(v) if v and name.endswith("id") else v for name, v in row.items()}
    return "\n  " + json.dumps(safe, ensure_ascii=False, default=str)


def only_oneself(say: Language, usage: Usage) -> str:
    return say(
        "You can export or erase only your own data. They can use {export} or {forget} themselves.",
        export=usage(say, "export"),
        forget=usage(say, "forget"),
    )


def confirm_forget(say: Language, asker_id: int) -> Reply:
    question = say(
        "This forfeits your open rounds, and erases your ratings, words, streaks and preferences "
        "in every server, for good. Your opponents keep their own records. Are you sure?"
    )
    return confirmation(say, question, say("Erase my data"), f"forget-now:{asker_id}")


def was_forgotten(say: Language) -> Reply:
    return Reply(
        say("Your data is erased. You're welcome back any time."), private=True, replaces=True
    )


def kept(say: Language) -> Reply:
    return Reply(say("Nothing was changed."), private=True, replaces=True)
