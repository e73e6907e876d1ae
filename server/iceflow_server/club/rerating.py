"""Rating every stored result again, after a merger or a deletion has changed the past."""

import asyncio
from collections.abc import Callable

from iceflow_server.ratings import Skill
from iceflow_server.store import Store
from iceflow_server.store.club import rerating
from iceflow_server.workers import WorkerPool

_GAMES_AT_A_TIME = 500


async def rerate_while_asked(store: Store, progress: Callable[[int, int], None]) -> None:
    """The sums are done off the loop, and stored a little at a time, so play goes on."""
    while mark := await store.query(rerating.asked):
        pool = WorkerPool.in_background()
        try:
            await _rerate(store, mark, pool, progress)
        finally:
            await pool.close()


async def _rerate(
    store: Store, mark: str, pool: WorkerPool, progress: Callable[[int, int], None]
) -> None:
    total, last = await store.query(rerating.last_result), 0
    # Starting a process takes longer than rating a small club's games.
    run = pool.run if total > _GAMES_AT_A_TIME else asyncio.to_thread
    skills: dict[int, Skill] = {}
    for after in range(0, total, _GAMES_AT_A_TIME):
        progress(after, total)
        if await store.query(rerating.asked) != mark:
            return
        if games := await store.query(rerating.rated_games, after, after + _GAMES_AT_A_TIME):
            skills, trail = await run(rerating.rated, skills, games)
            await store.change(rerating.keep, trail)
            last = games[-1][0]
    await store.change(rerating.finish, mark, skills, last)
