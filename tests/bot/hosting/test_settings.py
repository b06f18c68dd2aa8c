import logging

import pytest

from bot.hosting.errors import SetupError
from bot.hosting.logs import RedactingFormatter
from bot.hosting.settings import Settings


@pytest.fixture
def dotenv(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", {})
    return tmp_path / ".env"


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=a.b-c\nCOMMAND_PREFIX=?",
        b"\xef\xbb\xbfDISCORD_TOKEN=\"a.b-c\"\r\nCOMMAND_PREFIX='?'\r\n",
        b"  DISCORD_TOKEN = a.b-c  \r\n\r\n# caf\xe9\r\nCOMMAND_PREFIX= ? \r\n",
        "DISCORD_TOKEN=“Bot a.b-c”\r\nCOMMAND_PREFIX=?\r\n".encode("utf-16"),
    ],
)
def test_dotenv_is_read_however_it_was_saved(dotenv, saved):
    dotenv.write_bytes(saved)
    settings = Settings.load()
    assert (settings.token, settings.prefix) == ("a.b-c", "?")


def test_the_environment_wins(dotenv, monkeypatch):
    dotenv.write_text("COMMAND_PREFIX=?")
    monkeypatch.setenv("COMMAND_PREFIX", "$")
    assert Settings.load().prefix == "$"


def test_a_broken_line_is_named_by_number_and_not_quoted(dotenv):
    dotenv.write_text("# The token:\n\nsecret.token.alone\n")
    with pytest.raises(SetupError, match=r"^Line 3 of \.env") as caught:
        Settings.load()
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "a b"),
        ("COMMAND_PREFIX", "/"),
        ("COMMAND_PREFIX", "a b"),
        ("LOG_LEVEL", "5"),
        ("LEADERBOARDS", "maybe"),
        ("DATABASE_URL", "mysql://db.example/x"),
        ("DATABASE_URL", "postgres://me:p@ss@db.example/x"),
        ("PORT", "70000"),
        ("SHARD_COUNT", "two"),
        ("SHARD_IDS", "0,1"),
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(SetupError, match=name):
        Settings.parse({name: value})


def test_shards_are_a_list_within_the_count():
    assert Settings.parse({"SHARD_COUNT": "6", "SHARD_IDS": "0, 3-5"}).shard_ids == (0, 3, 4, 5)
    with pytest.raises(SetupError, match="from 0 to 1"):
        Settings.parse({"SHARD_COUNT": "2", "SHARD_IDS": "2"})


def test_the_database_password_is_a_secret_in_both_spellings():
    settings = Settings.parse({"DATABASE_URL": "postgres://me:p%40ss@db.example/x?sslmode=require"})
    assert {"p%40ss", "p@ss"} <= set(settings.secrets)
    assert "p%40ss" not in repr(settings)


def test_secrets_are_hidden_in_tracebacks_too():
    error = ValueError(f"hunter2 at /webhooks/123/{'aW50' * 20}")
    record = logging.makeLogRecord({"msg": "hunter2", "exc_info": (ValueError, error, None)})
    text = RedactingFormatter(["hunter2", ""]).format(record)
    assert text.endswith("[hidden]\nValueError: [hidden] at /webhooks/123/[hidden]")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_broken_line_has_the_same_number_however_it_was_saved(dotenv, encoding):
    mark = "\ufeff" if "16" in encoding else ""
    dotenv.write_bytes(f'{mark}A=1\r\n\r\nB="open\r\n'.encode(encoding))
    with pytest.raises(SetupError, match=r"^Line 3 of"):
        Settings.load()


def test_games_and_links_are_read_as_people_write_them():
    settings = Settings.parse({"GAMES_OFF": " Hold'em, cards ", "TERMS_URL": '"https://a.org/t#1"'})
    assert settings.games_off == {"holdem", "cards"}
    assert settings.links == (None, None, "https://a.org/t#1")


@pytest.mark.parametrize(
    "link",
    [
        "discord.gg/abc",
        "https://me:hunter2@a.org",
        "https://a.org/b c",
        "https://a.org/" + "x" * 500,
    ],
)
def test_a_link_that_discord_would_refuse_is_named_and_not_repeated(link):
    with pytest.raises(SetupError, match="SUPPORT_URL cannot be read") as caught:
        Settings.parse({"SUPPORT_URL": link})
    assert link not in str(caught.value)
