import asyncio
import gzip
import json

import pytest
from websockets.exceptions import InvalidStatus

from iceflow_server.net.lan.addresses import networks_of, url_of
from iceflow_server.records import read_record, replay
from tests.support.club import players
from tests.support.servers import fetch, serve, started_table, wire


async def test_health_is_on_the_same_port(server):
    response, body = await fetch(server, "/health")
    assert (response.status, json.loads(body)) == (200, {"status": "ok", "protocol": 1})


async def test_the_page_is_compressed_cached_and_under_a_strict_policy(server):
    plain, page = await fetch(server, "/?table=ABCDE")
    _, packed = await fetch(server, "/", Accept_Encoding="gzip, br")
    again, _ = await fetch(server, "/", If_None_Match=plain.headers["ETag"])
    assert b"<title>Ice Flow</title>" in page
    assert (gzip.decompress(packed), again.status) == (page, 304)
    assert "unsafe" not in plain.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("accepted", "encoding"),
    [
        ("br, GZIP;q=0.5", "gzip"),
        ("gzip;q=0.001, br;q=0", "gzip"),
        ("gzip;q=0", None),
        ("gzip ; q=0.000, br", None),
        ("identity", None),
    ],
)
async def test_the_page_is_compressed_only_for_whoever_accepts_that(server, accepted, encoding):
    response, _ = await fetch(server, "/", Accept_Encoding=accepted)
    assert response.headers["Content-Encoding"] == encoding


async def test_head_has_no_body(server):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"HEAD / HTTP/1.1\r\nHost: x\r\n\r\n")
    answer = await reader.read()
    writer.close()
    assert answer.startswith(b"HTTP/1.1 200")
    assert answer.endswith(b"\r\n\r\n")


@pytest.mark.parametrize(
    "path",
    [
        "/../__init__.py",
        "/%2e%2e/connection.py",
        "//etc/passwd",
        "/src",
        "/src/app/main.js",
        "/locales/en/hosting.json",
        "/tables/NOPE/record.json",
    ],
)
async def test_nothing_else_is_served(server, path):
    assert (await fetch(server, path))[0].status == 404


async def test_a_tables_record_so_far_replays(server):
    async with wire(server) as client:
        table = await started_table(client, quick_start=True, floes="own")
    record = read_record((await fetch(server, f"/tables/{table}/record.json"))[1])
    assert (record.players, record.options.floes, replay(record).to_act) == (
        ("Ada", "Bo"),
        "own",
        0,
    )


async def test_only_our_own_page_may_open_the_socket(tmp_path):
    async with serve(tmp_path, public_url="https://games.test/ice/") as server:
        for ours in (f"http://127.0.0.1:{server.port}", "https://games.test"):
            async with wire(server, origin=ours) as client:
                assert client.all("welcome")[0]["url"] == "https://games.test/ice/"
        for foreign in ("http://other.test", "http://127.0.0.1:1", "null"):
            with pytest.raises(InvalidStatus, match="403"):
                await wire(server, origin=foreign).__aenter__()


async def test_another_servers_odd_cookies_do_not_hide_ours(server):
    async with players(server.url, "Ada") as (ada,):
        path = f"/servers/{ada.server.server_id}/secrets"
        response, _ = await fetch(server, path, Iceflow_Secrets=ada.token)
        ours = response.headers["Set-Cookie"].partition(";")[0]
        jar = f'prefs={{"a": 1}}; a(b=c; flag; {ours}; path=x'
        _, body = await fetch(server, path, Iceflow_Secrets="", Cookie=jar)
        assert body.decode() == f'["{ada.token}"]'


def lan_addresses(interfaces):
    return next(iter(networks_of(interfaces).values()))


def test_the_address_to_share_is_the_lans():
    loopback, docker, wifi = (
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("wlan0", "192.168.1.5"),
    )
    assert lan_addresses([loopback, docker, ("eth0", "169.254.3.3"), wifi]) == ["192.168.1.5"]
    six = [("wlan0", "fe80::5"), ("wlan0", "fd00::5")]
    assert lan_addresses([*six, wifi]) == ["192.168.1.5", "fd00::5"]
    assert lan_addresses([loopback, docker, *six]) == ["fd00::5"]
    assert lan_addresses([loopback]) == ["127.0.0.1"]
    assert url_of("::1", 80) == "http://[::1]:80/"


@pytest.mark.parametrize(
    "adapter",
    [
        "Wintun Userspace Tunnel",
        "ZeroTier Virtual Port",
        "NordLynx Tunnel",
        "OpenVPN Data Channel Offload",
        "TAP-Windows Adapter V9",
        "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64",
        "Hyper-V Virtual Ethernet Adapter",
        "VirtualBox Host-Only Ethernet Adapter",
    ],
)
def test_on_windows_no_vpn_beats_the_wifi(adapter):
    wifi = ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.5")
    assert lan_addresses([(adapter, "10.8.0.2"), wifi]) == ["192.168.1.5"]
