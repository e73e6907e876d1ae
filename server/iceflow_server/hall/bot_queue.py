"""The line in which tables wait for their bots to think. The longer it is, the less they think."""

import asyncio
from contextlib import nullcontext

from iceflow_server.bots.play import looks_ahead, step_at_level
from iceflow_server.engine import Position, Step
from iceflow_server.workers import WorkerPool

# However long the line, it moves along by its whole length in the time of so many full searches.
_FULL_SEARCHES_IN_LINE = 2


class BotQueue:
    def __init__(self, pool: WorkerPool) -> None:
        self._pool = pool
        self._workers = asyncio.Semaphore(pool.size)
        self._unwatched = asyncio.Lock()
        self._watched_in_line = 0

    async def step(
        self, level: str, position: Position, among: list[Step] | None, seed: int, *, watched: bool
    ) -> Step:
        """Choose a bot's step.

        Tables that nobody is at have one place in line between them, and hurry nobody.
        """
        async with nullcontext() if watched else self._unwatched:
            if not looks_ahead(level, position):
                # This takes a hundredth of a second, so it goes next, and is never hurried.
                return await self._pool.run(step_at_level, level, position, among, seed)
            self._watched_in_line += watched
            try:
                async with self._workers:
                    share = self._share()
                    return await self._pool.run(step_at_level, level, position, among, seed, share)
            finally:
                self._watched_in_line -= watched

    def _share(self) -> float:
        unhurried = _FULL_SEARCHES_IN_LINE * self._pool.size
        return unhurried / max(self._watched_in_line, unhurried)
