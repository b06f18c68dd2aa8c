"""The screen of a server's own words, and what is said of a change to them."""

from collections.abc import Container, Sequence
from math import ceil

from bot.language.catalogue import Language
from bot.messaging import verdicts
from bot.messaging.card import INFO
from bot.messaging.controls import Button, Form
from bot.messaging.markup import Usage, bold, capitalised, lines, masked, paragraphs, small_print
from bot.messaging.reply import Reply, in_language
from bot.servers.server import Server
from bot.servers.words import MOST_WORDS, WIDE_LANGUAGE, OwnWord
from scoring import Hand
from scoring.wording import later

PAGE_SIZE = 60
MOST_NAMED = 10
LONGEST_ANSWER = 4_000
"""Discord's limit for a form's field, which holds every word that a server may have."""

_VERBS = {"allow": later("Allow words"), "ban": later("Ban words"), "remove": later("Remove words")}
_DONE = {
    "allow": later("Now allowed: {words}."),
    "ban": later("Now banned: {words}."),
    "remove": later("Back to the dictionary's verdict: {words}."),
}
_NOT_LISTED = later("Neither allowed nor banned here: {words}.")
_NOT_NEEDED = later("In the dictionary already: {words}.")


def screen(
    say: Language,
    server: Server,
    language: str,
    listed: Sequence[OwnWord],
    page: int,
    lead: str | None,
) -> Reply:
    pages = max(1, ceil(len(listed) / PAGE_SIZE))
    page = max(1, min(page, pages))
    shown = sorted(listed, key=lambda each: not each.allowed)[(page - 1) * PAGE_SIZE :][:PAGE_SIZE]
    allowed, banned = (
        " ".join(masked(each.spelled, language) for each in shown if each.allowed is verdict)
        for verdict in (True, False)
    )
    title = bold(say("This server's words"))
    text = lines(
        f"{title} · {capitalised(say.name_of(language))}",
        _dictionary(say, server) if language == WIDE_LANGUAGE else None,
        say("Allowed: {words}", words=allowed) if allowed else None,
        say("Banned: {words}", words=banned) if banned else None,
        None if listed else say("No word is allowed or banned yet."),
        say("page {number} of {pages}", number=page, pages=pages) if pages > 1 else None,
        small_print(
            say(
                "{used} of {most} words. A change counts from the next game. The daily and the "
                "run keep to the standard dictionary.",
                used=len(listed),
                most=MOST_WORDS,
            )
        ),
    )
    buttons = _buttons(say, server, language, bool(listed)) + _paging(say, language, page, pages)
    return Reply(paragraphs(lead, text), buttons, card=INFO, private=True)


def form(say: Language, action: str, language: str) -> Reply:
    """Return the form, with the text to show instead if it is too late to open one."""
    # Translators: a form's label, of at most 45 characters.
    label = say("Five-letter words, with spaces between")
    form_id = in_language(f"words-set:{action}", language)
    asked = Form(form_id, say(_VERBS[action]), label, "", longest_answer=LONGEST_ANSWER)
    return Reply(say("That took me too long. Press the button again."), form=asked, private=True)


def saved(say: Language) -> str:
    return bold(say("Settings saved"))


def outcome(say: Language, action: str, hands: Sequence[Hand], changed: Container[str]) -> str:
    """Say what became of the words, and name any for which there was nothing to do."""
    done = [hand for hand in hands if hand.word in changed]
    needless = [hand for hand in hands if hand.word not in changed]
    why_not = _NOT_LISTED if action == "remove" else _NOT_NEEDED
    return lines(
        say(_DONE[action], words=_named(say, done)) if done else None,
        say(why_not, words=_named(say, needless)) if needless else None,
    )


def allowed_here(say: Language, usage: Usage, hand: Hand) -> Reply:
    text = say(
        "This server allows {word} from its next game on, though not in the daily or the run. "
        "{words} lists its words.",
        word=verdicts.in_bold(hand),
        words=usage(say, "settings words"),
    )
    return Reply(text, private=True)


def _named(say: Language, hands: Sequence[Hand]) -> str:
    return say.some_of(list(map(verdicts.in_bold, hands[:MOST_NAMED])), len(hands))


def _dictionary(say: Language, server: Server) -> str:
    if server.wide_words:
        return say("Dictionary: wide, with thousands of obscure words")
    return say("Dictionary: standard")


def _buttons(say: Language, server: Server, language: str, has_words: bool) -> tuple[Button, ...]:
    actions = ("allow", "ban", *["remove"] * has_words)
    changes = (
        Button(say(_VERBS[each]), in_language(f"words-form:{each}", language)) for each in actions
    )
    if server.wide_words:
        other = Button(say("Use the standard dictionary"), "words-set:standard", row=1)
    else:
        other = Button(say("Use the wide dictionary"), "words-set:wide", row=1)
    back = Button(say("Settings"), "set-panel", row=3)
    return (*changes, *[other] * (language == WIDE_LANGUAGE), back)


def _paging(say: Language, language: str, page: int, pages: int) -> tuple[Button, ...]:
    back, on = (in_language(f"words:{page + by}", language) for by in (-1, 1))
    return (
        Button(say("Previous"), back, disabled=page == 1, row=2),
        Button(say("Next"), on, disabled=page == pages, row=2),
    ) * (pages > 1)
