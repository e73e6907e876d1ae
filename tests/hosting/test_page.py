"""The page on a bad network, and the host's when nobody gets in."""

import pytest
from playwright.async_api import expect

from iceflow_client import connect
from iceflow_server.net import server as serving_module
from tests.support import lobby
from tests.support.servers import ADA, BO, fetch, serve, started_table, wire

# Chrome wakes a hidden tab's repeating timers once a minute, and its others on time.
HIDDEN = """
Object.defineProperty(document, "hidden", { value: true });
const every = window.setInterval;
window.setInterval = (action, pause) => every(action, Math.max(pause, 60_000));
window.sockets = [];
window.WebSocket = class extends WebSocket {
  heard = 0;
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", () => this.heard++);
  }
};
"""


@pytest.mark.parametrize(
    ("file", "locale", "sentence"),
    [("page.js", "en", "did not load, and is trying again"), ("page.css", "zh-TW", "正在重試")],
)
async def test_a_page_whose_file_fails_says_so_and_comes_up_by_itself(
    server, arrive, file, locale, sentence
):
    guest = await arrive(server, locale=locale)
    await guest.page.route(f"**/{file}*", lambda route: route.abort())
    await guest.page.goto(guest.origin)
    await expect(guest.page.locator("#loading")).to_contain_text(sentence)
    await guest.page.unroute_all()
    await expect(guest.page.locator("#loading")).to_have_count(0)
    await expect(guest.page.locator(".together")).to_be_visible()
    guest.problems = [each for each in guest.problems if "ERR_FAILED" not in str(each)]


async def test_a_page_whose_socket_is_forbidden_says_so_and_tries_again(server, arrive):
    guest = await arrive(server)
    await guest.page.add_init_script(
        "window.Real = WebSocket; window.WebSocket = class { constructor() { throw Error('no') } }"
    )
    await guest.page.goto(guest.origin)
    await expect(guest.page.get_by_role("alert")).to_contain_text("cannot reach the game's server")
    await guest.page.evaluate("() => { window.WebSocket = Real }")
    await expect(guest.page.get_by_role("alert")).to_be_empty()


async def test_a_hidden_tab_keeps_its_socket_though_its_heartbeat_is_slowed(server, arrive):
    async with wire(server) as raw:
        table = await started_table(raw)
    bo = await arrive(server, tokens={table: BO})
    await bo.page.clock.install()
    await bo.page.add_init_script(HIDDEN)
    await bo.page.goto(f"{bo.origin}?table={table}")
    await bo.page.wait_for_selector(".decision.ours")
    await bo.page.evaluate("sockets.splice(0, sockets.length - 1).length")
    for _ in range(5):
        heard = await bo.page.evaluate("sockets[0].heard")
        await bo.page.clock.fast_forward(11_000)
        await bo.page.wait_for_function(f"() => sockets[0].heard > {heard} || sockets.length > 1")
        assert await bo.page.evaluate("sockets.length") == 1
    async with connect(server.url, token=ADA) as ada:
        await ada.watch(table)
        await ada.until(lambda: ada.view.online == (0, 1))


async def test_a_host_whom_nobody_reaches_is_told_why_and_picks_another_address(
    tmp_path, arrive, monkeypatch
):
    interfaces = []
    monkeypatch.setattr(serving_module, "interfaces_of", lambda _: interfaces.copy)
    async with serve(tmp_path) as server:
        host = await arrive(server, origin=f"http://localhost:{server.port}/")
        await host.page.clock.install()
        await host.page.goto(host.origin)
        await lobby.gather(host, "Ada")
        code, room = host.page.locator(".qr path"), host.page.locator("main")
        await expect(room).to_contain_text("This computer is on no network")
        await expect(code).to_have_count(0)
        interfaces += [("wlan0", "192.168.1.5"), ("eth0", "10.0.0.7")]
        server.reach.update(interfaces)
        before = await code.get_attribute("d")
        await expect(room).not_to_contain_text("No other device")
        await host.page.clock.run_for(1_000)
        await host.page.clock.fast_forward(45_000)
        await host.press("Why?")
        await expect(host.page.get_by_role("dialog")).to_contain_text("hotspot")
        await host.use(host.page.get_by_role("radio", name="eth0"))
        await expect(code).not_to_have_attribute("d", before)
        await expect(room).to_contain_text(f"10.0.0.7:{server.port}")

        await host.page.keyboard.press("Escape")
        server.reach.name_as("iceflow.local")
        await expect(room).to_contain_text(f"or iceflow.local:{server.port}")
        await fetch(server, "/", X_Forwarded_For="10.0.0.9")
        await expect(room).not_to_contain_text("No other device")
        await host.page.close()
    host.forgive_lost_links()
