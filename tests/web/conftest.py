import json

import pytest

from iceflow_client import connect
from scripts.browser import PHONE
from tests.support.relay import relay_to
from tests.support.servers import ADA, BO, started_table, wire


@pytest.fixture
async def table(server):
    """A timed game between Ada and Bo, in which Bo is to place an explorer."""
    async with wire(server) as raw:
        return await started_table(raw, clock={"seconds": 600})


@pytest.fixture
def sit(server, arrive, table):
    async def open_table(token=None, **options):
        guest = await arrive(server, f"?table={table}", tokens=token and {table: token}, **options)
        await guest.page.wait_for_selector(".players .you" if token else ".match")
        return guest

    return open_table


@pytest.fixture
async def scene(server, arrive):
    """Plays on from a record: Ada on a phone, and Bo by a connection."""
    async with connect(server.url, token=BO) as bo:

        async def play_on(record, **options):
            await bo.import_record(json.dumps(record).encode())
            code = await bo.branch(bo.view.step_count, "Bo", 1)
            async with connect(server.url, token=ADA) as joining:
                await joining.join(code, "Ada")
            ada = await arrive(
                server, f"?table={code}", tokens={code: ADA}, **{"device": PHONE} | options
            )
            await ada.page.wait_for_selector(".players .you")
            return ada, bo

        yield play_on


@pytest.fixture
async def relayed(server, arrive):
    """Bo's page, whose turn it is, behind a relay; and Ada, who is not."""
    async with (
        relay_to(server) as relay,
        wire(server) as raw,
        connect(server.url, token=ADA) as ada,
    ):
        table = await started_table(raw)
        await ada.watch(table)
        bo = await arrive(relay, f"?table={table}", tokens={table: BO})
        await bo.page.wait_for_selector(".decision.ours")
        yield relay, bo, ada
        await bo.page.close()
