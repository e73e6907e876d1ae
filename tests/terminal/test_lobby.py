"""Gathering from a terminal, on the whole screen and line by line."""

import asyncio

from iceflow_client import connect
from iceflow_client.terminal.plain import Plain
from iceflow_client.terminal.saved import Saved
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import Words
from iceflow_protocol import club
from iceflow_protocol.options import Clock
from tests.support.events import organised
from tests.support.terminals import terminal


async def typing(server, name, *lines, interactive=True):
    """Return what `--plain` says to some lines, and the event that they lead to."""
    said, waiting = [], iter(lines)

    async def read():
        await asyncio.sleep(0)
        return next(waiting, None)

    async with connect(server.url) as connection:
        visit = Visit(connection, Saved(name, name), Words("en"))
        event = await Plain(visit, read, said.append, interactive=interactive).run(None)
    return said, event


async def test_an_address_that_works_only_here_gets_no_qr_code(server):
    async with terminal(server.url) as ada:
        await ada.sees("Play together")
        await ada.press("enter")
        await ada.sees("This computer is on no network")
        assert not any("█" in line for line in ada.lines)


async def test_two_terminals_reach_the_first_move_with_three_keys_between_them(server):
    here, server.reach.public_url = server.url, "http://192.168.1.5:8765/"
    async with terminal(here) as ada, terminal(here, "Bo") as bo:
        for each in (ada, bo):
            await each.sees("Play together")
        await ada.press("enter")
        await ada.sees(f"?table={ada.connection.view.code}")
        assert sum("█" in line for line in ada.lines) >= 15
        await bo.sees("Join Ada's table")
        await bo.press("enter")
        await bo.sees("Reach Siberia")
        await ada.sees("1 Start the game")
        await ada.press("1")
        await bo.sees("Bag")
        assert {seat.name for seat in bo.connection.view.seats} == {"Ada", "Bo"}


async def test_a_typed_code_leads_to_its_table_or_event_or_to_a_complaint(server):
    async with connect(server.url) as ada, organised(server.url) as event:
        code = await ada.create(None, "Ada")
        async with terminal(server.url, "Bo") as bo:
            await bo.sees("Join Tuesday")
            await bo.press("shift+tab", *"nobody", "enter")
            await bo.sees('There is no event "NOBODY"')
            await bo.press("ctrl+u", *code.lower(), "enter")
            await ada.until(lambda: ada.view.seats[1].name == "Bo")
        assert (await typing(server, "Cy", event.code.lower()))[1] == event.code
        assert (await typing(server, "Di", "1"))[1] == event.code


async def test_line_by_line_a_table_has_the_usual_options_and_they_can_be_changed(server):
    async with connect(server.url) as host:
        await host.ask_club(club.Configure, server.host_token, usual={"floes": "own"})
        lines = "1", "set clock 7", "SET Clock 10", "set board bering", "bot 2", "bot", "leave 2"
        said, _ = await typing(server, "Ada", *lines)
        (table,) = await host.tables("open")
    assert "(set clock none | 5 | 10 | 20)" in "".join(said)
    options = table.options
    assert (options.floes, options.clock, options.board) == ("own", Clock(600, 10), "bering")
    assert [seat.level for seat in table.seats] == [None, None, "normal", None]


async def test_a_scripts_numbers_do_not_move_when_a_table_is_waiting(server):
    async with connect(server.url) as ada:
        await ada.create(None, "Ada")
        person, _ = await typing(server, "Bo")
        script, _ = await typing(server, "Bo", interactive=False)
    assert person[1].startswith("  1) Join Ada's table")
    assert script[1:3] == ["  1) Play against a bot", "  2) Set up a table"]
