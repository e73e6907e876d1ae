"""Runs bots in worker processes, so that thinking never holds up the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from random import Random
from typing import TypeVar, TypeVarTuple

from iceflow_server.bots import LEVELS
from iceflow_server.engine import Position, Step

log = logging.getLogger(__name__)

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
_MOST_WORKERS = 4
_NICENESS = 5


class BotPool:
    """Starts its workers when they are first needed, and again after one dies."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None

    async def choose(self, level: str, position: Position, among: list[Step] | None = None) -> Step:
        return await self.run(_choose, level, position, among)

    async def run(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        try:
            return await self._run_once(work, *arguments)
        except BrokenExecutor:
            log.warning("A bot's process died, and is started again")
            return await self._run_once(work, *arguments)

    async def _run_once(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        executor = self._executor = self._executor or _new_executor()
        try:
            return await asyncio.wrap_future(executor.submit(work, *arguments))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise

    async def close(self) -> None:
        if self._executor:
            await asyncio.to_thread(self._executor.shutdown, cancel_futures=True)


def _new_executor() -> ProcessPoolExecutor:
    spare_cores = max(usable_cores() - 1, 1)
    return workers(min(spare_cores, _MOST_WORKERS))


def workers(count: int) -> ProcessPoolExecutor:
    # A forked worker would keep the server's port and its lock on the data folder.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(count, context, _follow_parent)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _follow_parent() -> None:
    """Leave Ctrl+C to the server, and exit with it even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # People come first, where there is no core to spare.
        os.nice(_NICENESS)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()


def _choose(level: str, position: Position, among: list[Step] | None) -> Step:
    return LEVELS[level].choose(position, Random(), among)
