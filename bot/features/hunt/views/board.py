"""A hunt's public board, and the form for a guess."""

from bot.features.hunt.rules.hunt import LAST_CLUE, Hearing, Hunt
from bot.features.hunt.views import answers
from bot.features.hunt.views.rows import name_of, rows
from bot.language.catalogue import Language
from bot.messaging.card import GAME
from bot.messaging.controls import Button, Form
from bot.messaging.markup import bold, lines, paragraphs, sentences, small_print, timestamp
from bot.messaging.reply import Reply, in_language
from bot.play.game import State
from bot.play.match import Match
from bot.play.views import racks, twists
from scoring.wording import later

GUESS, FORM = "guess", "guessed"

_HOW_TO_GUESS = {
    Hearing.ALL: later("Type five-letter words to find the ten best hands."),
    Hearing.MENTIONS: later("Find the ten best hands: mention me with a word, or press Guess."),
    Hearing.NONE: later("Find the ten best hands: press Guess."),
}


def board(say: Language, match: Match[Hunt]) -> Reply:
    hunt, rack = match.game, match.game.rack
    if not hunt.is_open:
        return _closed(say, match)
    heading = lines(
        f"{bold(say('Hunt'))} · {say(_HOW_TO_GUESS[hunt.hearing])}",
        racks.line(say, rack),
        twists.reminder(say, rack),
    )
    foot = lines(_latest_answer(say, hunt), _waiting_for_a_second(say, hunt), _footnote(say, hunt))
    text = paragraphs(lines(heading, rows(say, hunt)), foot)
    concede = say("Give up") if hunt.level == LAST_CLUE else say("More clues")
    buttons = (
        Button(say("Guess"), f"{GUESS}:{match.id}", primary=True),
        Button(concede, f"concede:{match.id}:{hunt.level}", disabled=hunt.is_cleared),
    )
    return Reply(text, buttons, racks.picture(say, rack), GAME)


def form(say: Language, match: Match[Hunt]) -> Form:
    """The form covers the board on a phone, so it repeats the rows."""
    hunt = match.game
    text = lines(twists.reminder(say, hunt.rack), rows(say, hunt))
    return racks.form_for(say, f"{FORM}:{match.id}", str(hunt.rack), text)


def next_rack(say: Language, match: Match[Hunt]) -> Button:
    action = ":".join(filter(None, ("hunt", match.game.rack.twist)))
    return Button(say("Next rack"), in_language(action, match.language), primary=True)


def _closed(say: Language, match: Match[Hunt]) -> Reply:
    hunt = match.game
    if hunt.state is State.CANCELLED:
        return Reply(say("A moderator has cancelled this hunt."))
    if hunt.state is State.WITHDRAWN:
        return Reply(small_print(say("Another rack has taken this one's place.")))
    if hunt.state is State.VOID:
        return Reply(say("Nobody played this hunt."), (next_rack(say, match),))
    # Where the bot cannot post, this button is the one sure way to the result.
    buttons = () if match.place.can_post else (Button(say("Result"), f"{GUESS}:{match.id}"),)
    return Reply(small_print(say.labelled(say("Hunt"), str(hunt.rack))), buttons)


def _latest_answer(say: Language, hunt: Hunt) -> str | None:
    answered = [(seat.answer, seat) for seat in hunt.seats if seat.answer]
    if not answered:
        return None
    answer, seat = max(answered, key=lambda each: each[0].request_id)
    said = answers.sentence(say, hunt, answer.word, hunt.mark_of(answer.word, answer.request_id))
    return say.labelled(name_of(say, seat), said)


def _waiting_for_a_second(say: Language, hunt: Hunt) -> str | None:
    if not hunt.conceders:
        return None
    name = name_of(say, hunt.conceders[0])
    if hunt.level == LAST_CLUE:
        return say("{name} would give up. It takes one more hunter.", name=name)
    return say("{name} would like more clues. It takes one more hunter.", name=name)


def _footnote(say: Language, hunt: Hunt) -> str:
    clues = say("Clues sharpen as you guess.") if hunt.level < LAST_CLUE else None
    ending = None if hunt.is_cleared else say("It ends {when}.", when=timestamp(hunt.closes_at))
    legend = None if hunt.hearing is Hearing.NONE else small_print(answers.legend(say))
    note = sentences(clues, ending)
    return lines(legend, small_print(note) if note else None)
