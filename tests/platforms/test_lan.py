import asyncio
import json
import re
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import asynccontextmanager

import pytest

from tests.support.commands import address_in_banner, ended, run, started
from tests.support.lan import own_lan
from tests.support.terminals import play_through_pipe

BROWSE = """
import threading, zeroconf
def note(state_change, **_): print(state_change.name, flush=True)
zeroconf.ServiceBrowser(zeroconf.Zeroconf(), "_iceflow._tcp.local.", [note])
threading.Event().wait()
"""


@pytest.fixture
def lan():
    with own_lan() as made:
        yield made


@asynccontextmanager
async def announcing(machine, data, *options):
    async with started(*machine, "serve", "--data", data, "--bot-delay", 0, *options) as server:
        address = await address_in_banner(server)
        assert "Announced" in (await server.stderr.readline()).decode()
        yield server, address


@pytest.mark.parametrize(
    ("network", "link"),
    [
        ("192.168.7.{}/24", "http://192.168.7.1:8765/"),
        ("fd00:7::{}/64", "http://[fd00:7::1]:8765/"),
    ],
    ids=["IPv4", "IPv6"],
)
async def test_three_machines_find_the_server_and_two_play_while_one_watches(
    lan, tmp_path, network, link
):
    host, laptop, robot, screen = (
        lan.machine(network.format(n), docker=n == 1) for n in (1, 2, 3, 4)
    )
    async with (
        announcing(host, tmp_path) as (_, address),
        started(*robot, "bot", "--new", 2, "--delay", 0) as bot,
    ):
        assert address == link
        code = (await bot.stdout.readline()).decode().strip()
        async with (
            started(*screen, "watch", "--json") as watcher,
            started(*laptop, "play", "--table", code, "--name", "Ada", stdin=PIPE) as player,
        ):
            # A whole game takes less time than discovery may, so it waits for the watcher.
            opening = await play_through_pipe(player, answers=1)
            assert await watcher.stdout.readline(), await ended(watcher)
            printed, watched, played = await asyncio.gather(
                play_through_pipe(player), ended(watcher), ended(bot)
            )
            assert (await player.wait(), watched[0], played[0]) == (0, 0, 0), (watched, played)
    assert f"{link}?table={code}" in opening
    last = json.loads(watched[1].splitlines()[-1])
    assert last["n"] >= int(re.findall(r"^(\d+)\. ", printed, re.MULTILINE)[-1]) > 40


async def test_two_servers_with_one_name_are_told_apart_and_a_public_url_overrides(lan, tmp_path):
    one, two, laptop = (lan.machine(f"192.168.7.{n}/24") for n in (1, 2, 3))
    name = ("--name", "[bold 北極熊." * 9)
    public = "http://192.168.7.2:8765/ice/"
    async with (
        announcing(one, tmp_path / "1", *name),
        announcing(two, tmp_path / "2", *name, "--public-url", public) as (_, address),
        started(*laptop, "play", stdin=PIPE) as player,
    ):
        out, errors = await player.communicate(b"7\n2\nnew 2\nquit\n")
    listed = re.findall(r"\d\) \[bold 北極熊.*  (\S+)", errors.decode())
    assert (address, listed) == (public, ["http://192.168.7.1:8765/", public])
    assert f"{public}?table=" in out.decode()


async def test_a_server_withdraws_its_announcement_when_it_stops(lan, tmp_path):
    host, laptop = (lan.machine(f"192.168.7.{n}/24") for n in (1, 2))
    async with (
        announcing(host, tmp_path) as (server, _),
        started(*laptop[:-2], "-c", BROWSE) as browser,
    ):
        assert await browser.stdout.readline() == b"Added\n"
        server.terminate()
        while await browser.stdout.readline() != b"Removed\n":
            pass
        status, banner, _ = await ended(server)
    assert status == 0
    assert "firewall" in banner
    assert "guest Wi-Fi" in banner


async def test_without_multicast_serving_works_and_discovery_explains(lan, tmp_path):
    host, unplugged = lan.machine(), lan.machine()
    status, _, errors = await run(*unplugged, "play", stdin=DEVNULL)
    assert status == 1
    assert "give the address" in errors
    assert "Traceback" not in errors
    async with started(*host, "serve", "--data", tmp_path) as server:
        await address_in_banner(server)
        status, out, _ = await run(*host, "play", stdin=DEVNULL)
    assert (status, "Play against a bot" in out) == (0, True)
