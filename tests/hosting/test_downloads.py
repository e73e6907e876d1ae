"""A response arrives whole, however slowly it is read."""

import asyncio
import io
import os
import socket
import sqlite3
import tracemalloc
import zipfile
from base64 import b64encode
from contextlib import closing

import pytest

from iceflow_server.net import Settings, serving
from iceflow_server.net.http.pages import load_pages
from iceflow_server.net.transfers import downloads
from iceflow_server.net.transport import sockets
from iceflow_server.store.database import FILE_NAME
from tests.support.servers import fetch, wire

LARGE = 12 * 2**20
"""More than the system will buffer."""


@pytest.fixture
def web(tmp_path):
    (folder := tmp_path / "web" / "bundle").mkdir(parents=True)
    (folder.parent / "index.html").write_text("{edition}")
    (folder / "page.js").write_bytes(bytes(LARGE))
    (folder / "club.js").write_text("club")
    return folder.parent


def serve_from(web):
    return serving(Settings(data=web.with_name("data"), web=web, host="127.0.0.1", port=0))


async def slow_request(server, path):
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
    link.connect(("127.0.0.1", server.port))
    reader, writer = await asyncio.open_connection(sock=link)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    await reader.readuntil(b"\r\n\r\n")
    return reader, writer


async def test_the_end_of_a_file_is_not_held_to_the_sockets_goodbye(web, monkeypatch):
    monkeypatch.setitem(sockets.SOCKET_SETTINGS, "close_timeout", 0)
    monkeypatch.setitem(sockets.SOCKET_SETTINGS, "write_limit", 2 * LARGE)
    async with serve_from(web) as server:
        reader, writer = await slow_request(server, "/bundle/page.js")
        assert len(await reader.read()) == LARGE
        writer.close()


async def test_a_reader_that_stops_for_good_is_dropped(web, monkeypatch):
    monkeypatch.setattr(sockets, "STALL_SECONDS", 0.2)
    dropped, closed = asyncio.Event(), sockets.Sockets.closed
    monkeypatch.setattr(sockets.Sockets, "closed", lambda *each: (closed(*each), dropped.set()))
    async with serve_from(web) as server:
        _, writer = await slow_request(server, "/bundle/page.js")
        await dropped.wait()
        writer.close()


async def test_every_file_of_the_bundle_counts_in_the_edition_and_is_kept_for_good(web):
    edition = load_pages(web).edition
    async with serve_from(web) as server:
        for path, lasts in [
            (f"/bundle/page.js?{edition}", True),
            (f"/bundle/club.js?{edition}", True),
            ("/bundle/page.js?older", False),
            ("/", False),
        ]:
            response, _ = await fetch(server, path, "HEAD")
            assert ("immutable" in response.headers["Cache-Control"]) == lasts, path
    (web / "bundle" / "club.js").write_text("another club")
    assert load_pages(web).edition != edition


@pytest.mark.parametrize(
    ("host", "allowed"),
    [
        ("192.168.1.5:8765", "ws://192.168.1.5:8765 wss://192.168.1.5:8765"),
        ("IceFlow.local:8765", "ws://iceflow.local:8765 wss://iceflow.local:8765"),
        ("[fd00::5]:8765", "ws: wss:"),
        ("a; script-src *", "ws: wss:"),
    ],
)
async def test_the_policy_names_the_socket_as_safari_14_needs(server, host, allowed):
    response, _ = await fetch(server, "/", Host=host)
    assert f"; connect-src 'self' {allowed}; " in response.headers["Content-Security-Policy"]


async def test_a_backup_is_made_as_it_is_read_and_leaves_nothing_behind(server, tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.execute("CREATE TABLE ballast AS SELECT ?", (os.urandom(LARGE),))
    async with wire(server) as raw:
        link = (await raw.ask("prepare_backup", token=server.host_token))["link"]
    tracemalloc.start()
    try:
        reader, writer = await slow_request(server, f"/{link}")
        with (tmp_path / "backup.zip").open("wb") as file:
            while size := int(await reader.readline(), 16):
                file.write((await reader.readexactly(size + 2))[:-2])
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    writer.close()
    assert most < LARGE / 3
    with zipfile.ZipFile(tmp_path / "backup.zip") as archive:
        assert len(archive.read(FILE_NAME)) > LARGE
    assert not list(tmp_path.glob("scratch-*"))


async def test_a_backups_link_is_the_hosts_alone_and_lapses(server, monkeypatch):
    proof = f"Basic {b64encode(f':{server.host_token}'.encode()).decode()}"
    async with wire(server) as raw:
        assert (await raw.ask("prepare_backup", token="x" * 20))["code"] == "not_host"
        monkeypatch.setattr(downloads, "TICKET_SECONDS", -1)
        lapsed = (await raw.ask("prepare_backup", token=server.host_token))["link"]
    for path in (lapsed, "backup.zip?ticket=", "backup.zip?ticket=guess"):
        assert (await fetch(server, f"/{path}"))[0].status == 403
    assert (await fetch(server, "/backup.zip", "HEAD", Authorization=proof))[1] == b""
    _, content = await fetch(server, "/backup.zip", Authorization=proof)
    assert zipfile.ZipFile(io.BytesIO(content)).namelist() == [FILE_NAME]
