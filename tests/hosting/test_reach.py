"""The address that is shared, as the machine's networks come and go."""

import pytest

from iceflow_protocol.errors import RefusalError
from iceflow_server.net import server
from iceflow_server.net.lan import guest_address
from iceflow_server.net.lan.guest_address import Reach
from tests.support.servers import serve, wire

LOOPBACK, DOCKER = ("lo", "127.0.0.1"), ("docker0", "172.17.0.1")
HOME, HALL, CABLE = ("wlan0", "192.168.1.5"), ("wlan0", "10.0.0.7"), ("eth0", "192.168.9.2")


def on(*interfaces, public_url=None):
    return Reach(lambda: [LOOPBACK, *interfaces], 80, public_url)


@pytest.mark.parametrize(
    ("before", "after", "shared"),
    [
        ([HOME], [HALL], HALL),
        ([HOME], [], LOOPBACK),
        ([], [HOME], HOME),
        ([DOCKER], [DOCKER, HOME], HOME),
        ([HOME], [CABLE, DOCKER, HOME], HOME),
        ([HOME, CABLE], [CABLE], CABLE),
    ],
)
def test_the_address_changes_only_when_it_is_gone_or_a_likelier_one_comes(before, after, shared):
    machine, told = on(*before), []
    first = machine.url
    machine.listeners.append(lambda: told.append(machine.url))
    machine.update([LOOPBACK, *after])
    assert machine.url == f"http://{shared[1]}:80/"
    assert told == [machine.url] * (machine.url != first)


def test_the_hosts_choice_holds_for_as_long_as_its_adapter_does():
    machine = on(HOME, DOCKER)
    machine.choose("http://172.17.0.1:80/")
    machine.update([CABLE, HOME, DOCKER])
    assert machine.addresses == [DOCKER[1]]
    machine.update([HOME])
    machine.update([HOME, DOCKER])
    assert machine.addresses == [HOME[1]]


@pytest.mark.parametrize("url", ["http://127.0.0.1:80/", "http://evil.test/", ""])
def test_only_one_of_the_machines_networks_can_be_chosen(url):
    with pytest.raises(RefusalError):
        on(HOME, CABLE).choose(url)


def test_an_address_that_was_given_stays():
    machine = on(HOME, CABLE, public_url="https://games.test/")
    machine.update([HALL])
    assert (machine.url, machine.report("").networks) == ("https://games.test/", ())


def test_only_another_machine_counts_as_having_got_in_and_only_on_this_network():
    machine = on(HOME, CABLE)
    for own in ("127.0.0.1", "::1", HOME[1], CABLE[1]):
        machine.note_request(own)
    assert not machine.report("").reached
    machine.note_request("192.168.1.77")
    machine.update([HOME])
    assert machine.report("").reached
    machine.update([HALL])
    assert not machine.report("").reached


async def test_all_are_told_of_a_new_address_and_no_guest_may_see_or_pick_one(
    tmp_path, monkeypatch
):
    interfaces = [HOME, CABLE]
    monkeypatch.setattr(server, "interfaces_of", lambda _: interfaces.copy)
    monkeypatch.setattr(guest_address, "LOOK_SECONDS", 0.01)
    elsewhere = {"X-Forwarded-For": "192.168.1.77"}
    async with serve(tmp_path) as running, wire(running) as host:
        assert not (await host.ask("check_reach"))["reached"]
        async with wire(running, additional_headers=elsewhere) as guest:
            assert [each.all("welcome")[0].get("local") for each in (host, guest)] == [True, None]
            report = await host.ask("check_reach")
            assert (report["reached"], report["networks"][1]["adapter"]) == (True, "eth0")
            cable = report["networks"][1]["url"]
            assert (await guest.ask("check_reach"))["code"] == "not_host"
            assert (await guest.ask("share_address", url=cable))["code"] == "not_host"
            await guest.ask("share_address", url=cable, token=running.host_token)
            assert (await host.next("address_changed"))["url"] == cable == running.url
        interfaces[:] = [HALL]
        assert HALL[1] in (await host.next("address_changed"))["url"]
        async with wire(running) as late:
            assert HALL[1] in late.all("welcome")[0]["url"]
