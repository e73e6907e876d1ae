"""A bad network between two namespaces: packets share one rate, wait in a queue, and get lost.

It is made of two TUN devices, so the kernel's real TCP runs over it, and it needs no `netem`.
"""

import asyncio
import fcntl
import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random

from attrs import define, field

_TUNSETIFF, _BARE_PACKETS = 0x400454CA, 0x1001
DELAY_SECONDS, QUEUE_SECONDS, LOSS = 0.02, 0.3, 0.02
"""Each way."""


def ip(command: str) -> None:
    subprocess.run(["ip", *command.split()], check=True)


@define
class Wifi:
    bits_per_second: float = 10e6
    _free_at: float = 0
    _random: Random = field(factory=lambda: Random(1))

    @contextmanager
    def between(self, *devices: str) -> Iterator[None]:
        loop, ends = asyncio.get_running_loop(), [_tun(name) for name in devices]
        for source, target in (ends, ends[::-1]):
            loop.add_reader(source, self._carry, source, target)
        try:
            yield
        finally:
            for end in ends:
                loop.remove_reader(end)

    def _carry(self, source: int, target: int) -> None:
        loop = asyncio.get_running_loop()
        with suppress(OSError):
            while packet := os.read(source, 2048):
                start = max(loop.time(), self._free_at)
                if start - loop.time() > QUEUE_SECONDS:
                    continue
                # As on the air, both directions take from the one rate, and lost packets too.
                self._free_at = start + len(packet) * 8 / self.bits_per_second
                if self._random.random() >= LOSS:
                    loop.call_at(self._free_at + DELAY_SECONDS, _deliver, target, packet)


def _tun(name: str) -> int:
    device = os.open("/dev/net/tun", os.O_RDWR | os.O_NONBLOCK)
    fcntl.ioctl(device, _TUNSETIFF, struct.pack("16sH", name.encode(), _BARE_PACKETS))
    return device


def _deliver(target: int, packet: bytes) -> None:
    with suppress(OSError):
        os.write(target, packet)
