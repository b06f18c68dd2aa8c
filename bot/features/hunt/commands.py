"""`!poker hunt`."""

from dataclasses import replace

from bot.features.hunt.playing import PLAIN, Playing
from bot.features.hunt.rules.hunt import HOURS, ROWS
from bot.features.hunt.views import answers, board
from bot.language.vocabulary import GAMES
from bot.messaging.command import LANGUAGE, Arguments, Command, Pitch, Section, pick
from bot.messaging.mistakes import PointedElsewhere, TwoAnswers, UnknownChoice
from bot.messaging.request import Request
from bot.play.twist_option import TWIST, TWISTS, take_twist
from scoring.wording import later

_CHOICES = (*TWISTS, PLAIN)
_FILLER = ("a", "the", "with", "new", "next", "start", "rack", "game", "mode", "here")
_BUTTONS = ("clue", "clues", "hint", "hints", "guess", "give", "giveup", "skip", "stop", "end")


def command(playing: Playing) -> Command:
    return Command(
        "hunt",
        later("Post a rack that the whole channel solves by typing words"),
        playing.hunt,
        Section.PLAY,
        order=1,
        syntax=later("[lowball|key|wild]"),
        detail=later(
            "Find its {rows} best common hands within {hours} hours. An anagram fills the same "
            "row. The top row is worth 10 points and the last 1, on `top hunt`. Clues sharpen "
            "as you guess, and after the last you may give up."
        ),
        facts={"rows": ROWS, "hours": HOURS},
        examples=("wild",),
        cues=("hunts", "hunting", "coop", "together"),
        pointers=dict.fromkeys(("clue", "hint", "giveup"), answers.pointer),
        topics=(GAMES,),
        options=(replace(TWIST, choices=_CHOICES, read=None), LANGUAGE),
        from_text=_from_text,
        pitch=Pitch(later("**Hunt:** solve a rack together"), later("Hunt")),
        buttons={"hunt": playing.next_rack},
        moves={board.GUESS: playing.guess, board.FORM: playing.submit, "concede": playing.concede},
    )


def _from_text(request: Request, text: str) -> Arguments:
    words, twist = take_twist(text, *_FILLER)
    plain = pick(words, (PLAIN,))
    if plain and twist:
        raise TwoAnswers(plain, twist)
    if words and words[0].lower() in _BUTTONS:
        raise PointedElsewhere(answers.pointer)
    if words:
        raise UnknownChoice(" ".join(words), _CHOICES)
    return {"twist": twist or plain}
