"""`!poker daily`, with its buttons and its form."""

import asyncio
from dataclasses import dataclass, replace
from random import Random

from sqlalchemy import Connection

from bot.database.transactions import Database
from bot.features.daily import store, views
from bot.features.daily.rules import puzzle as puzzles
from bot.features.daily.rules.attempt import TRIES, Attempt
from bot.features.daily.rules.mistakes import NothingToShare, PuzzleFinished, PuzzleTurned, SameHand
from bot.features.daily.rules.puzzle import Puzzle, number_at
from bot.messaging import prompts, reading, refusals
from bot.messaging.command import Command, Section
from bot.messaging.people import Person
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers.access import Access
from scoring import BadWord
from scoring.wording import later
from scoring.words.lexicon import Lexicons


@dataclass(frozen=True)
class Daily:
    database: Database
    access: Access
    lexicons: Lexicons
    random: Random

    @property
    def command(self) -> Command:
        return Command(
            "daily",
            later("Play the day's rack, the same for everyone"),
            self.invite,
            Section.PLAY,
            order=1,
            detail=later(
                "You have {tries} words to find its best hand. "
                "A streak forgives one missed day a week."
            ),
            facts={"tries": TRIES},
            buttons={
                "daily": self.play,
                "daily-enter": self.enter,
                "daily-share": self.share,
                "daily-copy": self.copy,
            },
            moves={"daily-word": self.word},
        )

    async def invite(self, request: Request) -> Reply:
        return views.invitation(request.say, number_at(request.sent_at))

    async def play(self, request: Request) -> Reply:
        puzzle, server_id = await self._todays(request), request.place.server_id
        if server_id and self.access.boards_allowed:
            await self.database.write(store.enter, server_id, puzzle, request.author)
        return views.progress(request.say, *await self._standing(request, puzzle))

    async def enter(self, request: Request, number: str) -> Reply:
        if int(number) != number_at(request.sent_at):
            raise PuzzleTurned
        attempt, streak = await self._standing(request, await self._todays(request))
        form = prompts.word_form(request.say, f"daily-word:{number}", attempt.puzzle.rack)
        reply = views.progress(request.say, attempt, streak)
        return reply if attempt.finished else replace(reply, form=form)

    async def word(self, request: Request, number: str) -> Reply:
        puzzle, text = await self._stored(request, number), reading.one_word(request.answer)
        say, refusal = request.say, None
        try:
            await self.database.write(
                store.play, puzzle, request.author.id, text, request.id, request.sent_at
            )
        except BadWord as error:
            refusal = refusals.unplayable(error, say, request.usage)
        except (SameHand, PuzzleFinished) as error:
            refusal = views.uncounted(error, say)
        reply = views.progress(say, *await self._standing(request, puzzle), refusal)
        return reply if refusal else replace(reply, replaces=True, confirms=True)

    async def share(self, request: Request, number: str) -> Reply:
        return views.shared(request.say, request.author.name, *await self._result(request, number))

    async def copy(self, request: Request, number: str) -> Reply:
        return views.to_copy(request.say, *await self._result(request, number))

    async def record_line(self, request: Request, person: Person) -> str | None:
        record = await self.database.read(store.record, person.id, number_at(request.sent_at))
        return views.record_line(request.say, record)

    async def _find(self, request: Request, number: int) -> Puzzle | None:
        language = request.say.code
        return await self.database.read(
            store.find_puzzle, number, language, self.lexicons(language)
        )

    async def _todays(self, request: Request) -> Puzzle:
        number, language = number_at(request.sent_at), request.say.code
        if puzzle := await self._find(request, number):
            return puzzle
        used = await self.database.read(store.recent_answers, number, language)
        dealt = await asyncio.to_thread(
            puzzles.deal, number, language, self.lexicons(language), used, self.random
        )
        return await self.database.write(store.keep_puzzle, dealt, self.lexicons(language))

    async def _stored(self, request: Request, number: str) -> Puzzle:
        puzzle = await self._find(request, int(number))
        if puzzle is None:
            raise PuzzleTurned
        return puzzle

    async def _standing(self, request: Request, puzzle: Puzzle) -> tuple[Attempt, int]:
        """Return the author's attempt at a puzzle, and their streak as of its day."""

        def standing(connection: Connection, player_id: int) -> tuple[Attempt, int]:
            streak = store.record(connection, player_id, puzzle.number).streak
            return store.attempt_at(connection, puzzle, player_id), streak.current

        return await self.database.read(standing, request.author.id)

    async def _result(self, request: Request, number: str) -> tuple[Attempt, int]:
        attempt, streak = await self._standing(request, await self._stored(request, number))
        if not attempt.hands:
            raise NothingToShare
        return attempt, streak
