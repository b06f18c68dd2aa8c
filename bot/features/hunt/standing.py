"""The standing hunt: a server's channel in which one rack follows another.

The next rack falls due when the setting is made, and whenever a hunt that somebody played ends
there. A rack that lapses unplayed makes nothing due, so the bot never posts two of those in a row.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random
from typing import Any

from sqlalchemy import Connection, Row

from bot.features.declaration import Services
from bot.features.hunt import store
from bot.features.hunt.rules.hunt import RACKS_TO_CHOOSE_FROM, Hearing, Hunt
from bot.messaging import outbox
from bot.messaging.people import Place
from bot.play.match import Match
from bot.play.runtime import DEADLINES, one_per_channel
from bot.servers import store as servers
from bot.servers.events import ServerEvent, new_id
from bot.servers.server import Server

_RECHECK = timedelta(hours=1)
"""How often to see whether the host has switched the hunt on again."""


@dataclass(frozen=True)
class StandingHunt:
    services: Services

    @property
    def event(self) -> ServerEvent:
        return ServerEvent(servers.table.c.hunt_due_at, self._open, (outbox.JOB, DEADLINES))

    def _open(
        self, connection: Connection, server: Server, row: Row[Any], now: datetime
    ) -> dict[str, object]:
        assert server.hunt_channel_id
        services, place = self.services, Place(server.hunt_channel_id, server.id)
        if services.access.is_off(Hunt.name, server.id):
            return {"hunt_due_at": now + _RECHECK}
        twist = store.last_twist(connection, server, place.channel_id)
        lexicon = services.server_words.lexicon(server.id, server.language)
        random = Random(services.random.getrandbits(128))
        racks = [lexicon.deal(random, twist) for _ in range(RACKS_TO_CHOOSE_FROM)]
        hunt = Hunt.dealt(racks, now, Hearing.of(place, services.usage))
        new = Match(new_id(now), place, server.language, hunt)
        services.runtime.changes.open(connection, new, one_per_channel(Hunt, place), now, now)
        return {"hunt_due_at": None}
