"""What the limits are made of: how often, whose turn, and how large a share.

A `TokenBucket` limits how often something is done, and a `FairQueue` how much time it takes.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from contextvars import ContextVar
from functools import lru_cache
from typing import TypeVar

from attrs import define, field

from iceflow_protocol import limits

T = TypeVar("T")

asking_address: ContextVar[str] = ContextVar("asking_address", default="")
"""The address that the running task, and any that it starts, works for."""

_ADDRESSES_KEPT = 4096
_BURST_SECONDS = 0.4


def per_address(make: Callable[[], T]) -> Callable[[str], T]:
    """Give each address a thing of its own, and forget those that have been quiet longest."""
    return lru_cache(_ADDRESSES_KEPT)(lambda _address: make())


def crowds_out(held: int, in_use: int, capacity: int) -> bool:
    """Tell whether an address that holds so many must leave the rest to others.

    Nothing is refused until the last tenth, so a whole hall may come through one proxy.
    """
    return held >= limits.SMALL_SHARE and in_use >= capacity - capacity // 10


class TokenBucket:
    """Allows so many at once, and so many more each second."""

    __slots__ = ("_burst", "_counted_at", "_left", "_per_second")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = float(burst)
        self._counted_at = time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._per_second
        self._left, self._counted_at = min(self._left + earned, self._burst), now
        return self._left

    def refund(self) -> None:
        self._left = min(self._left + 1, self._burst)

    def spend(self) -> bool:
        if self.left < 1:
            return False
        self._left -= 1
        return True

    async def wait(self) -> None:
        """Spend one that may be yet to be earned, so that those who wait are served in order."""
        self._left = self.left - 1
        if self._left < 0:
            try:
                await asyncio.sleep(-self._left / self._per_second)
            except asyncio.CancelledError:
                self.refund()
                raise


@define
class _Account:
    lock: asyncio.Lock = field(factory=asyncio.Lock)
    rested_at: float = 0.0


class FairQueue:
    """Gives each address one turn at a time, and at most `share` of the time beyond a burst.

    So an address has one place in line, however much it asks for. Unless turns may `overlap`,
    one is taken at a time in all.
    """

    def __init__(self, share: float = 1.0, *, overlap: bool = False) -> None:
        self._share = share
        self._account_of = per_address(_Account)
        self._line = nullcontext() if overlap else asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        account = self._account_of(asking_address.get())
        async with account.lock:
            # Even with no rest due, whatever else is ready goes first.
            await asyncio.sleep(max(account.rested_at - time.perf_counter(), 0))
            async with self._line:
                began = time.perf_counter()
                try:
                    yield
                finally:
                    # A turn that spans an outage must not be paid for several times over.
                    taken = min(time.perf_counter() - began, _BURST_SECONDS)
                    owed_from = max(account.rested_at, began - _BURST_SECONDS)
                    account.rested_at = owed_from + taken / self._share
