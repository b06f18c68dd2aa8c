"""The judge, and the board of the words that have been judged or played."""

from collections.abc import Sequence
from typing import Any

from bot.database.jobs import Routine
from bot.database.personal_data import DataOwner
from bot.features.declaration import Feature, Services
from bot.features.judge import store
from bot.features.judge.commands import commands
from bot.messaging.markup import REAL_WORDS
from bot.messaging.people import Place
from bot.play.match import Match
from bot.servers.boards import Leaderboard
from scoring import Hand
from scoring.wording import later


def feature(services: Services) -> Feature:
    access, words = services.access, services.server_words
    wins = store.PendingWins(services.database, services.timetable)

    def note(place: Place, language: str, ranked: Sequence[Hand]) -> None:
        if place.server_id and access.boards_allowed and ranked and ranked[0].language == language:
            wins.note(place.server_id, ranked, words.lexicon(place.server_id, language).dictionary)

    def note_match(match: Match[Any]) -> None:
        if services.runtime.store.type_of(match).compares_words:
            hands = [hand for seat, _ in match.best_first if (hand := match.game.hand_of(seat))]
            note(match.place, match.language, hands)

    services.runtime.announcer.on_result.append(note_match)
    board = Leaderboard(
        "words",
        later("Top words"),
        lambda server, request: store.WordBoard(server, words.lexicon_for(request).dictionary),
        lambda say, line: say.plural(
            "has beaten {count} word", "has beaten {count} words", line.points
        ),
        lambda say, usage: say(
            "Play a round, or judge two real words like {example}, to start it.",
            example=usage.judging(say, REAL_WORDS),
        ),
        of_people=False,
        by_language=True,
        flush=wins.flush,
    )
    tables = (store.word_wins, store.word_scores)
    return Feature(
        commands(note, words),
        jobs=(Routine(store.JOB, wins.flush),),
        data_owners=(DataOwner(tables, boards=tables, reset=wins.reset),),
        leaderboards=(board,),
        on_stopping=(wins.flush,),
    )
