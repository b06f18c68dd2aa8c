"""What a change to a match gives its channel to be told."""

from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection

from bot.language.catalogue import language
from bot.matches.game import Serial
from bot.matches.kind import GameKind
from bot.matches.match import Match
from bot.messaging import outbox

_PROMPTLY = timedelta(seconds=5)


class News(StrEnum):
    """A match's topics in the outbox. The values are stored."""

    OFFER = "offer"
    REPOST = "repost"
    EDIT = "edit"
    RESULT = "result"
    CHAPTER = "chapter"
    INTERLUDE = "interlude"


class Told(NamedTuple):
    match: Match[Any]
    """A new chapter has no message yet."""
    news: list[News]
    can_wait: bool
    """Whether it may be gathered with later news, since many people cause it."""


def news_of(kind: GameKind, before: Match[Any], match: Match[Any], now: datetime) -> Told:
    game, news = match.game, [] if match.is_open else [News.RESULT]
    if not isinstance(game, Serial):
        news += [News.EDIT] if match.message_id and match.place.can_post else []
        return Told(match, news, match.is_open and len(game.seats) > 2)
    say = language(match.language)
    if game.chapter != before.game.chapter:
        return Told(replace(match, message_id=None), news or [News.CHAPTER], False)
    if match.message_id and kind.offer(say, match) != kind.offer(say, before):
        news.append(News.EDIT)
    if game.has_interlude and not before.game.has_interlude:
        news.append(News.INTERLUDE)
    same_clock = match.is_open and match.game.next_change(now) == before.game.next_change(now)
    return Told(match, news, same_clock)


def is_behind(connection: Connection, match: Match[Any], now: datetime) -> bool:
    """Return whether a serial's clock has run out while its channel was kept waiting for news."""
    keys = (outbox.key_of(each, match.id, match.place) for each in News)
    closes_at = match.game.closes_at
    return now >= closes_at and outbox.has_waited(connection, keys, since=closes_at - _PROMPTLY)
