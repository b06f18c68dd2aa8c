"""The words of rated rounds, for a moderator's review."""

from collections.abc import Callable

from sqlalchemy import Connection

from bot.features.rounds.rules.round import CLOCK, Round
from bot.matches.moderation import ReviewSamples
from bot.matches.overseen import latest_rated
from bot.matches.rack_scores import Sample, sample_of
from bot.matches.store import Store
from bot.servers.server import Server
from scoring.wording import later


def review_samples(store: Store) -> ReviewSamples:
    def samples(
        connection: Connection, match_ids: list[int], wanted: Callable[[int], bool]
    ) -> list[Sample]:
        return [
            sample_of(
                round.rack,
                seat.word,
                CLOCK - (seat.deadline - seat.played_at)
                if seat.played_at and seat.deadline
                else None,
            )
            for match in store.several(connection, match_ids)
            if isinstance(round := match.game, Round)
            for seat in round.seats
            if seat.word and seat.player_id and wanted(seat.player_id)
        ]

    def of_player(
        connection: Connection, server: Server, player_id: int, most: int
    ) -> list[Sample]:
        match_ids = latest_rated(connection, server, player_id, most)
        return samples(connection, match_ids, lambda each: each == player_id)

    def of_others(
        connection: Connection, server: Server, player_id: int, most: int
    ) -> list[Sample]:
        match_ids = latest_rated(connection, server, None, most)
        return samples(connection, match_ids, lambda each: each != player_id)[-most:]

    return ReviewSamples(later("Rated rounds"), of_player, of_others)
