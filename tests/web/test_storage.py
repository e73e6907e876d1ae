from playwright.async_api import expect

from iceflow_server.store.recovery import keeper
from scripts.browser import PHONE
from tests.support.servers import serve


async def test_the_hosts_page_says_so_while_no_copy_can_be_made(arrive, tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "PAUSE_SECONDS", 0.05)
    (tmp_path / "copies").write_text("A file is in the folder's place.")
    async with serve(tmp_path, keep_copies=True) as server:
        host = await arrive(server, f"?host#host={server.host_token}", device=PHONE)
        await expect(host.page.get_by_role("alert").first).to_contain_text("cannot make its daily")
        await host.page.close()
