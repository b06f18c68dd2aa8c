"""`!poker top` and `!poker stats`, over whatever boards and records the features keep."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.database.transactions import Database
from bot.features.boards import store
from bot.features.boards.views import pages, profile
from bot.features.declaration import RecordLine
from bot.language.vocabulary import BOARDS, COMMANDS
from bot.messaging import reading, refusals
from bot.messaging.command import LANGUAGE, Arguments, Command, Option, Section
from bot.messaging.markup import lines
from bot.messaging.mistakes import PointedElsewhere, UnknownButton
from bot.messaging.people import Person
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.servers.access import Access
from bot.servers.boards import Leaderboard, Page
from bot.servers.mistakes import BoardsOff
from bot.standings import record_store
from scoring.wording import later

_CUES = ("season", "champion", "lb", "board", "rank", "ranks", "ranking", "scores", "standings")


@dataclass(frozen=True)
class Boards:
    database: Database
    access: Access
    boards: Mapping[str, Leaderboard]
    record_lines: Sequence[RecordLine]

    @property
    def commands(self) -> tuple[Command, ...]:
        return (
            Command(
                "top",
                later("Show this server's leaderboards"),
                self.top,
                Section.BOARDS,
                syntax=later("[board]"),
                detail=later(
                    "The boards are {boards}. Players rank by rating, weeks by wins, months by "
                    "season points, and words by how many they have beaten."
                ),
                facts={"boards": ", ".join(f"`{name}`" for name in self.boards)},
                examples=("week",),
                aliases=("leaderboard", "leaderboards"),
                cues=(*self.boards, *_CUES),
                topics=(COMMANDS, BOARDS),
                options=(
                    Option(
                        "board",
                        later("Which board to show"),
                        choices=tuple(self.boards),
                        read=self._board,
                    ),
                    LANGUAGE,
                ),
                buttons={"top": self.turn_page},
            ),
            Command(
                "stats",
                later("Show a player's accuracy, hands, badges and ratings"),
                self.stats,
                Section.BOARDS,
                syntax=later("[@someone]"),
                topics=(BOARDS,),
                options=(Option("player", later("Leave this out to see your own"), "person"),),
                cues=(
                    "profile",
                    "rating",
                    "elo",
                    "record",
                    "score",
                    "streak",
                    "history",
                    "accuracy",
                    "badges",
                ),
                buttons={"badges": self.badges},
                from_text=_player,
            ),
        )

    async def top(self, request: Request, board: str | None = None) -> Reply:
        page, reply = await self._show(request, board or "players", 1)
        if not (board or page.lines):
            _, reply = await self._show(request, "words", 1)
            unrated = pages.nobody_rated(request.say, request.usage)
            return replace(reply, text=lines(reply.text, unrated))
        is_shared = not self.boards[board or "players"].by_language
        if is_shared and request.language != request.say_publicly.code:
            request.notes.append(pages.for_all_languages(request.say))
        return reply

    async def turn_page(self, request: Request, name: str, number: str) -> Reply:
        """Show another page in private, since a page says where its reader stands."""
        if name not in self.boards:  # The host has since switched its game off.
            raise UnknownButton
        _, reply = await self._show(request, name, int(number))
        return replace(reply, private=True, replaces=request.on_private)

    async def stats(self, request: Request, player: Person | None = None) -> Reply:
        player, server, now = player or request.author, None, request.sent_at
        if self.access.is_barred(request, player.id):
            return profile.barred(request.say, player.name)
        with suppress(BoardsOff):
            if request.place.server_id:
                server = await self.access.server_with_boards(request)
        read = self.database.read
        record = await read(store.whole_record, server, player.id, request.author.id, now)
        more = [await line(request, player, server) for line in self.record_lines]
        return profile.card(request.say, request.usage, player, record, [*filter(None, more)], now)

    async def badges(self, request: Request, player_id: str) -> Reply:
        record = await self.database.read(record_store.of, int(player_id))
        return profile.badge_list(request.say, record)

    def _board(self, request: Request, text: str) -> str | None:
        for board in self.boards.values():
            if reading.squashed(text) in map(reading.squashed, board.aliases):
                return board.name
        return reading.choice(text, tuple(self.boards))

    async def _show(self, request: Request, name: str, number: int) -> tuple[Page, Reply]:
        board = self.boards[name]
        ranking = board.rows(await self.access.server_with_boards(request), request)
        if board.flush:
            await board.flush()
        page = await self.database.read(
            ranking.page, number, request.author.id if board.of_people else None
        )
        return page, pages.board(request.say, request.usage, board, page, request.language)


def _player(request: Request, text: str) -> Arguments:
    named, talk = reading.people(reading.arguments(text, "me", "for", "of"), request.mentions)
    if named[1:]:
        raise PointedElsewhere(profile.one_at_a_time)
    if talk:
        request.notes.append(refusals.left_out(request.say, talk))
    return {"player": named[0]} if named else {}
