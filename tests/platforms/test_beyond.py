"""A home whose machines the internet can reach, and a stranger beyond its router."""

import asyncio
import sys
from asyncio.subprocess import DEVNULL

from iceflow_protocol.reach import ReachRefusal
from tests.support.commands import address_in_banner, ended, run, started
from tests.support.lan import ip, own_lan

BY_IPV6 = "http://[2001:db8:7::1]:8765/"
OPEN = """
import html, http.client, sys, urllib.parse
for link in sys.argv[1:]:
    page = http.client.HTTPConnection(urllib.parse.urlsplit(link).netloc)
    page.request("GET", "/")
    response = page.getresponse()
    print(response.status, " ".join(html.unescape(response.read().decode()).split()))
"""


def at_home(lan, number):
    machine = lan.machine(f"192.168.7.{number}/24")
    ip("-n", machine[3], f"address add 2001:db8:7::{number}/64 dev wlan0 nodad")
    return machine


async def opened(machine, *links):
    _, out, errors = await run(*machine[:4], sys.executable, "-c", OPEN, *links)
    pages = out.splitlines()
    assert len(pages) == len(links), errors
    return pages


async def test_a_family_plays_with_no_password_and_a_stranger_is_told_why_not(tmp_path):
    why = ReachRefusal.OUTSIDE_NETWORK.value
    with own_lan() as lan:
        host, laptop, tablet, router = (at_home(lan, number) for number in (1, 2, 3, 9))
        stranger = lan.beyond(
            router, ["203.0.113.1/24", "2001:db8:99::1/64"], ["203.0.113.2/24", "2001:db8:99::2/64"]
        )
        for gateway in ("192.168.7.9", "2001:db8:7::9"):
            ip("-n", host[3], "route add default via", gateway)
        async with started(*host, "serve", "--data", tmp_path, "--bot-delay", 0) as server:
            links = await address_in_banner(server), BY_IPV6
            assert [page[:3] for page in await opened(laptop, *links)] == ["200", "200"]
            async with started(*laptop, "bot", links[0], "--new", 2, "--delay", 0) as first:
                table = "--table", (await first.stdout.readline()).decode().strip()
                for page in await opened(stranger, *links):
                    assert (page[:3], why in page, "主辦人" in page) == ("403", True, True)
                for link in links:
                    status, _, errors = await run(*stranger, "play", link, *table, stdin=DEVNULL)
                    assert (status, errors) == (1, f"iceflow: {why}\n")
                second = run(*tablet, "bot", BY_IPV6, *table, "--delay", 0)
                outcomes = await asyncio.gather(ended(first), second)
    assert [status for status, _, _ in outcomes] == [0, 0], outcomes
