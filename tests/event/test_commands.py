"""Events from the command line and the terminal, and under kills."""

import asyncio
import json
import sqlite3
from contextlib import AsyncExitStack, closing
from itertools import chain, count
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from iceflow_client import connect
from iceflow_client.event import follow_event
from iceflow_client.terminal.attendance import attending
from iceflow_client.terminal.plain_event import PlainEvent
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.screen import event as screens
from iceflow_client.terminal.screen.table import Table
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol import events
from iceflow_server.store.database import FILE_NAME
from tests.support.calls import calling
from tests.support.commands import hosting
from tests.support.events import (
    checked_in,
    end_round,
    organised,
    standings_of,
    start_round,
    until,
)

pytestmark = pytest.mark.slow


async def test_a_scripts_evening_runs_itself_with_bots_of_anyones(server):
    plan = ("--new", "夜", "--rounds", 2, "--seats", 2, "--start-at", 3, "--bot", "normal")
    async with AsyncExitStack() as stack:
        event = await stack.enter_async_context(calling("event", server.url, *plan))
        code = (await event.stdout.readline()).decode().strip()
        bot = ("bot", server.url, "--event", code, "--delay", 0)
        bots = [await stack.enter_async_context(calling(*bot)) for _ in range(2)]
        outcomes = await asyncio.gather(*(each.ended() for each in (event, *bots)))
    assert [status for status, _, _ in outcomes] == [0, 0, 0], outcomes
    filed = await standings_of(server, code)
    assert [len(tables) for tables in filed["rounds"]] == [1, 1]
    assert {each["name"] for each in filed["standings"]} == {"Bot", "Bot 2", "Walrus"}
    assert sum(each["points"] for each in filed["standings"]) == 2 * 3 * 6
    _, *lines = outcomes[0][1].splitlines()
    for line, each in zip(lines, filed["standings"], strict=True):
        assert line.split()[:-2] == f"{each['place']} {each['name']} {each['points']}".split()


def in_play(view):
    return [table for table, each in view.pairings.items() if not each.over]


async def test_kills_around_each_rounds_end_make_no_round_twice_and_lose_no_result(tmp_path):
    rounds, code, told_to_end = 3, None, set()
    for life in count():
        async with AsyncExitStack() as stack:
            process, address = await stack.enter_async_context(hosting(tmp_path))
            if not code:
                async with organised(address, rounds, 2, start_at=6) as made:
                    code, token = made.code, made.token
                    for n in range(6):
                        await made.connection.ask_club(events.CheckIn, code, f"{n:016}", "B", True)
            connection = await stack.enter_async_context(connect(address, token=token))
            event = await stack.enter_async_context(follow_event(connection, code))
            # Every end that was accepted takes effect, and only then is there anything new to do.
            await until(event, lambda view: all(view.pairings[each].over for each in told_to_end))
            await until(event, lambda view: view.status == "finished" or in_play(view))
            if event.over:
                filed = await standings_of(SimpleNamespace(port=urlsplit(address).port), code)
                break
            # Killed as soon as a table's end is accepted, while all that follows it is under way.
            playing = in_play(event.view)
            for table in playing[: 1 if len(playing) == 3 and life % 3 else 3]:
                await event.act(events.EndTable, table)
                told_to_end.add(table)
            process.kill()
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as database:
        stored = {
            code: json.loads(h) for code, h in database.execute("SELECT code, header FROM tables")
        }
    assert sorted(stored) == sorted(chain(*filed["rounds"]))
    assert [len(tables) for tables in filed["rounds"]] == [3] * rounds
    assert {table: [*each.places] for table, each in event.view.pairings.items()} == {
        table: header["places"] for table, header in stored.items()
    }


@pytest.mark.parametrize(("language", "last"), [("en", "Final standings"), ("zh-Hant", "最終名次")])
async def test_a_plain_terminal_goes_to_each_seat_and_ends_with_the_standings(
    server, language, last
):
    said, lines = [], asyncio.Queue()
    async with (
        organised(server.url) as event,
        checked_in(server.url, event, "Bo"),
        connect(server.url) as connection,
        attending(Visit(connection, Saved("Ada", ""), Words(language)), event.code) as attendance,
    ):
        talk = asyncio.create_task(
            PlainEvent(attendance, lines.get, said.append, interactive=True).run()
        )
        lines.put_nowait("rest")
        await until(
            event, lambda view: any(e.presence == "resting" for e in view.entrants.values())
        )
        lines.put_nowait("1")
        for _ in range(2):
            await until(event, lambda view: view.draft)
            (code,) = await start_round(event)
            await event.connection.watch(code)
            await event.connection.until(lambda: event.connection.view.online)
            await end_round(event)
        await talk
    assert f"Tuesday: {last}" in said
    assert {"Ada", "Bo"} == {line.split()[1] for line in said[-3:-1]}


async def test_a_terminal_goes_to_each_seat_from_under_a_dialog_and_back(server, monkeypatch):
    monkeypatch.setattr(screens, "RESULT_SECONDS", 0)
    async with (
        organised(server.url) as event,
        checked_in(server.url, event, "Bo"),
        connect(server.url) as connection,
        attending(Visit(connection, Saved("Ada", ""), Words("en")), event.code) as attendance,
        screens.EventTerminal(attendance).run_test(size=(80, 24)) as pilot,
    ):

        async def shows(kind):
            while not (isinstance(pilot.app.screen, kind) and pilot.app.screen.is_mounted):
                await pilot.pause()
            await pilot.pause()

        for _ in range(2):
            await shows(screens.Standings)
            await pilot.press("down", "enter")
            await shows(screens.Question)
            await until(event, lambda view: view.draft)
            (code,) = await start_round(event)
            await shows(Table)
            assert (connection.view.code, len(connection.seats)) == (code, 1)
            await end_round(event)
        await until(attendance.event, lambda view: view.status == "finished")
        await shows(screens.Standings)
        assert "First place" in str(pilot.app.screen.query_one("#detail").content)
