"""With no password, only the server's own network gets in, and only by the server's own names."""

import socket
from html import unescape

import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.datastructures import Headers

from iceflow_client import connect
from iceflow_protocol import club
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.reach import ReachRefusal
from iceflow_server.net.admission import gate
from iceflow_server.net.lan.guest_address import Reach
from tests.support.club import ask
from tests.support.servers import Wire, fetch, wire

INTERFACES = [("lo", "127.0.0.1/8"), ("eth0", "198.51.100.5/24"), ("eth0", "2001:db8:1::5/64")]
STRANGER = "203.0.113.9"


async def verdict(peer="127.0.0.1", public_url=None, reach=None, **headers):
    named = Headers({name.replace("_", "-"): value for name, value in headers.items()})
    try:
        await gate.check_gate(reach or Reach(INTERFACES.copy, 80, public_url), peer, named)
    except RefusalError as error:
        return error.reason.code
    return "in"


async def verdicts(cases, judge):
    return {each: await judge(each) for each in cases.split()}


async def test_private_addresses_and_the_machines_own_subnets_get_in():
    nearby = """127.0.0.1 ::1 10.9.8.7 172.31.0.1 192.168.77.2 169.254.1.1 100.64.0.1 fd00::7
        fe80::7%eth0 ::ffff:192.168.1.9 198.51.100.200 ::ffff:198.51.100.200 2001:db8:1::77"""
    assert await verdicts(nearby, verdict) == dict.fromkeys(nearby.split(), "in")


async def test_every_other_address_is_turned_away():
    far = """203.0.113.9 ::ffff:203.0.113.9 ::ffff:cb00:7109 198.51.101.5 172.32.0.1 100.128.0.1
        2001:db8:2::5 2001:0:cb00:7109::1 2002:c0a8:101::1 64:ff9b::192.168.1.9 ::"""
    assert await verdicts(far, verdict) == dict.fromkeys(far.split(), "outside_network")


async def test_a_subnet_that_the_machine_has_left_is_outside():
    reach = Reach(INTERFACES.copy, 80, None)
    reach.update([("eth0", "2001:db8:2::5/64")])
    assert await verdict("2001:db8:1::77", reach=reach) == "outside_network"
    assert await verdict("2001:db8:2::77", reach=reach) == "in"


@pytest.mark.parametrize(
    ("peer", "headers", "expected"),
    [
        ("127.0.0.1", {"X_Forwarded_For": "192.168.1.9, ::1"}, "in"),
        ("127.0.0.1", {"Forwarded": 'for="[fd00::7]:4711";proto=http, for="10.0.0.2:80"'}, "in"),
        ("127.0.0.1", {"X_Forwarded_For": STRANGER}, "outside_network"),
        ("127.0.0.1", {"X_Forwarded_For": f"192.168.1.9, {STRANGER}"}, "outside_network"),
        ("127.0.0.1", {"X_Forwarded_For": f"{STRANGER}, 192.168.1.2"}, "outside_network"),
        ("127.0.0.1", {"X_Forwarded_For": "unknown"}, "outside_network"),
        ("192.168.1.2", {"X_Real_IP": STRANGER}, "outside_network"),
        ("192.168.1.2", {"Forwarded": 'by=10.0.0.1;For="[2001:db8:2::5]"'}, "outside_network"),
        (STRANGER, {"X_Forwarded_For": "127.0.0.1"}, "outside_network"),
    ],
)
async def test_what_a_proxy_says_can_keep_a_guest_out_but_never_let_one_in(peer, headers, expected):
    assert await verdict(peer, **headers) == expected


@pytest.mark.parametrize(
    ("public_url", "expected"),
    [
        ("https://games.example.org/ice/", "in"),
        ("http://192.0.2.1:8765/", "in"),
        ("http://192.168.1.5:8765/", "outside_network"),
        ("http://localhost:8765/", "outside_network"),
        ("https://games.lan/", "outside_network"),
    ],
)
async def test_only_a_public_url_on_the_internet_invites_the_internet(public_url, expected):
    assert await verdict(STRANGER, public_url) == expected


async def test_only_addresses_private_names_and_the_servers_own_names_are_served(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    monkeypatch.setattr(gate, "_full_name", lambda: "den.example.net")

    def by_name(host):
        return verdict(public_url="https://games.example.org/", Host=host)

    ours = """192.168.1.5:8765 [fd00::5]:8765 203.0.113.1 localhost iceflow ICEFLOW-2.local.:8765
        den.lan den.home.arpa den.fritz.box den.example.net:8765 games.example.org"""
    assert await verdicts(ours, by_name) == dict.fromkeys(ours.split(), "in")
    foreign = """example.com example.com.:8765 den.example.com iceflow.local.example.com
        192.168.1.5.example.com example.notlocal a.games.example.org [oops :80"""
    assert await verdicts(foreign, by_name) == dict.fromkeys(foreign.split(), "unknown_host_name")


async def test_a_stranger_is_told_why_in_both_languages_until_there_is_a_password(server):
    afar = {"X-Forwarded-For": STRANGER}
    async with connect(server.url, token=server.host_token) as host:
        record = f"/tables/{await host.create(2)}/record.json"
        for path in ("/", record, "/health", "/device/secrets", "/backup.zip"):
            response, page = await fetch(server, path, **afar)
            assert response.status == 403
            assert ReachRefusal.OUTSIDE_NETWORK.value in unescape(page.decode())
            assert "主辦人的 Wi-Fi" in page.decode()
        async with wire(server, hello=False, additional_headers=afar) as stranger:
            assert (await stranger.next("refused", "welcome"))["code"] == "outside_network"
            await stranger.socket.wait_closed()
        assert not server.reach.report("").reached

        await ask(host, club.Configure, password="walrus")
    assert (await fetch(server, "/", Host="games.example.org", **afar))[0].status == 200
    async with wire(server, hello=False, additional_headers=afar) as friend:
        await friend.send({"type": "hello", "protocol": 1, "password": "walrus"})
        assert (await friend.next("refused", "welcome"))["type"] == "welcome"


async def test_a_site_that_points_its_name_at_the_server_gets_no_page_and_no_welcome(server):
    assert (await fetch(server, "/", Host="example.com"))[0].status == 403
    here = socket.create_connection(("127.0.0.1", server.port))
    async with open_socket("ws://example.com/ws", sock=here, origin="http://example.com") as raw:
        assert (await Wire(raw).next("refused", "welcome"))["code"] == "unknown_host_name"
