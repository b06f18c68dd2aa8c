"""Games' JSON gets named fields, and a match's row tracks its live message."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_BATCH = 2_000
_LIVE_MESSAGE_TOPICS = "('offer', 'repost', 'edit', 'chapter')"


def upgrade() -> None:
    for name in ("stage", "version", "deletions"):
        op.add_column("matches", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("seat_details", sa.Text))
    op.add_column("outbox", sa.Column("message_id", sa.BigInteger))
    # The new name also keeps an old copy of the bot, in a deploy, from claiming new topics.
    op.alter_column("outbox", "subject", new_column_name="subject_id")
    op.execute(
        "UPDATE matches SET deletions = (SELECT count(*) FROM moves WHERE match_id = matches.id "
        "AND kind = 'message deleted') WHERE due_at IS NOT NULL"
    )
    op.execute(
        f"DELETE FROM outbox WHERE topic IN {_LIVE_MESSAGE_TOPICS} AND key NOT IN "
        f"(SELECT min(key) FROM outbox WHERE topic IN {_LIVE_MESSAGE_TOPICS} GROUP BY subject_id)"
    )
    for new, old in (("live message", _LIVE_MESSAGE_TOPICS), ("notice", "('interlude')")):
        key = f"'{new}' || substr(key, length(topic) + 1)"
        op.execute(f"UPDATE outbox SET topic = '{new}', key = {key} WHERE topic IN {old}")
    _rewrite_details(op.get_bind())


def _rewrite_details(connection: sa.Connection) -> None:
    batch = sa.text(
        "SELECT id, game, language, details FROM matches WHERE id > :last ORDER BY id LIMIT :most"
    )
    update = sa.text("UPDATE matches SET details = :details, stage = :stage WHERE id = :id")
    last = -1
    while rows := connection.execute(batch, {"last": last, "most": _BATCH}).all():
        changes = []
        for last, game, language, text in rows:
            old = json.loads(text)
            new = _holdem(old, language) if game == "holdem" else _round(old, game, language)
            stage = new.pop("chapter", 0)
            changes.append({"id": last, "details": json.dumps(new), "stage": stage})
        connection.execute(update, changes)


def _named(names: str, values: list[Any]) -> dict[str, Any]:
    return dict(zip(names.split(), values, strict=True))


def _round(old: dict[str, Any], game: str, language: str) -> dict[str, Any]:
    rack = language, old["rack"], old.get("twist"), old.get("key")
    new = {
        "rack": _named("language tiles twist key", [*rack]),
        "capacity": old.get("seats", 10 if game == "table" else 2),
        "private": "private" in old,
    }
    if "series" in old:
        new["series"] = _named("best_of wins losses number", old["series"])
    return new | ({"level": old["level"]} if "level" in old else {})


def _holdem(old: dict[str, Any], language: str) -> dict[str, Any]:
    for owner, field, names in (
        (old, "chairs", "chips level misses out_at had"),
        (old, "uncalled", "number position chips board tiles word"),
        (old["hand"], "players", "position tiles word showing"),
        (old["hand"], "actions", "kind player number"),
        (old["hand"] and old["hand"]["betting"], "stakes", "stack paid bet folded faced"),
    ):
        if owner:
            owner[field] = [_named(names, each) for each in owner[field]]
    hand = old["hand"] and old["hand"] | {"language": language}
    return old | {"dictionary": language, "hand": hand}
