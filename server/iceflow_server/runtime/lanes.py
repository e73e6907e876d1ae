"""Where each kind of long work is done, and what it may have to wait for.

Pools keep work apart: a job waits only for others of its own pool. Lanes share a pool out: each
has one job in it at a time, so a busy lane holds up another by one job at most. A new kind of work
gets a lane here, on the pool whose jobs are as long and as urgent as its own.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Protocol, TypeVar, TypeVarTuple

from iceflow_server.runtime.throttles import FairQueue
from iceflow_server.workers import WorkerPool

T = TypeVar("T")
Ts = TypeVarTuple("Ts")
# A thread takes its time from the loop's.
_THREAD_SHARE = 0.25


class Workers:
    def __init__(self) -> None:
        self.play = WorkerPool()
        """For what a game in play is waiting for."""
        self.study = WorkerPool.in_background()
        """For what somebody is waiting to see. It tells of live games, so its jobs are brief."""
        self.bulk = WorkerPool.in_background()
        """For jobs that grow with the length of a game, or with the club's history."""
        self._pools = self.play, self.study, self.bulk
        self.guides = Lane(self.play)
        self.studies, self.puzzles = Lane(self.study), Lane(self.study)
        # A debrief's quick part does not wait for the slow parts of those before it.
        self.early_findings, self.mistakes = Lane(self.study), Lane(self.study)
        # An export replays nothing, and a browser would not wait for it behind all those that do.
        self.replays, self.exports = Lane(self.bulk), Lane(self.bulk)
        self.trials = Lane(self.bulk)

    async def probe(self) -> str | None:
        """Say why work cannot be done, if it cannot."""
        problems = await asyncio.gather(*(pool.probe() for pool in self._pools))
        return next(filter(None, problems), None)

    async def close(self) -> None:
        await asyncio.gather(*(pool.close() for pool in self._pools))


class Runner(Protocol):
    def __call__(self, work: Callable[[*Ts], T], /, *arguments: *Ts) -> Awaitable[T]: ...


class Lane:
    """The line for one kind of work, in which addresses take turns."""

    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._short, self._long = FairQueue(_THREAD_SHARE), FairQueue()

    async def run(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        async with self.turn() as run:
            return await run(work, *arguments)

    @asynccontextmanager
    async def turn(self, *, long: bool = True) -> AsyncIterator[Runner]:
        """Wait in line. Take up what is large only then, so that the line holds no memory.

        A job that is not `long` is done on a thread, and so never waits for one that is.
        """
        async with (self._long if long else self._short).turn():
            yield self._pool.run if long else asyncio.to_thread
