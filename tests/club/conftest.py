import pytest

from iceflow_client import connect
from tests.support.club import players


@pytest.fixture
async def four(server):
    async with players(server.url, "Ada", "Bo", "Cy", "Di") as each:
        yield each


@pytest.fixture
async def stranger(server):
    async with connect(server.url) as connection:
        yield connection


@pytest.fixture
async def host(server):
    async with connect(server.url, token=server.host_token) as connection:
        yield connection
