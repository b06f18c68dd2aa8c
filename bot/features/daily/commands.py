"""`!poker daily`, with its buttons and its form."""

import asyncio
from dataclasses import dataclass, replace

from bot.database.transactions import Database
from bot.features.daily import store
from bot.features.daily.rules import mistakes
from bot.features.daily.rules import puzzle as puzzles
from bot.features.daily.rules.attempt import TRIES, Attempt, Progress
from bot.features.daily.rules.puzzle import Puzzle
from bot.features.daily.views import playing as views
from bot.features.daily.views import recap
from bot.features.declaration import Services
from bot.language.catalogue import language
from bot.language.vocabulary import GAMES
from bot.messaging import reading
from bot.messaging.command import LANGUAGE, Command, Option, Pitch, Section
from bot.messaging.controls import Form
from bot.messaging.mistakes import UnknownChoice
from bot.messaging.people import Person
from bot.messaging.reply import Reply, in_language
from bot.messaging.request import Request
from bot.play import pings, sharing
from bot.play.days import is_playable, number_at
from bot.play.match import Match
from bot.play.views import racks
from bot.play.word_entry import WordEntry
from bot.servers.server import Server
from bot.standings.erased_tries import ErasedTries
from scoring import Hand
from scoring.wording import later

_DAYS = ("today", "yesterday")
_REMINDERS = ("remind", "unremind")


@dataclass(frozen=True)
class Daily(WordEntry):
    """The daily's command and buttons. A puzzle's number stands where a match's id would."""

    services: Services
    erased: ErasedTries

    same_everywhere = True

    @property
    def database(self) -> Database:
        return self.services.database

    @property
    def command(self) -> Command:
        return Command(
            "daily",
            later("Play the day's rack, the same for everyone"),
            self.invite,
            Section.PLAY,
            order=1,
            syntax=later("[yesterday|remind]"),
            detail=later(
                "You have {tries} words to find its best hand. Your score is the percentage of "
                "its other hands that you beat. A streak forgives one missed day a week, and "
                "yesterday's rack, played late, counts for it too. Tuesdays and Saturdays have a "
                "twist. `remind` gets you mentioned in this server's recap, and `unremind` "
                "stops that."
            ),
            facts={"tries": TRIES},
            cues=("yesterday", "today", "puzzle", "wordle"),
            pointers={"share": views.how_to_share},
            topics=(GAMES,),
            options=(
                Option(
                    "day",
                    later("Yesterday's is unranked. remind gets you mentioned in the recap"),
                    choices=(*_DAYS, *_REMINDERS),
                    read=_day,
                ),
                LANGUAGE,
            ),
            buttons={
                "daily": self.play,
                self.button_action: self.open_form,
                f"shuffle-{self.button_action}": self.shuffle,
                "daily-share": self.share,
                "daily-copy": self.copy,
                "daily-remind": self.remind,
            },
            moves={self.form_action: self.submit},
            pitch=Pitch(later("**Daily:** one rack for everyone"), later("Daily rack"), "daily"),
            private=True,
        )

    async def invite(self, request: Request, day: str = "today") -> Reply:
        """Show the rack where that can be done in private, and elsewhere a Play button."""
        if day in _REMINDERS:
            return await self.remind(request, "on" if day == "remind" else "off")
        today, say = number_at(request.sent_at), language(request.language)
        if request.can_be_private:
            request.say = request.say_privately
            return await self.play(request, str(today - (day != "today")))
        if day == "today":
            return views.invitation(say, await self._playable(request, today))
        return views.late_invitation(say, await self._playable(request, today - 1), request.sent_at)

    async def remind(self, request: Request, wanted: str) -> Reply:
        server, player_id = await self.services.access.server_of(request), request.author.id
        await self.database.write(store.REMINDERS.set, server.id, player_id, wanted == "on")
        if wanted != "on":
            return replace(recap.not_reminded(request.say), replaces=request.on_private)
        pinged = bool(await self.database.read(pings.willing, [player_id]))
        return recap.reminded(request.say, request.usage, server, pinged, request.sent_at)

    async def play(self, request: Request, number: str = "") -> Reply:
        puzzle = await self._playable(request, int(number or number_at(request.sent_at)))
        if request.place.server_id and puzzle.number == number_at(request.sent_at):
            await self.database.write(
                store.enter, self.erased, request.place.server_id, puzzle, request
            )
        self.note_standard_dictionary(request)
        return await self.panel(request, await self.look(request, str(puzzle.number)))

    async def open_form(self, request: Request, game_id: str, stage: str = "") -> Reply:
        await self._playable(request, int(game_id))
        return await super().open_form(request, game_id)

    async def submit(self, request: Request, game_id: str, *form_showed: str) -> Reply:
        try:
            return await super().submit(request, game_id)
        except (mistakes.SameHand, mistakes.PuzzleFinished) as error:
            match, why = await self.look(request, game_id), views.uncounted(error, request.say)
            return replace(await self.panel(request, match, why), replaces=True)

    async def storage(self, request: Request, game_id: str) -> store.AttemptStorage:
        if (puzzle := await self._find(request, int(game_id))) is None:
            raise mistakes.PuzzleTurned(request.language)
        return store.AttemptStorage(self.erased, puzzle, request)

    async def panel(
        self, request: Request, match: Match[Attempt], lead: str | None = None
    ) -> Reply:
        progress = await self._progress(request, match.game)
        return views.panel(request.say, progress, request.shuffles, lead)

    def form(self, request: Request, match: Match[Attempt]) -> Form:
        puzzle = match.game.puzzle
        form_id = in_language(f"{self.form_action}:{puzzle.number}", puzzle.language)
        tries = views.tries_left(request.say, match.game)
        return racks.form(request.say, form_id, puzzle.rack, request.shuffles, tries)

    async def accepted(self, request: Request, match: Match[Attempt], hand: Hand) -> Reply:
        return await self.panel(request, match)

    async def share(self, request: Request, number: str) -> Reply:
        progress = await self._result(request, number)
        if request.place.forced_private:
            raise mistakes.CannotShareHere
        puzzle = store.key_of(progress.attempt.puzzle)
        if not await sharing.claim(self.database, store.shares, puzzle, request):
            raise mistakes.AlreadyShared
        me = self.services.gateway.me_in(request.place.server_id)
        return views.shared(request.say_publicly, me, request.author.name, progress)

    async def copy(self, request: Request, number: str) -> Reply:
        me = self.services.gateway.me_in(request.place.server_id)
        return views.to_copy(request.say, me, await self._result(request, number))

    async def record_line(
        self, request: Request, person: Person, server: Server | None
    ) -> str | None:
        return views.record_line(request.say, await self.database.read(store.record, person.id))

    async def _find(self, request: Request, number: int) -> Puzzle | None:
        return await self.database.read(
            store.find_puzzle, number, self.services.lexicons(request.language)
        )

    async def _playable(self, request: Request, number: int) -> Puzzle:
        """Return today's or yesterday's puzzle, dealing it if nobody has asked before."""
        if not is_playable(number, request.sent_at):
            raise mistakes.PuzzleTurned(request.language)
        if puzzle := await self._find(request, number):
            return puzzle
        lexicon = self.services.lexicons(request.language)
        used = await self.database.read(store.recent_answers, number, request.language)
        dealt = await asyncio.to_thread(puzzles.deal, number, lexicon, used, self.services.random)
        return await self.database.write(store.keep_puzzle, dealt, lexicon)

    async def _progress(self, request: Request, attempt: Attempt) -> Progress:
        return await self.database.read(store.progress, attempt, request.author.id, request.sent_at)

    async def _result(self, request: Request, number: str) -> Progress:
        progress = await self._progress(request, (await self.look(request, number)).game)
        if not progress.attempt.hands:
            raise mistakes.NothingToShare
        return progress


def _day(request: Request, text: str) -> str | None:
    words = [word.lower() for word in reading.arguments(text, "me", "on")]
    if any(word.removesuffix("s") in ("remind", "reminder") for word in words):
        rest = {word for word in words if not word.startswith("remind")}
        if rest <= {"off", "stop", "no", "don't"}:
            return "unremind" if rest else "remind"
    try:
        return reading.choice(text, (*_DAYS, *_REMINDERS))
    except UnknownChoice as error:  # Its usual advice is wrong here: `daily today` is judged.
        raise mistakes.UnknownDay(error.typed) from None
