"""`!poker run`, with its buttons and its form."""

import asyncio
from dataclasses import dataclass, replace
from random import Random

from bot.features.declaration import Services
from bot.features.run import store
from bot.features.run.open_racks import ENTER, action_id
from bot.features.run.rules import mistakes
from bot.features.run.rules.course import RACKS, Course
from bot.features.run.rules.run import MOST_JOKERS, Run, Stand, Take
from bot.features.run.rules.scored_rack import TRIES
from bot.features.run.store import RunStorage, RunStore
from bot.features.run.views import choosing, ending, playing, refusals, starting
from bot.language.catalogue import language
from bot.language.vocabulary import GAMES
from bot.messaging import reading
from bot.messaging.command import LANGUAGE, Command, Option, Pitch, Section
from bot.messaging.controls import Form
from bot.messaging.mistakes import UnknownChoice
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.play import sharing
from bot.play.days import number_at
from bot.play.match import Match
from bot.play.moves import Move
from bot.play.word_entry import WordEntry
from bot.standings.day_boards import Day
from scoring import Hand
from scoring.wording import later

_KINDS = ("today", "practice")


@dataclass(frozen=True)
class Runs(WordEntry):
    """The run's command and buttons. A run's id stands where a match's id would."""

    services: Services
    runs: RunStore

    same_everywhere = True

    @property
    def command(self) -> Command:
        return Command(
            "run",
            later("Climb six racks, with jokers that change what a word is worth"),
            self.invite,
            Section.PLAY,
            order=1,
            syntax=later("[practice]"),
            detail=later(
                "Each of {racks} racks allows {tries} words, and the best must reach the target. "
                "After each rack you choose a joker, and you can hold {jokers}. There is no clock. "
                "Today's run is the same for everybody, and your first attempt is ranked. "
                "`practice` deals a fresh one."
            ),
            facts={"racks": RACKS, "tries": TRIES, "jokers": MOST_JOKERS},
            examples=("practice",),
            cues=("joker", "jokers", "runs"),
            topics=(GAMES,),
            options=(
                Option("kind", later("Practice is unranked"), choices=_KINDS, read=_kind),
                LANGUAGE,
            ),
            buttons={
                "run-play": self.play,
                "run-today": self.today,
                "run-practice": self.practice,
                "run-open": self.carry_on,
                "run-share": self.share,
                "run-scoring": self.scoring,
            },
            moves={**self.moves, "run-stand": self.stand, "run-take": self.take},
            pitch=Pitch(later("**Run:** six racks, with jokers"), later("The run"), "run-play"),
            private=True,
        )

    async def invite(self, request: Request, kind: str | None = None) -> Reply:
        """Show the run where that can be done in private, and elsewhere a Play button."""
        if not request.can_be_private:
            day = None if kind == "practice" else number_at(request.sent_at)
            return starting.invitation(language(request.language), day)
        request.say = request.say_privately
        begin = {"practice": self.practice, "today": self.today}.get(kind or "", self.play)
        return await begin(request)

    async def play(self, request: Request) -> Reply:
        """Carry on with the run that midnight interrupted, if any, and otherwise with today's."""
        day, read = Day(number_at(request.sent_at), request.language), self.services.database.read
        if run := await read(self.runs.left_unfinished, request.author.id, day):
            return starting.offering_today(request.say, self._screen(request, run), run)
        return await self.today(request)

    async def today(self, request: Request, again: str = "") -> Reply:
        day, database = Day(number_at(request.sent_at), request.language), self.services.database
        course = await database.read(self.runs.course, day)
        if course is None:
            course = await database.write(self.runs.keep_course, day, await self._deal(request))
        new = Run.begun(request.id, request.author, course, day.number)
        run = await database.write(self.runs.begin_day, request, new, bool(again))
        return await self._first_screen(request, run)

    async def practice(self, request: Request) -> Reply:
        new = Run.begun(request.id, request.author, await self._deal(request))
        run = await self.services.database.write(self.runs.begin_practice, request, new)
        return await self._first_screen(request, run)

    async def carry_on(self, request: Request, run_id: str, stage: str = "") -> Reply:
        return await self.shuffle(request, run_id)

    async def submit(self, request: Request, game_id: str, *form_showed: str) -> Reply:
        try:
            return await super().submit(request, game_id, *form_showed)
        except (mistakes.MovedOn, mistakes.SameWord) as error:
            match, why = await self.look(request, game_id), refusals.uncounted(request.say, error)
            return replace(await self.panel(request, match, why), replaces=True)

    async def open_form(self, request: Request, game_id: str, stage: str = "") -> Reply:
        """An old screen gives way to the current one, since the player has yet to see its rack."""
        match = await self.look(request, game_id)
        if stage != str(match.game.stage) and not request.answer:
            return replace(await self.panel(request, match), replaces=True)
        return await super().open_form(request, game_id, stage)

    async def stand(self, request: Request, run_id: str, stage: str) -> Reply:
        return await self._after(request, run_id, Stand(int(stage)))

    async def take(
        self, request: Request, run_id: str, stage: str, new: str = "", dropped: str = ""
    ) -> Reply:
        """Take a joker, or first ask which one it is to replace."""
        run: Run = (await self.look(request, run_id)).game
        is_on_offer = run.choosing and int(stage) == run.stage and new in run.offer
        if is_on_offer and run.hands_are_full and not dropped:
            return replace(choosing.which_to_drop(request.say, run, new), replaces=True)
        return await self._after(request, run_id, Take(int(stage), new or None, dropped or None))

    async def scoring(self, request: Request) -> Reply:
        return starting.scoring(request.say, request.language)

    async def share(self, request: Request, run_id: str, stage: str) -> Reply:
        run, database = (await self.look(request, run_id)).game, self.services.database
        if request.place.forced_private:
            raise mistakes.CannotShareHere
        if not await sharing.claim(database, store.shares, {"run_id": run.id}, request):
            raise mistakes.AlreadyShared
        return ending.shared(request.say_publicly, request.author.name, run)

    async def storage(self, request: Request, game_id: str) -> RunStorage:
        return RunStorage(self.runs, request, int(game_id))

    async def panel(self, request: Request, match: Match[Run], lead: str | None = None) -> Reply:
        return self._screen(request, match.game, lead)

    def form(self, request: Request, match: Match[Run]) -> Form:
        form_id = action_id(self.form_action, match.game)
        return playing.form(request.say, match.game, form_id, request.shuffles)

    async def accepted(self, request: Request, match: Match[Run], hand: Hand) -> Reply:
        return self._screen(request, match.game)

    async def _after(self, request: Request, run_id: str, move: Move) -> Reply:
        """Make a button's move. A second press, or one on an old screen, shows where the run is."""
        try:
            match = await self.runtime.move(request, await self.storage(request, run_id), move)
        except mistakes.MovedOn:
            return await self.carry_on(request, run_id)
        return replace(self._screen(request, match.game), replaces=True, confirms=True)

    async def _first_screen(self, request: Request, run: Run) -> Reply:
        read = self.services.database.read
        other = await read(self.runs.another_open, request.author.id, run.id)
        self.note_standard_dictionary(request)
        return starting.offering_other(request.say, self._screen(request, run), other)

    def _screen(self, request: Request, run: Run, lead: str | None = None) -> Reply:
        if run.is_open and not run.choosing:
            return playing.panel(request.say, run, request.shuffles, request.sent_at, lead)
        if run.is_open:
            screen = choosing.offer(request.say, run, lead)
        else:
            screen = ending.result(request.say, run, request.sent_at, lead)
        return replace(screen, closes_rack=action_id(ENTER, run))

    async def _deal(self, request: Request) -> Course:
        lexicon = self.services.lexicons(request.language)
        random = Random(self.services.random.getrandbits(128))
        return await asyncio.to_thread(Course.dealt, lexicon, random)


def _kind(request: Request, text: str) -> str | None:
    words = [word.lower() for word in reading.arguments(text, "a", "the", "mode")]
    if words in (["practise"], ["new"], ["fresh"]):
        return "practice"
    if words in (["daily"], ["today's"]):
        return "today"
    try:
        return reading.choice(" ".join(words), _KINDS)
    except UnknownChoice:
        raise UnknownChoice(text.strip(), _KINDS) from None
