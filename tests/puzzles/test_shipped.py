"""Every shipped puzzle is proved here, by a search that shares nothing with the package's."""

import hashlib
import json
import pickle
from datetime import date, timedelta
from functools import reduce

import pytest

from iceflow_server import puzzles
from iceflow_server.bots.study.prospects import draws_that_let_in
from iceflow_server.engine import parse_step, play
from iceflow_server.puzzles.collection import DAILY, unpacked
from iceflow_server.puzzles.making import puzzle_of
from iceflow_server.records import read_record, replay, write_record
from scripts import mine
from tests.support.brute_force import can_win, homes, next_seats_turn, walks_home

SHIPPED = puzzles.shipped()


@pytest.mark.parametrize("puzzle", SHIPPED, ids=lambda puzzle: puzzle.id)
def test_a_shipped_solution_is_a_whole_turn_that_reaches_the_goal(puzzle):
    printed = puzzle.as_json()
    record = read_record(json.dumps(printed["record"]).encode())
    assert (record.rules, record.board) == (2, "diomede")
    start = end = replay(record)
    line = tuple(map(parse_step, printed["solution"]))
    for step in line:
        assert (end.turn.seat, end.to_act in (0, 1)) == (0, True)
        end = play(end, step)
    if puzzle.goal == "win":
        assert end.winner == 0
    else:
        assert (end.to_act, end.turn.seat) == (1, 1)
    if puzzle.goal == "stop":
        assert can_win(next_seats_turn(start), 1)
        assert not can_win(end, 1)
    else:
        assert homes(end, 0) == homes(start, 0) + 1
        assert not walks_home(start)
    assert puzzles.judge(puzzle, puzzle.solution).status == "solved"
    assert puzzle_of(puzzle.goal, puzzle.record, line) == puzzle


def digest(some):
    return hashlib.sha256(" ".join(puzzle.id for puzzle in some).encode()).hexdigest()[:16]


def test_the_puzzle_of_the_day_repeats_only_after_all_the_other_daily_ones():
    days = (date(2027, 1, 1) + timedelta(later) for later in range(DAILY))
    assert len({puzzles.of_the_day(day).id for day in days}) == DAILY


def test_the_released_puzzles_keep_their_numbers_their_ids_and_their_days():
    days = (date(2026, 1, 1) + timedelta(later) for later in range(1000))
    assert digest(SHIPPED[:244]) == "ad25643c5d7bc060"
    assert digest(map(puzzles.of_the_day, days)) == "a7d7ac2cb740ef46"


def test_the_later_puzzles_need_a_bear_or_a_block_and_no_draw_is_sure_to_undo_them():
    later = SHIPPED[244:]
    assert sum("bear" in puzzle.themes for puzzle in later) >= 40
    assert sum("block" in puzzle.themes for puzzle in later) >= 20
    for puzzle in later:
        end = reduce(play, map(parse_step, puzzle.solution), puzzle.position)
        assert draws_that_let_in(end) != "all"


def test_puzzles_and_verdicts_can_go_to_a_worker_process_and_back():
    verdict = puzzles.judge(SHIPPED[0], ["draw"])
    puzzle, copy = pickle.loads(pickle.dumps((SHIPPED[0], verdict)))
    assert (puzzle, puzzle.position, copy) == (SHIPPED[0], SHIPPED[0].position, verdict)


def test_there_are_200_or_more_over_every_goal_grade_and_theme():
    assert len({puzzle.id for puzzle in SHIPPED}) == len(SHIPPED) >= 200
    kinds = {(puzzle.goal, puzzle.grade) for puzzle in SHIPPED}
    assert kinds == {(goal, grade) for goal in puzzles.GOALS for grade in puzzles.GRADES}
    assert {theme for puzzle in SHIPPED for theme in puzzle.themes} == set(puzzles.THEMES)


def test_the_miner_finds_a_shipped_puzzle_again_in_a_game_that_starts_from_it(tmp_path):
    some = [next(puzzle for puzzle in SHIPPED if puzzle.goal == goal) for goal in puzzles.GOALS]
    for puzzle in some:
        (tmp_path / f"{puzzle.id}.json").write_bytes(write_record(puzzle.record))
    mine.main([str(tmp_path), "--out", str(tmp_path / "mined")], standalone_mode=False)
    found = map(unpacked, (tmp_path / "mined").read_text().splitlines())
    assert {(each.id, each.goal) for each in found} == {(each.id, each.goal) for each in some}
