"""A table that gathers, over real sockets and through a restart."""

import asyncio

from iceflow_client import connect
from iceflow_protocol import requests
from iceflow_server.records import read_record
from tests.support.boards import shelf
from tests.support.servers import ADA, serve


async def test_a_change_to_a_hosts_board_reaches_everyone_and_outlasts_its_file(tmp_path):
    async with (
        serve(tmp_path, shelf=shelf()) as server,
        connect(server.url, token=ADA) as ada,
        connect(server.url) as bo,
    ):
        code = await ada.create(None, "Ada", quick_start=True)
        await bo.join(code, "Bo", 2)
        await ada.act(requests.SetOptions, {"board": "long strait"})
        await bo.until(lambda: bo.view.options.board == "Long Strait")
        assert (len(bo.board.hexes), bo.seats) == (13 * 11, (2,))
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch(code)
        await ada.start()
    async with serve(tmp_path) as server, connect(server.url, token=ADA) as ada:
        await ada.watch(code)
        assert [seat.name for seat in ada.view.seats] == ["Ada", "Bo"]
        assert (len(ada.board.hexes), len(ada.view.game.explorers)) == (13 * 11, 2)


async def test_a_program_that_asks_on_sitting_down_is_told_the_game_as_it_starts(server):
    async with connect(server.url) as ada, connect(server.url) as program:
        code = await ada.create(None, "Ada", rules=2)
        async with connect(server.url) as impatient:
            await impatient.join(code, "Gone", bot=True)
            unanswered = asyncio.create_task(impatient.variant())
            await program.join(code, "Bot", bot=True)
            asking = asyncio.create_task(program.variant())
            for each in (program, impatient):
                await each.tables("open")
            unanswered.cancel()
        assert len(read_record(await ada.variant()).players) == 4
        await ada.vacate(1)
        await ada.act(requests.SetOptions, {"board": "bering"})
        await ada.start()
        record = read_record(await asking)
    assert (record.players, record.variant.board.name) == (("Ada", "Bot"), "bering")
