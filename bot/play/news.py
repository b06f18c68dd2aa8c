"""What a game's channel must be told, and which message is the live one.

Each stage has one live message. It is redrawn when the game changes, and any other copy of it
loses its buttons. The functions here run in a transaction; `announcer` does the sending.
"""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select, update

from bot.language.catalogue import language
from bot.messaging import outbox
from bot.messaging.outbox import Item
from bot.play.game import Game
from bot.play.game_type import GameType
from bot.play.match import Match
from bot.play.tables import matches

CROWD_EDITS_APART = timedelta(seconds=3)
"""A message that many people change is edited no more often than this."""

_LIVE = select(*matches.c["message_id", "stage", "version"]).filter_by(id=bindparam("match_id"))
_SET_MESSAGE = update(matches).where(matches.c.id == bindparam("match_id"))


class GameTopic(StrEnum):
    """A match's topics in the outbox. The values are stored."""

    RESULT = "result"
    LIVE_MESSAGE = "live message"
    """Edit the live message, or post one if the stage has none."""
    NOTICE = "notice"
    CLOSED_LOBBY = "closed lobby"
    OLD_COPY = "old copy"
    RESUMED = "resumed"


class News(NamedTuple):
    topic: GameTopic
    message_id: int | None = None
    """The old message that is to lose its buttons."""
    can_wait: bool = False
    """Whether to gather this with the changes of the next few seconds."""


def of_change(
    game_type: GameType, before: Match[Any], match: Match[Any], resumed: bool
) -> tuple[Match[Any], list[News]]:
    """Return a changed match with its message's new version, and the news in the order to send."""
    game, was, draw = match.game, before.game, game_type.live_message
    news = [News(GameTopic.RESULT)] if game_type.result and not game.is_open else []
    if draw is None:
        return match, news
    if resumed and game.is_open and (match.message_id or game.stage):
        news.append(News(GameTopic.RESUMED))
    say = language(match.language)
    if game.stage != was.stage:
        match = replace(match, message_id=None, version=match.version + 1, deletions=0)
        news += [News(GameTopic.LIVE_MESSAGE)] * game.is_open
        news += _of_past_stage(was, before.message_id) if before.message_id else []
    elif not game.is_open or draw(say, match) != draw(say, before):
        match = replace(match, version=match.version + 1)
        can_wait = _is_crowded(game) and game.closes_at == was.closes_at
        news += [News(GameTopic.LIVE_MESSAGE, can_wait=can_wait)] * bool(match.message_id)
    if game.notice and game.notice != was.notice:
        news.append(News(GameTopic.NOTICE))
    return match, news


def note_shown(
    connection: Connection, drawn: Match[Any], message_id: int, is_new: bool
) -> tuple[int | None, list[News]]:
    """Note that a message shows this drawing of a locked match. The newest message is the live one.

    Return the live message's id, and what must be done about a stale drawing or a second copy.
    """
    live = connection.execute(_LIVE, {"match_id": drawn.id}).first()
    if live is None:
        return None, []
    game = drawn.game
    # A new message at the foot of the channel is where players look, so it is brought up to date.
    can_be_live = live.stage == game.stage or (is_new and game.stage > 0)
    if not (can_be_live or message_id == live.message_id):
        return live.message_id, _of_past_stage(game, message_id)
    *older, newest = sorted({message_id, live.message_id or message_id})
    if newest != live.message_id:
        connection.execute(_SET_MESSAGE, {"match_id": drawn.id, "message_id": newest})
    outbox.drop(connection, outbox.key_of(GameTopic.LIVE_MESSAGE, drawn.id, drawn.place))
    news = [News(GameTopic.OLD_COPY, each) for each in older]
    if (newest, live.version) != (message_id, drawn.version):
        can_wait = _is_crowded(game) and not game.shared_clock
        news.insert(0, News(GameTopic.LIVE_MESSAGE, can_wait=can_wait))
    return newest, news


def queue(
    connection: Connection,
    match: Match[Any],
    news: Iterable[News],
    now: datetime,
    send_at: datetime,
) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """Put news in the outbox, and return the items to send at once and the items that can wait."""
    at_once, later = list[Item](), list[Item]()
    for topic, message_id, can_wait in news:
        # Where the bot cannot post, a result waits for a press, and nothing else can be said.
        if match.place.can_post or topic is GameTopic.RESULT:
            due_at = now + CROWD_EDITS_APART if can_wait else send_at
            item = Item(topic, match.id, match.place, due_at, message_id)
            (later if can_wait else at_once).append(item)
    return outbox.put(connection, now, *at_once), outbox.put(connection, now, *later)


def unsent_since(connection: Connection, match: Match[Any]) -> datetime | None:
    """Return how long the channel has been waiting for the live message or a notice."""
    topics = GameTopic.LIVE_MESSAGE, GameTopic.NOTICE
    return outbox.queued_since(
        connection, [outbox.key_of(t, match.id, match.place) for t in topics]
    )


def _is_crowded(game: Game) -> bool:
    return game.is_open and len(game.seats) > 2


def _of_past_stage(drawn: Game, message_id: int) -> list[News]:
    """A message that was drawn in the pause after its stage is complete, and stays as it is."""
    if drawn.shared_clock and not drawn.shared_clock.awaited:
        return []
    return [News(GameTopic.OLD_COPY if drawn.stage else GameTopic.CLOSED_LOBBY, message_id)]
