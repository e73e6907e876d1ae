import pytest

from scripts.browser import chromium
from tests.support.browser import Guest


@pytest.fixture
async def arrive():
    """Opens pages in Chromium, and fails the test if any logs an error or asks another host."""
    guests = []
    async with chromium() as browser:

        async def open_page(server, link="", kind=Guest, **options):
            guests.append(await kind.arrive(browser, server.port, link, **options))
            return guests[-1]

        yield open_page
    assert [problem for guest in guests for problem in guest.problems] == []
