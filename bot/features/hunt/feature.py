"""The hunt: its game for the runtime, its command, its weekly board and the standing hunt."""

from operator import attrgetter

from bot.database.jobs import Routine
from bot.features.declaration import Feature, Services
from bot.features.hunt import store
from bot.features.hunt.commands import command
from bot.features.hunt.playing import Playing
from bot.features.hunt.rules.hunt import Hunt
from bot.features.hunt.standing import StandingHunt
from bot.features.hunt.views import answers, board, result
from bot.play.game_type import GameType
from bot.servers.boards import Leaderboard
from scoring.wording import later

GAMES = (
    GameType(
        Hunt,
        later("Hunt"),
        board.board,
        result.result,
        counts_for=store.HuntPoints(),
        enter_button=board.GUESS,
        channel_rack=attrgetter("rack"),
    ),
)

_BOARD = Leaderboard(
    "hunt",
    later("Top hunters this week"),
    lambda server, request: store.ranking(server, server.monday(request.sent_at)),
    lambda say, line: result.haul(say, line.rounds, line.points),
    lambda say, usage: say("Fill a row in a {hunt} to get on it.", hunt=usage(say, "hunt")),
    aliases=("hunts", "hunters"),
)


def feature(services: Services) -> Feature:
    database, timetable = services.database, services.timetable
    next_rack = StandingHunt(services).event.job(database, timetable)
    # Every played hunt has a result, so the scheduler learns here that a rack has fallen due.
    services.runtime.announcer.on_result.append(
        lambda match: timetable.wake(next_rack.name) if isinstance(match.game, Hunt) else None
    )
    prune = Routine("old hunt points", lambda: database.write(store.prune, timetable.now()))
    return Feature(
        (command(Playing(services)),),
        refusals=(answers.refusal,),
        jobs=(next_rack, prune),
        data_owners=(store.DATA_OWNER,),
        leaderboards=(_BOARD,),
    )
