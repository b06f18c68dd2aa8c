"""`!poker solo`, `duel` and `table`."""

from functools import partial

from bot.features.rounds.opening import Opening
from bot.features.rounds.rules.mistakes import ChallengedSeveral
from bot.features.rounds.rules.round import MINUTES, Act
from bot.features.rounds.rules.solo import Level
from bot.features.rounds.rules.table import SEATING_MINUTES, Table
from bot.messaging import reading
from bot.messaging.command import Arguments, Command, Option, Section, WordsToJudge
from bot.messaging.request import Request
from scoring.wording import later
from scoring.words.rack import TILES

_LEVELS = tuple(level.value for level in Level)


def commands(opening: Opening) -> tuple[Command, ...]:
    playing = opening.playing
    return (
        Command(
            "solo",
            later("Play a round against the bot"),
            opening.solo,
            Section.PLAY,
            syntax=later("[easy|normal|hard]"),
            detail=later(
                "It picks its word before you see the rack, "
                "and shows you afterwards what you missed."
            ),
            examples=("easy",),
            aliases=("play",),
            options=(
                Option("level", later("How strong an opponent"), choices=_LEVELS, read=_level),
            ),
            buttons={"solo": opening.solo_now},
        ),
        Command(
            "duel",
            later("Challenge someone, or the first taker, with dealt letters"),
            opening.duel,
            Section.PLAY,
            order=2,
            syntax=later("[@someone]"),
            detail=later(
                "You each get the same {tiles} letters and {minutes} minutes, "
                "at any time within a day."
            ),
            facts={"tiles": TILES, "minutes": MINUTES},
            options=(Option("opponent", later("Leave this out to take on anyone"), "person"),),
            from_text=_opponent,
            buttons={"rematch": opening.rematch},
            moves={
                "play": playing.play,
                "enter": playing.enter,
                "word": playing.word,
                "decline": partial(playing.close, Act.DECLINE),
                "withdraw": partial(playing.close, Act.WITHDRAW),
            },
        ),
        Command(
            "table",
            later("Open a round for up to {seats} people"),
            opening.table,
            Section.PLAY,
            order=3,
            detail=later(
                "Seating lasts {minutes} minutes. You can reveal sooner, once two have played."
            ),
            facts={"seats": Table.capacity, "minutes": SEATING_MINUTES},
            moves={"reveal": partial(playing.close, Act.REVEAL)},
        ),
    )


def _level(request: Request, text: str) -> Level | None:
    chosen = reading.choice(text, _LEVELS)
    return Level(chosen) if chosen else None


def _opponent(request: Request, text: str) -> Arguments:
    words = reading.words(text)
    if len(words) > 1 and not any("@" in word for word in words):
        raise WordsToJudge(words)
    guests = reading.people(words, request.mentions)
    if len(guests) > 1:
        raise ChallengedSeveral
    return {"opponent": guests[0]} if guests else {}
