"""The time that clocks are charged by. It stands still whenever nobody could have moved."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from itertools import count
from typing import Protocol

from iceflow_server.runtime import repeating
from iceflow_server.store import Store, StoreError

_TICK_SECONDS = 0.1
_STALL_MILLISECONDS = 400
"""A longer gap between ticks, or a longer write, is an outage."""
_LOOK_SECONDS, _LOOKS_TO_A_SAVE = 0.5, 4


heard_at: ContextVar[int | None] = ContextVar("heard_at", default=None)
"""The `server_time` by which the request that is being answered had come in."""


def server_time() -> int:
    """Return the milliseconds that clients read clocks against. A restart begins them anew."""
    return round(time.monotonic() * 1000)


class Timed(Protocol):
    def show_clocks(self) -> None:
        """Tell the watchers what the clocks say, since an outage has begun or ended."""

    def unsaved_time(self) -> dict[str, int]:
        """Return how long a clock has run since its table was stored, by the table's code."""


class Timekeeper:
    """Where the system's clock does not count sleep there is no gap, and so nothing to take off."""

    def __init__(self, store: Store) -> None:
        self.running: set[Timed] = set()
        self.lost = 0
        """How far this time has fallen behind `server_time`."""
        self.stopped = False
        self._store = store
        self._read_at = server_time()
        self._closed = False
        self._shown: int | None = 0
        """What had been lost when clocks were last shown, or `None` if they stood still."""
        self._looks = count(1)

    def now(self) -> int:
        # Every reading looks for a gap: after one, a deadline may be met before the next tick.
        now = server_time()
        gap, self._read_at = now - self._read_at, now
        if self.stopped or gap > _STALL_MILLISECONDS:
            self.lost += gap
        self.stopped = self._closed or not self._store.keeps_up(_STALL_MILLISECONDS / 1000)
        return now - self.lost

    def arrival(self) -> int:
        """Return when the request in hand came in. It may have waited behind its sender's last."""
        now, heard = self.now(), heard_at.get()
        waited = 0 if heard is None else max(self._read_at - heard, 0)
        # The rest of a longer wait was an outage, and has been taken off already.
        return now - min(waited, _STALL_MILLISECONDS)

    @asynccontextmanager
    async def keeping(self) -> AsyncIterator[None]:
        async with (
            repeating(_TICK_SECONDS, self._tick, "The clocks"),
            repeating(_LOOK_SECONDS, self._look_at_store, "The saving of clocks"),
        ):
            yield

    async def close(self) -> None:
        """Stop every clock for good, and store what each has used."""
        self._closed = True
        await self._save()

    async def _tick(self) -> None:
        self.now()
        if self._shown != (due := None if self.stopped else self.lost):
            self._shown = due
            for each in list(self.running):
                each.show_clocks()

    async def _look_at_store(self) -> None:
        """Bound what a kill refunds, and learn when the store fails and when it is well again."""
        if self._store.write_failure:
            await self._store.probe()
        elif not next(self._looks) % _LOOKS_TO_A_SAVE:
            await self._save()

    async def _save(self) -> None:
        if used := dict(item for each in self.running for item in each.unsaved_time().items()):
            with suppress(StoreError):
                await self._store.save_time_used(used)
