"""Background work: nobody asks for it, and no error may put an end to it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from iceflow_protocol.errors import RefusalError
from iceflow_server.store import StoreError
from iceflow_server.workers import WorkerError

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0


class BackgroundLoop:
    """Takes one `step` after another, for as long as one is `due`."""

    def __init__(
        self, label: str, due: Callable[[], bool], step: Callable[[], Awaitable[None]]
    ) -> None:
        self._label, self._due, self._step = label, due, step
        self._attended = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def busy(self) -> bool:
        return self._task is not None

    def attend(self) -> None:
        """Say that something has changed: wake the step, or begin if one is now due."""
        self._attended.set()
        if not (self._task or self._closed) and self._due():
            self._task = asyncio.create_task(self._go_on())

    async def woken(self, seconds: float) -> bool:
        """Wait at most so long, and tell whether anything has changed since the step began."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._attended.wait()
        return self._attended.is_set()

    async def close(self) -> None:
        self._closed = True
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])
            self._task = None

    async def _go_on(self) -> None:
        while self._due():
            self._attended.clear()
            if not await _survived(self._label, self._step):
                await asyncio.sleep(RETRY_SECONDS)
        self._task = None


@asynccontextmanager
async def repeating(
    seconds: float, chore: Callable[[], Awaitable[None]], label: str = "Housekeeping"
) -> AsyncIterator[None]:
    """Do a chore every so often, until the block ends."""

    async def forever() -> None:
        while True:
            await asyncio.sleep(seconds)
            await _survived(label, chore)

    task = asyncio.create_task(forever())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _survived(label: str, work: Callable[[], Awaitable[None]]) -> bool:
    try:
        await work()
    except (RefusalError, StoreError, WorkerError) as error:
        log.warning("%s could not go on, and will try again: %s", label, error)
    except Exception:
        log.exception("%s could not go on, and will try again", label)
    else:
        return True
    return False
