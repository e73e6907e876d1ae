"""`iceflow.local`, among machines that are network namespaces."""

import asyncio
import sys
from asyncio.subprocess import PIPE

from tests.support.commands import address_in_banner, run, started
from tests.support.lan import ip, own_lan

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


# Chromium, at the number. It finds the name at the place that it is given.
WAIT_IN_THE_ROOM = """
import shutil, sys
from contextlib import suppress
from playwright.sync_api import TimeoutError, sync_playwright
with sync_playwright() as playwright:
    rules = f"--host-resolver-rules=MAP iceflow.local {sys.argv[2]}"
    browser = playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=[rules, "--no-proxy-server"]
    )
    page = browser.new_page()
    page.set_default_timeout(0)
    page.clock.install()
    page.goto("http://192.168.7.1:8765/")
    page.locator(".ways .field input").fill(sys.argv[1])
    page.locator(".together").click()
    page.wait_for_selector(".company .you")
    print("seated", flush=True)
    input()
    new, patience = page.get_by_text("10.0.0.7:8765"), 200
    while not new.count():
        page.clock.fast_forward(11_000)
        with suppress(TimeoutError):
            new.first.wait_for(timeout=(patience := patience * 1.5))
    page.wait_for_selector(".company .you")
    print("followed", flush=True)
"""


async def test_pages_from_the_old_number_keep_their_seats_and_show_the_new_one(tmp_path):
    def page(machine, *arguments):
        return started(*machine[:4], sys.executable, "-c", WAIT_IN_THE_ROOM, *arguments, stdin=PIPE)

    with own_lan() as lan:
        host, phone = lan.machine("192.168.7.1/24"), lan.machine("192.168.7.9/24")
        async with started(*host, "serve", "--data", tmp_path) as server:
            await line_with(server.stderr, "Announced")
            async with page(host, "Ada", "~NOTFOUND") as ada, page(phone, "Bo", "10.0.0.7") as bo:
                for each in (ada, bo):
                    await line_with(each.stdout, "seated")
                for machine, address in ((host, "10.0.0.7/24"), (phone, "10.0.0.9/24")):
                    ip("-n", machine[3], "address flush dev wlan0")
                    ip("-n", machine[3], "address add", address, "dev wlan0")
                await line_with(server.stdout, "10.0.0.7")
                said = await asyncio.gather(*(each.communicate(b"\n") for each in (ada, bo)))
    assert [out for out, _ in said] == [b"followed\n"] * 2, said
