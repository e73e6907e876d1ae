"""Bots that must queue think less, and only those."""

import asyncio
from random import Random

import pytest

from iceflow_server.bots.play import LEVELS, step_at_level
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.engine import every_step
from iceflow_server.hall.bot_queue import BotQueue
from iceflow_server.workers import WorkerPool
from tests.support.positions import after, position

MIDWAY = position("I5:1 H4:2:2 G4:3:2 D4:4", "J4 J4 J5 / J7 J8 J8")


class Noting(WorkerPool):
    """Notes what each job was allowed, in the order of their turns, and does none of them."""

    def __init__(self, size):
        super().__init__(size)
        self.jobs = []

    async def run(self, _work, level, _position, _among, _seed, share=1):
        self.jobs.append((level, share))
        await asyncio.sleep(0)


async def jobs_of(*tables, workers=1):
    queue = BotQueue(pool := Noting(workers))
    asked = (queue.step(level, now, None, 0, watched=watched) for level, now, watched in tables)
    await asyncio.gather(*asked)
    return pool.jobs


@pytest.mark.parametrize("workers", [1, 3])
async def test_each_in_a_long_line_gets_a_share_of_two_searches_for_each_worker(workers):
    shares = [share for _, share in await jobs_of(*[("8", MIDWAY, True)] * 13, workers=workers)]
    assert shares[workers] == 2 * workers / (13 - workers)
    assert shares[workers:] == sorted(shares[workers:])
    assert shares[0] == shares[-2] == shares[-1] == 1


async def test_tables_that_nobody_is_at_and_quick_steps_hurry_nobody():
    spent = after(MIDWAY, "move J5 I5,rotate D4 cw")
    others = [("hard", MIDWAY, False), ("normal", MIDWAY, True), ("6", spent, True)] * 6
    jobs = await jobs_of(*others, ("8", MIDWAY, True))
    assert {share for _, share in jobs} == {1}
    assert [level for level, _ in jobs].index("8") == 13


def test_a_share_caps_what_a_level_looks_at_and_leaves_a_modest_level_as_it_is(monkeypatch):
    looked_at, real = [], Judge.advantages

    def counted(judge, positions, *rest):
        looked_at[-1] += len(positions)
        return real(judge, positions, *rest)

    monkeypatch.setattr(Judge, "advantages", counted)
    for level, share in [("8", 1), ("8", 1 / 6), ("8", 1e-6), ("6", 1), ("6", 1 / 6)]:
        looked_at.append(0)
        assert step_at_level(level, MIDWAY, None, 0, share) in every_step(MIDWAY)
    looked_at.append(0)
    LEVELS["8"].choose(MIDWAY, Random(0))
    whole, hurried, least, modest, modest_hurried, in_an_arena = looked_at
    assert in_an_arena == whole > 3 * hurried > 3 * least
    assert modest == modest_hurried
