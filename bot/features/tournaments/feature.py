"""Tournaments: their game for the runtime, their command, the weekly one, and a line in `stats`."""

from datetime import datetime

from bot.features.declaration import Feature, Services
from bot.features.tournaments import store
from bot.features.tournaments.commands import command
from bot.features.tournaments.opening import Opening
from bot.features.tournaments.playing import Playing
from bot.features.tournaments.rules.tournament import Tournament
from bot.features.tournaments.views import private, public, refusals
from bot.features.tournaments.weekly import WeeklyTournament
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.play.game_type import GameType
from bot.play.match import Match
from bot.play.moderation import ReviewSamples
from bot.servers.server import Server
from bot.standings import season_points
from bot.standings.counts_for import RecordOnly, places_of_people
from scoring.wording import later


def _awards(match: Match[Tournament], server: Server, now: datetime) -> list[season_points.Award]:
    """Return the season points. Whoever ended the tournament early earns none, so gains nothing."""
    game = match.game
    ender_id = None if game.ended_by is None else game.seats[game.ended_by].player_id
    earned = season_points.for_tournament(places_of_people(match), server, now)
    return [each for each in earned if each.player.id != ender_id]


GAMES = (
    GameType(
        Tournament,
        later("Tournament"),
        live_message=public.live_message,
        result=public.result,
        notice=public.notice,
        closed_lobby=public.begun,
        counts_for=RecordOnly(_awards),
        enter_button=public.ENTER,
        export=store.export,
    ),
)


def feature(services: Services) -> Feature:
    async def record_line(request: Request, player: Person, server: Server | None) -> str | None:
        places = await services.database.read(store.places_of, server, player.id) if server else []
        return private.record_line(request.say, places)

    playing = Playing(services.runtime, public.ENTER, "rack-word")
    weekly = WeeklyTournament(services)
    return Feature(
        (command(Opening(services, playing)),),
        refusals=(refusals.refusal,),
        jobs=(weekly.event.job(services.database, services.timetable),),
        topics=weekly.topics,
        data_owners=(store.REMINDERS.data_owner,),
        record_lines=(record_line,),
        review_samples=(ReviewSamples(later("Tournament racks"), store.review_samples),),
    )
