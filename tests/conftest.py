import pytest
from hypothesis import settings

from tests.support.servers import serve

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def server(tmp_path):
    async with serve(tmp_path) as running:
        yield running
