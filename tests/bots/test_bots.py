import json
import multiprocessing
import os
import signal
import sys
from functools import cache
from random import Random

import pytest
from attrs import evolve

from iceflow_client import connect
from iceflow_server.bots.arena.matches import interval
from iceflow_server.bots.play import LEVELS
from iceflow_server.engine import CHANCE, every_step, play
from tests.support.calls import call
from tests.support.cases import CASES, replayed
from tests.support.games import new_table, played_on
from tests.support.positions import after, position
from tests.support.servers import BO, started_table, wire


@pytest.mark.slow
@pytest.mark.parametrize(("level", "players"), [("easy", 3), ("normal", 2), ("normal", 4)])
def test_bots_play_from_setup_to_a_win(level, players):
    *_, last = played_on(new_table(players, bot=True), LEVELS[level].choose)
    assert last.table.header.result.reason == "camps"


@cache
def one_decision_of_each_kind():
    """Two are of a kind if they offer the same kinds of step, in or out of the seat's own turn."""
    kinds = {}
    for each in (replayed(case["record"]) for case in CASES[::4]):
        if each.to_act not in (CHANCE, None):
            offered = frozenset(map(type, every_step(each)))
            kinds.setdefault((offered, each.seat == each.turn.seat, each.in_setup), each)
    return kinds.values()


@pytest.mark.slow
@pytest.mark.parametrize(
    "bot", [LEVELS["easy"], evolve(LEVELS["hard"], budget=1)], ids=["easy", "hard"]
)
def test_a_bot_has_a_legal_step_for_every_kind_of_decision(bot):
    for each in one_decision_of_each_kind():
        assert bot.choose(each, Random(0)) in every_step(each)


def test_normal_turns_a_floe_to_win_in_the_same_turn():
    now = position("B2:2:5", "A4 A7 B2 / J7 J8 J8", (0, 0))
    for _ in range(2):
        now = after(now, str(LEVELS["normal"].choose(now, Random(0))))
    assert now.winner == 0


def turn_of(level, now, seed=0):
    seat, random = now.seat, Random(seed)
    while now.to_act == seat:
        now = play(now, LEVELS[level].choose(now, random))
    return now


def test_hard_takes_away_the_bridge_that_its_rival_would_win_by():
    now = position("B2:1 C2:2", "J1 J1 J2 / A4 A7 C2", (0, 0))
    assert turn_of("normal", after(now, "rotate B2 cw, end")).winner == 1
    assert turn_of("normal", turn_of("hard", now)).winner is None


def test_hard_sends_a_bear_at_a_rival_who_has_no_way_out():
    rucksacks = [{"rope": 0, "fish": 1}, {"rope": 0, "fish": 0}]
    now = position(
        "D4:1 D8:2", "E5 J1 J2 / A4 A7 D8", items={"D4": {"bear": 1}}, rucksacks=rucksacks
    )
    assert str(LEVELS["hard"].choose(after(now, "move E5 D4"), Random(0))) == "divert S"


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
async def test_people_play_on_while_every_bot_is_stuck_in_thought(server):
    async with connect(server.url) as owner, wire(server) as people:
        await owner.create(2, quick_start=True, start_when_full=True)
        for _ in range(2):
            await owner.add_bot("hard")
        await owner.until(lambda count=owner.view.step_count: owner.view.step_count > count)
        workers = multiprocessing.active_children()
        for worker in workers:
            os.kill(worker.pid, signal.SIGSTOP)
        table = await started_table(people)
        answer = await people.ask("play", table=table, token=BO, revision=0, step="station J3")
        for worker in workers:
            worker.kill()
        await owner.until(lambda count=owner.view.step_count: owner.view.step_count > count + 1)
    assert (answer["type"], bool(workers)) == ("accepted", True)


@pytest.mark.slow
async def test_the_arena_rotates_the_seats_and_repeats_itself_for_a_seed(request):
    command = ("arena", "normal", "easy", "--games", 2, "--seed", 1)
    first = await call(*command, "--json")
    # Only now, since the fixture does without workers, and remembers its games.
    iceflow = request.getfixturevalue("iceflow")
    again, table = iceflow(*command, "--json"), iceflow(*command)
    report = json.loads(first[1])
    assert first == again
    assert report["games"] == sum(report["wins"]) + report["draws"] == 2
    assert report["wins"][0] > max(report["wins_by_seat"])
    assert f"normal  {report['wins'][0]:6}" in table[1]
    assert iceflow("arena", "easy")[0] == 2


def test_the_named_levels_are_1_4_and_7():
    assert [LEVELS[name] for name in ("easy", "normal", "hard")] == [LEVELS[n] for n in "147"]
    assert len({LEVELS[number] for number in "12345678"}) == 8


@pytest.mark.parametrize("level", "12345678")
def test_no_level_misses_a_win_that_is_one_step_away(level):
    now = position("B4:1 H4:2", "A2 A7 B4 / J7 J8 J8", (0, 0))
    assert str(LEVELS[level].choose(now, Random(0))) == "move B4 A4"


@pytest.mark.parametrize(("level", "wins"), [("2", False), ("3", True)])
def test_level_2_does_not_see_a_long_way(level, wins):
    now = position("B4:1 C5:2:3 D4:3 G5:4", "A2 A7 G5 / J7 J8 J8", (3, 0))
    assert (play(now, LEVELS[level].choose(now, Random(0))).winner == 0) == wins


def test_an_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
