import pytest

from tests.databases import url_of
from tests.stub.process import Processes


@pytest.fixture
async def hosted(stub, tmp_path, location):
    """Bots on a database of each kind."""
    async with Processes(stub, tmp_path, DATABASE_URL=url_of(location)) as bots:
        yield bots
