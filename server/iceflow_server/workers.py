"""Worker processes, so that neither thinking nor replaying holds up the event loop."""

import asyncio
import ctypes
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import redirect_stderr, suppress
from typing import Self, TypeVar, TypeVarTuple

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
_MOST_WORKERS = 4
_NICENESS = 5
_BACKGROUND_NICENESS = 10
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


class WorkerError(Exception):
    """No worker process could do a job."""


class WorkerPool:
    """Starts its workers when they are first needed, and again after one dies."""

    def __init__(self, size: int | None = None, niceness: int = _NICENESS) -> None:
        self.size = size or min(max(usable_cores() - 1, 1), _MOST_WORKERS)
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._problem: str | None = None
        self._closed = False

    @classmethod
    def in_background(cls) -> Self:
        """Return one worker, which gives way to the server and to the bots in play."""
        return cls(1, _BACKGROUND_NICENESS)

    async def run(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        try:
            return await self._run_once(work, *arguments)
        except WorkerError:
            log.warning("A worker process died, and is started again")
            return await self._run_once(work, *arguments)

    async def probe(self) -> str | None:
        """Say why workers cannot start, if the last did not and another does not now."""
        if self._problem:
            with suppress(WorkerError):
                await self._run_once(os.getpid)
        return self._problem

    async def close(self) -> None:
        """Cancel the jobs that are waiting, and any that come later."""
        self._closed = True
        if self._executor:
            await asyncio.to_thread(self._executor.shutdown, cancel_futures=True)

    async def _run_once(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        if self._closed:
            raise asyncio.CancelledError
        executor, job = self._executor, None
        try:
            executor = self._executor = executor or workers(self.size, self._niceness)
            job = executor.submit(work, *arguments)
            result = await asyncio.wrap_future(job)
        except (BrokenExecutor, OSError) as error:
            if job and isinstance(error, OSError):
                # That is the job's own failure.
                raise
            if executor and self._executor is executor:
                self._executor = None
                executor.shutdown(wait=False)
            cause = error if isinstance(error, OSError) else "it ended before it answered"
            self._problem = f"a worker process cannot be started ({cause}), so bots cannot play"
            raise WorkerError(self._problem) from error
        self._problem = None
        return result


def workers(count: int, niceness: int = _NICENESS) -> ProcessPoolExecutor:
    # A forked worker would keep the server's port and its lock on the data folder.
    context = multiprocessing.get_context("spawn")
    # multiprocessing hands standard error to a helper process, and a full-screen terminal has put
    # something in its place that is no file.
    with redirect_stderr(sys.__stderr__):
        return ProcessPoolExecutor(count, context, _follow_parent, (niceness,))


def usable_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _follow_parent(niceness: int) -> None:
    """Leave Ctrl+C to the server, and exit with it even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # People come first, where there is no core to spare.
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.SIG_IGN)
        this_process, below_normal = ctypes.c_void_p(-1), 0x4000
        ctypes.windll.kernel32.SetPriorityClass(this_process, below_normal)
    else:
        os.nice(niceness)
    # A search makes values by the thousand and no cycles, so looking often for those is waste.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
