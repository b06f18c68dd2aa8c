"""Write every message to a gettext template: `python -m scripts.extract_messages FILE`."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("bot", "scoring")
KEYWORDS = {
    **dict.fromkeys(("say", "self", "later")),
    **dict.fromkeys(("plural", "plural_spelled"), (1, 2)),
    "within": ((1, "c"), 2),
}


def main(template: str) -> None:
    catalog = Catalog(project="Word Poker")
    for package in PACKAGES:
        for file, line, message, _, context in extract_from_dir(ROOT / package, keywords=KEYWORDS):
            catalog.add(message, locations=[(f"{package}/{file}", line)], context=context)
    with open(template, "wb") as file:
        write_po(file, catalog)
    print(f"{len(catalog):,} messages")


if __name__ == "__main__":
    main(*sys.argv[1:])
