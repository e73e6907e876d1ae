import multiprocessing
from random import Random

import pytest

from iceflow_server.bots import LEVELS
from iceflow_server.bots.pool import BotPool
from iceflow_server.engine import CHANCE, every_step
from tests.support.cases import CASES, replayed
from tests.support.games import new_table, played_on
from tests.support.positions import after, position


@pytest.mark.parametrize(("level", "players"), [("easy", 3), ("normal", 2), ("normal", 4)])
def test_bots_play_from_setup_to_a_win(level, players):
    *_, last = played_on(new_table(players, bot=True), LEVELS[level].choose)
    assert last.table.header.result.reason == "camps"


def test_a_bot_has_a_legal_step_for_every_kind_of_decision():
    for each in (replayed(case["record"]) for case in CASES[::4]):
        if each.to_act not in (CHANCE, None):
            assert LEVELS["easy"].choose(each, Random(0)) in every_step(each)


def test_normal_turns_a_floe_to_win_in_the_same_turn():
    now = position("B2:2:5", "A4 A7 B2 / J7 J8 J8", (0, 0))
    for _ in range(2):
        now = after(now, str(LEVELS["normal"].choose(now, Random(0))))
    assert now.winner == 0


async def test_the_pool_starts_afresh_after_a_worker_dies():
    pool, now = BotPool(), position()
    try:
        await pool.choose("easy", now)
        for worker in multiprocessing.active_children():
            worker.kill()
        assert await pool.choose("easy", now) in every_step(now)
    finally:
        await pool.close()
