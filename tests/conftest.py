import pytest
from hypothesis import settings

from tests.club import open_club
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
async def stub():
    async with StubDiscord() as stub:
        yield stub


@pytest.fixture
async def bots(stub, tmp_path):
    async with Processes(stub, tmp_path) as bots:
        yield bots
