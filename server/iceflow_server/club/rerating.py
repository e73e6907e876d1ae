"""Rating every stored result again, after a merger or a deletion has changed the past."""

import asyncio
from collections.abc import Callable

from iceflow_server.hall import Hall
from iceflow_server.ratings import Skill
from iceflow_server.store.club import rerating

_GAMES_AT_A_TIME = 500


async def rerate_while_asked(hall: Hall, progress: Callable[[int, int], None]) -> None:
    """The sums are done off the loop, and stored a little at a time, so play goes on."""
    while mark := await hall.store.query(rerating.asked):
        await _rerate(hall, mark, progress)


async def _rerate(hall: Hall, mark: str, progress: Callable[[int, int], None]) -> None:
    store = hall.store
    total, last = await store.query(rerating.last_result), 0
    # Starting a process takes longer than rating a small club's games.
    run = hall.workers.bulk.run if total > _GAMES_AT_A_TIME else asyncio.to_thread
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
