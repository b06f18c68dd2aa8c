"""The owner's settings, read once from the environment and `.env`."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import parse_qs, unquote, urlsplit

import webencodings
from dotenv.parser import parse_stream

from bot.hosting.disks import default_database, disk_fault
from bot.hosting.errors import SetupError

TOKEN_FIX = (
    "Open https://discord.com/developers/applications, choose your app, then Bot and Reset Token, "
    "and put the token in .env as DISCORD_TOKEN=…"
)

_SWITCHES = {"on": True, "true": True, "yes": True, "1": True}
_SWITCHES |= {"off": False, "false": False, "no": False, "0": False}
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_POSTGRES_URL = (
    r"postgres(ql)?(\+psycopg)?://([^@/?#\[\]\s]+@)?([\w.%-]*|\[[\da-fA-F:]+\])(:\d{1,5})?"
    r"(/[^@?#\s]*)?(\?\S*)?"
)
_LINK = r"https?://[\w-]+(\.[\w-]+)+(:\d{1,5})?([/?#][^\s<>]*)?"
_LONGEST_LINK = 512  # Discord's limit for a button.
_QUOTES = ('""', "''", "“”", "‘’")


class Links(NamedTuple):
    """The host's own pages, which `about` links to."""

    support: str | None = None
    privacy: str | None = None
    terms: str | None = None


@dataclass(frozen=True)
class Settings:
    """The validated settings of one process."""

    token: str = field(default="", repr=False)
    prefix: str = "!"
    database: Path | str | None = field(default=None, repr=False)
    """An SQLite file, a PostgreSQL URL, or None to keep everything in memory."""
    leaderboards: bool = True
    disk_fault: str | None = None
    """Why the platform would wipe the SQLite file, if it would."""
    port: int | None = None
    log_level: str = "INFO"
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    games_off: frozenset[str] = frozenset()
    links: Links = field(default_factory=Links)

    @classmethod
    def load(cls) -> Self:
        """Return the settings of this process. The environment wins over `.env`."""
        environment = {name: value for name, value in os.environ.items() if value.strip()}
        return cls.parse(_read_dotenv(Path(".env")) | environment)

    @classmethod
    def parse(cls, raw: Mapping[str, str]) -> Self:
        """Return the settings in these variables, or raise the `SetupError` that names the fix."""
        values = {name: tidy for name, value in raw.items() if (tidy := _tidy(value))}
        leaderboards = _leaderboards(values.get("LEADERBOARDS", "on"))
        database = _database(values) if leaderboards else None
        shard_count = _number("SHARD_COUNT", values, 1, 10_000)
        return cls(
            database=database,
            disk_fault=disk_fault(database, values) if isinstance(database, Path) else None,
            port=_number("PORT", values, 0, 65_535),
            shard_count=shard_count,
            shard_ids=_shard_ids(values.get("SHARD_IDS"), shard_count),
            leaderboards=leaderboards,
            token=_token(values.get("DISCORD_TOKEN", "")),
            prefix=_prefix(values.get("COMMAND_PREFIX", cls.prefix)),
            log_level=_log_level(values.get("LOG_LEVEL", cls.log_level)),
            games_off=_games(values.get("GAMES_OFF", "")),
            links=Links(
                _link("SUPPORT_URL", values),
                _link("PRIVACY_URL", values),
                _link("TERMS_URL", values),
            ),
        )

    @property
    def secrets(self) -> list[str]:
        """The text that must never reach a log."""
        if not isinstance(self.database, str):
            return [self.token]
        url = urlsplit(self.database)
        passwords = [url.password or "", *parse_qs(url.query).get("password", ())]
        return [self.token, *passwords, *map(unquote, passwords)]

    def require_database(self) -> Path | str:
        if self.database is None:
            raise SetupError(
                "LEADERBOARDS is off, so nothing is stored. Set LEADERBOARDS=on first."
            )
        return self.database

    def require_lasting_disk(self) -> None:
        if self.disk_fault:
            raise SetupError(self.disk_fault)

    def require_token(self) -> str:
        if not self.token:
            raise SetupError(f"DISCORD_TOKEN is not set. {TOKEN_FIX}")
        return self.token


def _read_dotenv(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8")
    except OSError as error:
        raise SetupError(f"{path} cannot be read ({error.strerror}). Check its owner.") from None
    values = {}
    for name, value, (source, line), broken in parse_stream(io.StringIO(text, newline=None)):
        if name and value is not None:
            values[name] = value
        elif name or broken:
            # The line may hold a secret, so it is named only by its number.
            blank = source[: len(source) - len(source.lstrip())].count("\n")
            raise SetupError(
                f"Line {line + blank} of {path} cannot be read. "
                "Write it as NAME=value, with any quotes closed."
            )
    return values


def _tidy(value: str) -> str:
    """Drop the spaces and quotes that dashboards and word processors leave around a value."""
    value = value.strip()
    return value[1:-1].strip() if len(value) > 1 and value[0] + value[-1] in _QUOTES else value


def _token(value: str) -> str:
    token = value.removeprefix("Bot ").strip()
    if not re.fullmatch(r"[!-~]*", token):
        raise SetupError(f"DISCORD_TOKEN holds a space or an odd character. {TOKEN_FIX}")
    return token


def _prefix(value: str) -> str:
    if not re.fullmatch(r"[^\s`/@][^\s`@]{0,9}", value):
        raise SetupError(
            f"COMMAND_PREFIX is {value!r}. Use up to ten characters, such as ! or ?, "
            "with no space, backtick or @, and no / at the start."
        )
    return value


def _leaderboards(value: str) -> bool:
    if value.lower() not in _SWITCHES:
        raise SetupError(f"LEADERBOARDS is {value!r}. Use on or off.")
    return _SWITCHES[value.lower()]


def _database(values: Mapping[str, str]) -> Path | str:
    url = values.get("DATABASE_URL")
    if url is None:
        return default_database(values)
    if file := re.fullmatch(r"sqlite(?:\+aiosqlite)?:///(?!:memory:)(.+)", url):
        return Path(file[1])
    if re.fullmatch(_POSTGRES_URL, url):
        return url
    # The value may hold a password, so it is not repeated.
    raise SetupError(
        "DATABASE_URL cannot be read. Use sqlite:///path/to/file.db or "
        "postgres://user:password@host:port/name, with any @ / ? # [ ] in the password %-encoded."
    )


def _number(name: str, values: Mapping[str, str], least: int, most: int) -> int | None:
    value = values.get(name)
    if value is None:
        return None
    if not (re.fullmatch(r"\d{1,9}", value) and least <= int(value) <= most):
        raise SetupError(f"{name} is {value!r}. Use a whole number from {least} to {most}.")
    return int(value)


def _shard_ids(value: str | None, count: int | None) -> tuple[int, ...] | None:
    if value is None:
        return None
    if count is None:
        raise SetupError("SHARD_IDS needs SHARD_COUNT. Set it to the number of shards in all.")
    ids: set[int] = set()
    for part in value.replace(",", " ").split() or [""]:
        span = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
        if not span or not int(span[1]) <= int(span[2] or span[1]) < count:
            raise SetupError(
                f"SHARD_IDS is {value!r}. List shards from 0 to {count - 1}, as in 0,1 or 0-3."
            )
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(ids))


def _games(value: str) -> frozenset[str]:
    names = re.sub(r"['’]", "", value.lower()).replace(",", " ").split()
    return frozenset(names) - {"none"}


def _link(name: str, values: Mapping[str, str]) -> str | None:
    value = values.get(name)
    if value is None or (re.fullmatch(_LINK, value) and len(value) <= _LONGEST_LINK):
        return value
    # The value may hold a password, so it is not repeated.
    raise SetupError(
        f"{name} cannot be read. Give a page's whole address, from https:// on, with no space or "
        f"password in it, and up to {_LONGEST_LINK} characters."
    )


def _log_level(value: str) -> str:
    if value.upper() not in _LOG_LEVELS:
        raise SetupError(f"LOG_LEVEL is {value!r}. Use one of {', '.join(_LOG_LEVELS)}.")
    return value.upper()
