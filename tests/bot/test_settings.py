import logging

import pytest

from bot.errors import SetupError
from bot.logs import RedactingFormatter
from bot.settings import Settings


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
    ],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(SetupError, match=name):
        Settings.parse({name: value})


def test_secrets_are_hidden_in_tracebacks_too():
    error = ValueError(f"hunter2 at /webhooks/123/{'aW50' * 20}")
    record = logging.makeLogRecord({"msg": "hunter2", "exc_info": (ValueError, error, None)})
    text = RedactingFormatter(["hunter2", ""]).format(record)
    assert text.endswith("[hidden]\nValueError: [hidden] at /webhooks/123/[hidden]")
