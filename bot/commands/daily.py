"""`!poker daily`: one rack a day for everyone, and three tries at its best hand."""

import asyncio
from dataclasses import replace

from bot.commands import reading
from bot.commands.command import Command
from bot.commands.request import Request
from bot.games import puzzle as puzzles
from bot.games.attempt import Attempt
from bot.games.mistakes import NothingToShare, PuzzleFinished, PuzzleTurned, SameHand
from bot.games.puzzle import Puzzle, number_at
from bot.render import daily as shown
from bot.render import mistakes
from bot.render.reply import Reply
from bot.render.rounds import word_form
from bot.storage import dailies


async def daily(request: Request) -> Reply:
    return shown.invitation(number_at(request.now))


async def play(request: Request) -> Reply:
    puzzle = await _todays(request)
    await _enter_here(request, puzzle)
    return shown.progress(*await _standing(request, puzzle))


async def enter(request: Request, number: str) -> Reply:
    if int(number) != number_at(request.now):
        return _turned(request)
    attempt, streak = await _standing(request, await _todays(request))
    form = None if attempt.finished else word_form(f"daily-word:{number}", attempt.puzzle.rack)
    return replace(shown.progress(attempt, streak), form=form)


async def word(request: Request, number: str) -> Reply:
    puzzle, text = await _stored(request, number), reading.one_word(request.text)
    try:
        await request.services.database.write(
            dailies.play, puzzle, request.author.id, text, request.id, request.now
        )
    except PuzzleTurned:
        return _turned(request)
    except (*mistakes.UNPLAYABLE, SameHand, PuzzleFinished) as error:
        refusal = mistakes.refusal(error, request.usage)
        return shown.progress(*await _standing(request, puzzle), refusal)
    return replace(shown.progress(*await _standing(request, puzzle)), replaces=True)


async def share(request: Request, number: str) -> Reply:
    return shown.shared(request.author.name, *await _result(request, number))


async def copy(request: Request, number: str) -> Reply:
    # On a phone one copies a whole message, so this one holds nothing else.
    return Reply(shown.result(*await _result(request, number)), private=True)


async def _todays(request: Request) -> Puzzle:
    database, number = request.services.database, number_at(request.now)
    if puzzle := await database.read(dailies.find_puzzle, number):
        return puzzle
    used = await database.read(dailies.recent_answers, number)
    dealt = await asyncio.to_thread(puzzles.deal, number, used, request.services.random)
    return await database.write(dailies.keep_puzzle, dealt)


async def _stored(request: Request, number: str) -> Puzzle:
    puzzle = await request.services.database.read(dailies.find_puzzle, int(number))
    if puzzle is None:
        raise PuzzleTurned
    return puzzle


async def _enter_here(request: Request, puzzle: Puzzle) -> None:
    services, server_id = request.services, request.place.server_id
    if server_id and services.leaderboards:
        await services.database.write(dailies.enter, server_id, puzzle.number, request.author)


async def _standing(request: Request, puzzle: Puzzle) -> tuple[Attempt, int]:
    """Return the author's attempt at a puzzle, and their streak as of its day."""
    database, player_id = request.services.database, request.author.id
    attempt = await database.read(dailies.attempt_at, puzzle, player_id)
    record = await database.read(dailies.record, player_id, puzzle.number)
    return attempt, record.streak.current


async def _result(request: Request, number: str) -> tuple[Attempt, int]:
    attempt, streak = await _standing(request, await _stored(request, number))
    if not attempt.hands:
        raise NothingToShare
    return attempt, streak


def _turned(request: Request) -> Reply:
    return Reply(mistakes.refusal(PuzzleTurned(), request.usage), (shown.PLAY,), private=True)


COMMAND = Command(
    "daily",
    "Play the day's rack, the same for everyone",
    daily,
    section="Play",
    detail="You have three words to find its best hand. A streak forgives one missed day a week.",
    actions={
        "daily": play,
        "daily-enter": enter,
        "daily-word": word,
        "daily-share": share,
        "daily-copy": copy,
    },
)
