import pytest
from hypothesis import settings

from scoring.words.rack import Rack
from tests.club import open_club
from tests.databases import POSTGRES, scratch_postgres
from tests.stub.process import Processes
from tests.stub.server import StubDiscord

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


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
    """Deal the same rack every time. PEEPS is its best common word, and LEAST ties with STEAL."""
    rack = Rack("AEELNOPPRSTT")
    monkeypatch.setattr("bot.commands.offering.deal", lambda random: rack)
    return rack


@pytest.fixture
def postgres():
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL is not set")
    with scratch_postgres() as url:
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
async def bots(stub, tmp_path):
    async with Processes(stub, tmp_path) as bots:
        yield bots
