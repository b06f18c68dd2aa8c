import gc
import logging

import pytest
from hypothesis import settings

from tests import caches
from tests.club import open_club
from tests.databases import POSTGRES, postgres_template, scratch_postgres
from tests.racks import KNOWN, always_deal
from tests.stub.live import live_bot
from tests.stub.process import Processes
from tests.stub.server import StubDiscord

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.register_profile("exhaustive", settings.get_profile("seeded"))


def pytest_addoption(parser):
    parser.addoption("--exhaustive", action="store_true", help="also run the slow tests")
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


def pytest_configure(config):
    settings.load_profile("exhaustive" if config.getoption("--exhaustive") else "seeded")
    # By default, a sixth of the time goes on searching for garbage among modules and caches.
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--exhaustive"):
        slow = [item for item in items if item.get_closest_marker("exhaustive")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    # pytest goes on to collect five times, and a worker that is slow to exit is interrupted.
    gc.collect()
    gc.freeze()


def pytest_terminal_summary(terminalreporter, config):
    """Say what was left out, since a run with several workers does not count it."""
    if not config.getoption("--exhaustive"):
        terminalreporter.write_line("Tests marked exhaustive run only with --exhaustive.")


@pytest.fixture(autouse=True, scope="session")
def shared_caches():
    with pytest.MonkeyPatch.context() as monkeypatch:
        caches.share_compiled_sql(monkeypatch)
        caches.share_slash_translations(monkeypatch)
        yield


@pytest.fixture(autouse=True)
def fail_on_unexpected_errors(request, caplog):
    """The bot survives its own bugs by logging them, so a test must look at the log."""
    yield
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert [each.getMessage() for each in errors if each.name.startswith("bot")] == []


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"not allowed to skip: {report.longrepr[2]}"
    return report


@pytest.fixture
async def club():
    async with open_club() as club:
        yield club


@pytest.fixture
def rack(monkeypatch):
    """Deal the same rack every time."""
    always_deal(monkeypatch, KNOWN)
    return KNOWN


@pytest.fixture(scope="session")
def migrated_postgres():
    with postgres_template() as url:
        yield url


@pytest.fixture
def postgres(request):
    """An empty database. For `game`, which would migrate it anyway, it already has its tables."""
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL is not set")
    for_a_game = "game" in request.fixturenames
    template = request.getfixturevalue("migrated_postgres") if for_a_game else None
    with scratch_postgres(template) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """An empty database of each kind."""
    return tmp_path / "bot.db" if request.param == "sqlite" else request.getfixturevalue("postgres")


@pytest.fixture
async def game(location, rack):
    """A club on a real database, with a known rack."""
    async with open_club(location) as club:
        yield club


@pytest.fixture
async def stub():
    async with StubDiscord() as stub:
        yield stub


@pytest.fixture
async def live(stub, monkeypatch, tmp_path, rack):
    """A bot on real sockets that has been up for a while, with a clock that a test can move."""
    async with live_bot(stub, monkeypatch, tmp_path / "bot.db") as live:
        await live.wait(minutes=3)
        yield live


@pytest.fixture
async def bots(stub, tmp_path):
    async with Processes(stub, tmp_path) as bots:
        yield bots
