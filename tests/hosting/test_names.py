"""`iceflow.local`, among machines that are network namespaces."""

import asyncio
import sys

import pytest

from tests.support.commands import address_in_banner, run, started
from tests.support.lan import ip, own_lan

pytestmark = pytest.mark.slow

# As a phone does it: ask the LAN who has the name, and fetch the page there under that name.
OPEN = """
import http.client, sys, zeroconf
for name in sys.argv[1:]:
    with zeroconf.Zeroconf() as asker:
        found = zeroconf.AddressResolver(name + ".")
        assert found.request(asker, 60_000, zeroconf.DNSQuestionType.QM)
    (address,) = found.parsed_addresses()
    page = http.client.HTTPConnection(address, 8765)
    page.request("GET", "/", headers={"Host": name + ":8765"})
    print(address, page.getresponse().status)
"""


async def line_with(stream, words):
    while words not in (line := (await stream.readline()).decode()):
        assert line, f"it never said {words!r}"
    return line


async def found_by(machine, *names):
    return (await run(*machine[:4], sys.executable, "-c", OPEN, *names))[1].splitlines()


async def test_the_name_the_banner_and_its_code_follow_the_host_to_another_network(tmp_path):
    with own_lan() as lan:
        host, phone = lan.machine("192.168.7.1/24"), lan.machine("10.0.0.9/24")
        async with started(*host, "serve", "--data", tmp_path) as server:
            assert await address_in_banner(server) == "http://192.168.7.1:8765/"
            await line_with(server.stderr, "http://iceflow.local:8765/")
            ip("-n", host[3], "address delete 192.168.7.1/24 dev wlan0")
            ip("-n", host[3], "address add 10.0.0.7/24 dev wlan0")
            await line_with(server.stdout, "changed. Open and share: http://10.0.0.7:8765/")
            await line_with(server.stdout, "█")
            await line_with(server.stdout, "http://10.0.0.7:8765/#host=")
            assert "iceflow.local" in (await server.stderr.readline()).decode()
            assert await found_by(phone, "iceflow.local") == ["10.0.0.7 200"]


async def test_two_hosts_that_start_together_end_with_a_name_each(tmp_path):
    with own_lan() as lan:
        one, two, phone = (lan.machine(f"192.168.7.{n}/24") for n in (1, 2, 3))
        async with (
            started(*one, "serve", "--data", tmp_path / "1") as first,
            started(*two, "serve", "--data", tmp_path / "2") as second,
        ):
            waits = [
                asyncio.create_task(line_with(each.stderr, "iceflow-2.local"))
                for each in (first, second)
            ]
            _, (keeper,) = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            keeper.cancel()
            await asyncio.wait([keeper])
            found = await found_by(phone, "iceflow.local", "iceflow-2.local")
    assert sorted(found) == ["192.168.7.1 200", "192.168.7.2 200"]


# Chromium, at the number, on the host's machine or on a phone that finds the name at the new one.
WAIT_IN_THE_ROOM = """
import sys, shutil
from playwright.sync_api import expect, sync_playwright
with sync_playwright() as playwright:
    rules = "--host-resolver-rules=MAP iceflow.local 10.0.0.7"
    browser = playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=[rules, "--no-proxy-server"]
    )
    page = browser.new_page()
    page.set_default_timeout(0)
    page.goto("http://192.168.7.1:8765/")
    page.locator(".ways .field input").fill(sys.argv[1])
    page.locator(".together").click()
    page.wait_for_selector(".company .you")
    print("seated", flush=True)
    expect(page.locator("main")).to_contain_text("10.0.0.7:8765", timeout=0)
    page.wait_for_selector(".company .you")
    print("followed", flush=True)
"""


@pytest.mark.parametrize("where", ["host", "phone"])
async def test_a_page_from_the_old_number_keeps_its_seat_and_shows_the_new_one(tmp_path, where):
    with own_lan() as lan:
        host, phone = lan.machine("192.168.7.1/24"), lan.machine("192.168.7.9/24")
        script = (*{"host": host, "phone": phone}[where][:4], sys.executable, "-c")
        quiet = ["--no-announce"] * (where == "host")
        async with started(*host, "serve", "--data", tmp_path, *quiet) as server:
            await (address_in_banner(server) if quiet else line_with(server.stderr, "Announced"))
            async with started(*script, WAIT_IN_THE_ROOM, "Ada") as page:
                await line_with(page.stdout, "seated")
                for machine, address in ((host, "10.0.0.7/24"), (phone, "10.0.0.9/24")):
                    ip("-n", machine[3], "address flush dev wlan0")
                    ip("-n", machine[3], "address add", address, "dev wlan0")
                await line_with(page.stdout, "followed")
