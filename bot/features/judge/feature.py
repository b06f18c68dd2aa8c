"""The judge, and the board of the words that it has judged."""

from collections.abc import Sequence

from bot.database.jobs import Routine
from bot.database.keeper import Keeper
from bot.database.transactions import Database
from bot.features.declaration import Feature
from bot.features.judge import store
from bot.features.judge.commands import commands
from bot.hosting.timetable import Timetable
from bot.messaging.request import Request
from bot.servers.access import Access
from bot.servers.boards import Leaderboard
from scoring import Hand
from scoring.wording import later
from scoring.words.lexicon import Lexicons


def feature(
    database: Database, access: Access, timetable: Timetable, lexicons: Lexicons
) -> Feature:
    wins = store.PendingWins(database, timetable)

    def note(request: Request, hands: Sequence[Hand]) -> None:
        if request.place.server_id and access.boards_allowed:
            wins.note(request.place.server_id, hands, lexicons(request.say.code).dictionary)

    board = Leaderboard(
        "words",
        later("Top words"),
        lambda server, request: store.ranking(server.id),
        lambda say, line: say.plural(
            "has beaten {count} word", "has beaten {count} words", line.points
        ),
        lambda say, usage: say(
            "Judge two real words, like {example}, to start it.",
            example=usage.judging("apple happy"),
        ),
        of_people=False,
        flush=wins.flush,
    )
    return Feature(
        commands(note),
        jobs=(Routine(store.JOB, wins.flush),),
        keepers=(Keeper((store.word_wins, store.word_scores), reset=wins.reset),),
        leaderboards=(board,),
        on_stopping=(wins.flush,),
    )
