"""The time that clocks are charged by. It stands still whenever nobody could have moved."""

import asyncio
import time
from contextlib import suppress
from typing import Protocol

from iceflow_server.store import Store, StoreError

_TICK_SECONDS = 0.1
_STALL_MILLISECONDS = 400
"""A longer gap between ticks, or a longer write, is an outage."""
_SAVE_SECONDS = 2.0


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

    def now(self) -> int:
        # Every reading looks for a gap: after one, a deadline may be met before the next tick.
        now = server_time()
        gap, self._read_at = now - self._read_at, now
        if self.stopped or gap > _STALL_MILLISECONDS:
            self.lost += gap
        self.stopped = self._closed or not self._store.keeps_up(_STALL_MILLISECONDS / 1000)
        return now - self.lost

    async def run(self) -> None:
        await asyncio.gather(self._tick_forever(), self._save_forever())

    async def close(self) -> None:
        """Stop every clock for good, and store what each has used."""
        self._closed = True
        await self._save()

    async def _tick_forever(self) -> None:
        shown: int | None = self.lost
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.now()
            if shown != (due := None if self.stopped else self.lost) and not self._closed:
                shown = due
                for each in list(self.running):
                    each.show_clocks()

    async def _save_forever(self) -> None:
        """Bound what a kill refunds, and learn when the store fails and when it is well again."""
        while True:
            await asyncio.sleep(_SAVE_SECONDS / 4 if self.stopped else _SAVE_SECONDS)
            if self._store.write_failure:
                await self._store.probe()
            else:
                await self._save()

    async def _save(self) -> None:
        if used := dict(item for each in self.running for item in each.unsaved_time().items()):
            with suppress(StoreError):
                await self._store.save_time_used(used)
