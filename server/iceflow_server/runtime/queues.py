"""Costly work is done a piece at a time, and shared out by the address that asks for it."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from contextvars import ContextVar

from attrs import define, field

asker: ContextVar[str] = ContextVar("asker", default="")
"""The address that the running task, and any that it starts, works for."""

_ADDRESSES_KEPT = 4096
_BURST_SECONDS = 0.4


@define
class _Account:
    lock: asyncio.Lock = field(factory=asyncio.Lock)
    rested_at: float = 0.0


class Pacer:
    """Gives each address one turn at a time, and at most `share` of the time beyond a burst."""

    def __init__(self, share: float) -> None:
        self._share = share
        self._accounts: dict[str, _Account] = {}

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        account = self._account()
        async with account.lock:
            # Even with no rest due, whatever else is ready goes first.
            await asyncio.sleep(max(account.rested_at - time.perf_counter(), 0))
            async with self._line():
                began = time.perf_counter()
                try:
                    yield
                finally:
                    # A turn that spans an outage must not be paid for several times over.
                    taken = min(time.perf_counter() - began, _BURST_SECONDS)
                    owed_from = max(account.rested_at, began - _BURST_SECONDS)
                    account.rested_at = owed_from + taken / self._share

    def _line(self) -> AbstractAsyncContextManager[object]:
        return nullcontext()

    def _account(self) -> _Account:
        account = self._accounts.pop(asker.get(), None) or _Account()
        if len(self._accounts) >= _ADDRESSES_KEPT:
            del self._accounts[next(iter(self._accounts))]
        self._accounts[asker.get()] = account
        return account


class FairQueue(Pacer):
    """One turn at a time in all. Each address has one place in line, however much it asks for."""

    def __init__(self, share: float = 1.0) -> None:
        super().__init__(share)
        self._lock = asyncio.Lock()

    def _line(self) -> AbstractAsyncContextManager[object]:
        return self._lock
