"""Each list of tables is a question of its own, and a table may start between two of them."""

import pytest

from iceflow_client import connect, finding
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words


@pytest.fixture
async def owner(server):
    async with connect(server.url) as connection:
        await connection.create(2, "Ada", start_when_full=True)
        yield connection


@pytest.fixture
async def latecomer(server, owner, monkeypatch):
    """A connection whose first list is out of date when it comes: the table has just started."""
    async with connect(server.url) as connection:
        ask = connection.tables

        async def ask_and_start(*question):
            answer = await ask(*question)
            if owner.view.status == "open":
                await owner.add_bot("easy")
            return answer

        monkeypatch.setattr(connection, "tables", ask_and_start)
        yield connection


async def test_a_table_that_starts_while_it_is_looked_for_is_watched(owner, latecomer):
    assert await finding.table_to_watch(latecomer) == owner.view.code


async def test_a_table_that_starts_while_the_lobby_is_read_is_listed_once(owner, latecomer):
    lists = await Visit(latecomer, Saved(None, "Bo"), Words("en")).lists()
    listed = [(which, table.code) for which, tables in lists.items() for table in tables]
    assert listed == [("playing", owner.view.code)]


async def test_a_game_in_play_is_watched_before_a_newer_open_table(server):
    async with connect(server.url) as ada:
        assert await finding.table_to_watch(ada) is None
        first = await ada.create(2, "Ada", start_when_full=True)
        assert await finding.table_to_watch(ada) == first
        await ada.add_bot("easy")
        await ada.create(2, "Ada")
        assert await finding.table_to_watch(ada) == first
