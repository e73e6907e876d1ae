import pytest

from iceflow_client import connect
from tests.support.relay import relay_to
from tests.support.servers import ADA, BO, started_table, wire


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
