import pytest

from tests.support.browser import Guest, chromium


@pytest.fixture
async def arrive():
    """Opens pages in Chromium, and fails the test if any logs an error or asks another host."""
    guests = []
    async with chromium() as browser:

        async def open_page(server, link="", **options):
            guests.append(await Guest.arrive(browser, server.port, link, **options))
            return guests[-1]

        yield open_page
    assert [problem for guest in guests for problem in guest.problems] == []
