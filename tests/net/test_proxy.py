"""Behind a reverse proxy, and with a proxy set that must not be used."""

import asyncio
import re
import ssl
from contextlib import asynccontextmanager, suppress

import pytest
import trustme
from playwright.async_api import expect

from iceflow_client import connect
from scripts.browser import HOST
from tests.support import lobby
from tests.support.commands import ICEFLOW, run
from tests.support.servers import serve


@asynccontextmanager
async def behind_tls(folder, authority, strips):
    """Run a server under /ice/ of a proxy that, like nginx, gives it another Host header."""

    async def pipe(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65_536):
                writer.write(data)
        writer.close()

    async def forward(reader, writer):
        with suppress(OSError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.split()[1].startswith(b"/ice")
            head = re.sub(
                rb"Host: .*\r", b"Host: backend\r", head.replace(b" /ice/", b" /", strips)
            )
            back_reader, back_writer = await asyncio.open_connection("127.0.0.1", server.port)
            back_writer.write(head)
            await asyncio.gather(pipe(reader, back_writer), pipe(back_reader, writer))

    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert(HOST, "127.0.0.1").configure_cert(tls)
    async with await asyncio.start_server(forward, "127.0.0.1", 0, ssl=tls) as proxy:
        port = proxy.sockets[0].getsockname()[1]
        async with serve(folder, public_url=f"https://{HOST}:{port}/ice/") as server:
            yield server, port


@pytest.mark.parametrize("strips", [True, False], ids=["prefix taken off", "prefix passed on"])
async def test_page_socket_and_record_work_under_a_prefix_with_tls(
    tmp_path, arrive, monkeypatch, strips
):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    async with behind_tls(tmp_path, authority, strips) as (server, port):
        ada = await arrive(server, origin=server.url.rstrip("/"), ignore_https_errors=True)
        await lobby.gather(ada)
        await ada.press("Menu")
        link = await ada.page.get_by_label("Send this link").input_value()
        await ada.page.keyboard.press("Escape")
        assert link.startswith(f"https://{HOST}:{port}/ice/?table=")
        async with connect(link.replace(HOST, "127.0.0.1")) as bo:
            await bo.join(bo.address.table, "Bo")
        await ada.press("Start the game")
        await expect(ada.page.locator(".explorer")).to_have_count(6)
        record = f"async () => (await fetch('tables/{bo.view.code}/record.json')).json()"
        assert sorted((await ada.page.evaluate(record))["players"]) == ["Bo", "Explorer"]
        await ada.page.close()


@pytest.mark.slow
async def test_the_terminal_and_bots_go_straight_to_the_server_whatever_proxy_is_set(
    server, monkeypatch
):
    calls = []

    def note(_, writer):
        calls.append(writer)
        writer.close()

    async with await asyncio.start_server(note, "127.0.0.1", 0) as mock:
        for name in ("http_proxy", "https_proxy", "ws_proxy", "all_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{mock.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        bot = await run(*ICEFLOW, "bot", server.url, "--new", 2, "--against", "easy", "--delay", 0)
        player = await run(*ICEFLOW, "play", server.url, stdin=asyncio.subprocess.DEVNULL)
    assert (bot[0], player[0], calls) == (0, 0, [])
    assert bot[1].strip() in player[1]
