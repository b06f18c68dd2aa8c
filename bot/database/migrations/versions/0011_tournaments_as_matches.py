"""Tournaments move into the tables of matches and seats."""

import json
import secrets
from collections import defaultdict
from datetime import UTC
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_OPEN = ("lobby", "rack", "pause")


def upgrade() -> None:
    connection, found = op.get_bind(), sa.MetaData()
    found.reflect(connection)
    tables = found.tables

    def rows(table: str, **wanted: object) -> list[sa.Row[Any]]:
        return list(connection.execute(sa.select(tables[table]).filter_by(**wanted)))

    with_weekly = {row.id for row in rows("servers") if row.weekly_channel_id}
    for old in rows("tournaments"):
        entrants = rows("entrants", tournament_id=old.id)
        entrants.sort(key=lambda each: each.joined_at)
        words = defaultdict(list)
        for word in sorted(rows("tournament_words", tournament_id=old.id), key=lambda w: w.number):
            fields = ("number", "word", "score", "millis", "rare")
            words[word.player_id].append({name: getattr(word, name) for name in fields})
        match = _match(old, entrants, old.server_id in with_weekly)
        connection.execute(tables["matches"].insert(), match)
        for position, entrant in enumerate(entrants):
            seat = _seat(old, entrant, words[entrant.player_id], match["state"] == "revealed")
            connection.execute(tables["seats"].insert(), seat | {"position": position})
        for item in rows("outbox", subject_id=old.id):
            for topic, message_id in _news(old, item.topic, match["message_id"]):
                key = " ".join(map(str, filter(None, (topic, old.server_id, old.id, message_id))))
                new = item._asdict() | {"key": key, "topic": topic, "message_id": message_id}
                connection.execute(tables["outbox"].insert(), new)
    op.execute("DELETE FROM outbox WHERE topic IN ('tournament', 'tournament call')")
    for table in ("tournament_words", "entrants", "tournaments"):
        op.drop_table(table)


def _match(old: sa.Row[Any], entrants: list[sa.Row[Any]], has_weekly: bool) -> dict[str, Any]:
    is_open, places = old.stage in _OPEN, [each.place for each in entrants if each.place]
    state = "open" if is_open else "cancelled" if old.stage == "cancelled" else "void"
    friendly = {"finished": None if old.counted else "boards off", "voided": "voided"}
    rack = {"language": old.language, "tiles": old.tiles, "twist": old.twist, "key": old.key_tile}
    same = ("timed", "weekly", "number", "scored", "redeals", "wordless")
    details = {name: getattr(old, name) for name in same} | {
        "lexicon": old.language,
        "seed": secrets.token_hex(16) if is_open else "",
        "terms": {"racks": old.racks, "seconds": old.seconds, "plain": old.plain},
        "server_has_weekly": has_weekly,
        "called": old.summoned,
        "phase": "finished" if old.stage == "voided" else old.stage,
        "rack": rack if old.tiles else None,
        "placed_count": max(len(places), max(places, default=0)),
        "leading_total": max((each.total for each in entrants), default=0),
    }
    # The stored message is that of the last step which the channel was told of.
    shows_a_past_stage = old.shown_step < old.step and (
        old.stage == "rack" or (old.number and not old.shown_step)
    )
    columns = ("id", "language", "server_id", "channel_id", "closes_at", "due_at", "board_set_id")
    return {name: getattr(old, name) for name in columns} | {
        "game": "tournament",
        "can_post": True,
        "message_id": None if shows_a_past_stage else old.message_id,
        "state": "revealed" if old.counted or old.stage in friendly else state,
        "stage": old.step if old.number else 0,
        "details": json.dumps(details),
        "ended_at": None if is_open else old.since,
        "friendly": friendly.get(old.stage),
        **dict.fromkeys(("host_wins", "host_losses", "host_ties"), 0),
    }


def _seat(
    old: sa.Row[Any], entrant: sa.Row[Any], words: list[dict[str, Any]], revealed: bool
) -> dict[str, Any]:
    word = entrant.word if old.number > old.scored else None
    waiting = "thinking" if entrant.missed < 2 else "paused"
    details = {name: getattr(entrant, name) for name in ("missed", "place", "last_place")} | {
        "hosts": entrant.player_id == old.host_id,
        "joined_at": entrant.joined_at.replace(tzinfo=UTC).isoformat(),
        "words": words,
    }
    record = {"rated_in": old.board_set_id, "rated_at": old.since, "rated_on": "tournament"}
    return (record if old.counted and entrant.place else {}) | {
        "match_id": old.id,
        "player_id": entrant.player_id,
        "name": entrant.name,
        "turn": "out" if entrant.dropped else "played" if word else waiting,
        "spoiled": False,
        "word": word,
        "played_at": entrant.played_at,
        "place": entrant.place if revealed else None,
        "seat_details": json.dumps(details),
    }


def _news(old: sa.Row[Any], topic: str, live_id: int | None) -> list[tuple[str, int | None]]:
    """Return the topics and messages of the items that take the place of one."""
    if topic == "tournament call":
        return [("notice", None)] if old.stage == "lobby" else []
    news: list[tuple[str, int | None]] = []
    if live_id or old.stage in ("lobby", "rack"):
        news.append(("live message", None))
    if old.message_id and not live_id:
        news.append(("old copy" if old.shown_step else "closed lobby", old.message_id))
    if old.shown_step < old.step and old.stage != "rack" and (old.stage != "lobby" or old.weekly):
        news.append(
            ({"lobby": "weekly reminder", "pause": "notice"}.get(old.stage, "result"), None)
        )
    return news
