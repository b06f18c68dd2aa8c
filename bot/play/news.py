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
    BURIED = "buried"
    """Post the live message again, at the foot of its channel."""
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
    connection: Connection, game_type: GameType, before: Match[Any], match: Match[Any]
) -> tuple[Match[Any], list[News]]:
    """Return a changed match with its message's new version, and the news in the order to send."""
    game, was, draw = match.game, before.game, game_type.live_message
    news = [News(GameTopic.RESULT)] if game_type.result and not game.is_open else []
    if draw is None:
        return match, news
    say = language(match.language)
    if game.stage != was.stage:
        match = replace(match, message_id=None, version=match.version + 1, deletions=0)
        last_edit_failed = outbox.drop(connection, _key(GameTopic.LIVE_MESSAGE, match))
        if game.is_open:
            news.append(News(GameTopic.LIVE_MESSAGE))
        if before.message_id and (last_edit_failed or not _is_paused(was)):
            news.append(_closing(was, before.message_id))
    elif not game.is_open or draw(say, match) != draw(say, before):
        match = replace(match, version=match.version + 1)
        if match.message_id:
            can_wait = _is_crowded(game) and game.closes_at == was.closes_at
            news.append(News(GameTopic.LIVE_MESSAGE, can_wait=can_wait))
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
        return live.message_id, [] if _is_paused(game) else [_closing(game, message_id)]
    *older, newest = sorted({message_id, live.message_id or message_id})
    if newest != live.message_id:
        connection.execute(_SET_MESSAGE, {"match_id": drawn.id, "message_id": newest})
    outbox.drop(connection, _key(GameTopic.LIVE_MESSAGE, drawn))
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


def awaited_topic(game: Game) -> GameTopic:
    """Return the message that a shared clock waits for: in a pause, any notice is what is read."""
    return GameTopic.NOTICE if game.notice and _is_paused(game) else GameTopic.LIVE_MESSAGE


def unsent_since(connection: Connection, match: Match[Any]) -> datetime | None:
    """Return when the message that the clock waits for was queued, or None if it has been sent."""
    return outbox.queued_at(connection, _key(awaited_topic(match.game), match))


def _key(topic: GameTopic, match: Match[Any]) -> str:
    return outbox.key_of(topic, match.id, match.place)


def _is_crowded(game: Game) -> bool:
    return game.is_open and len(game.seats) > 2


def _is_paused(game: Game) -> bool:
    """Return whether the stage is over. A message that is drawn now is complete, and can stay."""
    return game.shared_clock is not None and not game.shared_clock.awaited


def _closing(drawn: Game, message_id: int) -> News:
    """Return the news that takes the buttons off a message of a past stage."""
    return News(GameTopic.OLD_COPY if drawn.stage else GameTopic.CLOSED_LOBBY, message_id)
