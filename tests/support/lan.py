"""Machines on a LAN, as network namespaces. Even the bridge is in one, so no packet leaves them."""

import secrets
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.commands import ICEFLOW


def ip(*words):
    subprocess.run(["ip", *" ".join(words).split()], check=True, capture_output=True)


class Lan:
    def __init__(self, stack):
        self._stack, self._count, self._tag = stack, 0, secrets.token_hex(4)
        self._switch = self._namespace()
        ip("-n", self._switch, "link add lan up type bridge mcast_snooping 0")

    def machine(self, address=None, docker=False):
        """Return the command that runs `iceflow` on a new machine; with no address, unplugged."""
        name, port = self._namespace(), f"port{self._count}"
        if docker:
            ip("-n", name, "link add docker0 up type bridge")
            ip("-n", name, "address add 172.17.0.1/16 dev docker0")
        if address:
            ip(
                "-n",
                self._switch,
                "link add",
                port,
                "up master lan type veth peer wlan0 netns",
                name,
            )
            ip("-n", name, "link set wlan0 up")
            ip("-n", name, "address add", address, "dev wlan0", "nodad" * (":" in address))
        return ("ip", "netns", "exec", name, *ICEFLOW)

    def beyond(self, router, near, far):
        """Return a machine on the other side of `router`. `near` and `far` list the addresses
        of the router's end of their link, and of the machine's."""
        name, router = self._namespace(), router[3]
        ip("-n", router, "link add wan0 up type veth peer wlan0 netns", name)
        ip("-n", name, "link set wlan0 up")
        for switch in ("ipv4/ip_forward", "ipv6/conf/all/forwarding"):
            turn_on = "ip", "netns", "exec", router, "tee", f"/proc/sys/net/{switch}"
            subprocess.run(turn_on, input=b"1", check=True, capture_output=True)
        for gateway, address in zip(near, far, strict=True):
            ip("-n", router, "address add", gateway, "dev wan0", "nodad" * (":" in gateway))
            ip("-n", name, "address add", address, "dev wlan0", "nodad" * (":" in address))
            ip("-n", name, "route add default via", gateway.partition("/")[0])
        return ("ip", "netns", "exec", name, *ICEFLOW)

    def _namespace(self):
        self._count += 1
        name = f"iceflow-{self._tag}-{self._count}"
        ip("netns add", name)
        self._stack.callback(ip, "netns delete", name)
        ip("-n", name, "link set lo up")
        return name


@contextmanager
def own_lan():
    with ExitStack() as stack:
        try:
            lan = Lan(stack)
        except (OSError, subprocess.CalledProcessError) as error:
            pytest.skip(
                f"network namespaces cannot be made here: {getattr(error, 'stderr', error)}"
            )
        yield lan
