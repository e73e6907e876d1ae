"""Puzzles over the wire: judging, refutations, streaks, and wins that were missed."""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from iceflow_client import connect
from iceflow_protocol import club, requests
from iceflow_protocol.puzzles import ExplainPuzzle, ListPuzzles, Streak, TryPuzzle
from iceflow_server import puzzles
from iceflow_server.engine import parse_step, play
from iceflow_server.puzzles.goals import Search
from tests.support.club import ask, players, refusal
from tests.support.positions import record
from tests.support.puzzles import FIRST_DAY, day_of, set_day, solution, wrong_line
from tests.support.servers import ADA, BO, serve

A_WIN_AT_HAND = record("B4:1 H4:2", "A2 A7 B4 / J7 J8 J8", (0, 0))


def attempt(connection, puzzle, steps=(), **more):
    return connection.ask_puzzles(TryPuzzle("", puzzle, tuple(steps), connection.token, **more))


async def listed(connection):
    return await connection.ask_puzzles(ListPuzzles("", connection.token))


async def solve_on(monkeypatch, connection, *days):
    for day in days:
        puzzle = set_day(monkeypatch, FIRST_DAY + timedelta(day))
        solved = await attempt(connection, None, solution(puzzle))
    return solved.streak


@pytest.mark.slow
async def test_every_shipped_puzzle_is_solved_by_the_choices_on_offer_and_revealed(server):
    async with connect(server.url) as guest:
        problems = (await listed(guest)).problems
        assert [each.puzzle for each in problems] == [each.id for each in puzzles.shipped()]
        assert sum(each.today for each in problems) == 1
        for problem in problems:
            shown = await attempt(guest, problem.puzzle, reveal=True)
            line = [choice.step for choice in shown.solution.choices]
            assert line[0] in {choice.step for choice in shown.choices}
            assert not {"draw", "recycle"} & {choice.kind for choice in shown.choices}
            assert (await attempt(guest, problem.puzzle, line)).status == "solved"


async def test_a_line_that_is_not_the_shipped_one_counts(server):
    puzzle, line = next(
        (puzzle, steps)
        for puzzle in puzzles.shipped()
        for line in Search(puzzle.goal, puzzle.position).solutions(puzzle.position)
        if (steps := tuple(map(str, line))) != solution(puzzle)
    )
    async with connect(server.url) as guest:
        assert (await attempt(guest, puzzle.id, line)).status == "solved"


async def test_a_rival_who_is_not_stopped_is_shown_winning(server):
    puzzle = puzzles.of_the_day(day_of("stop"))
    async with connect(server.url) as guest:
        failed = await attempt(guest, puzzle.id, line := wrong_line(puzzle))
    position = puzzle.position
    for text in (*line, *(played.step for played in failed.refutation.line.steps)):
        position = play(position, parse_step(text))
    assert (failed.status, failed.choices, position.winner) == (
        "failed",
        (),
        failed.refutation.seat,
    )


@pytest.mark.slow
async def test_bad_attempts_are_refused_with_their_cause_and_a_draw_fails(server):
    name = next(p.id for p in puzzles.shipped() if len(p.position.bag) and p.goal == "home")
    async with connect(server.url) as guest:
        for puzzle, steps, code in [
            ("nope", [], "no_such_puzzle"),
            ("NOPE-3", [], "no_such_table"),
            (name, ["dance"], "unknown_step"),
            (name, ["end"], "floe_action_owed"),
            # This one is judged in a worker process.
            (name, ["divert N"], "no_encounter"),
            (name, ["end"] * (puzzles.LINE_STEPS + 1), "bad_line"),
        ]:
            assert await refusal(attempt(guest, puzzle, steps)) == code
        assert (
            await refusal(guest.ask_puzzles(ExplainPuzzle("", name, (), "A1"))) == "nothing_there"
        )
        assert (await attempt(guest, name, ["draw"])).refutation.kind == "drew"


async def test_a_streak_grows_by_the_day_outlives_a_restart_and_breaks(tmp_path, monkeypatch):
    async with serve(tmp_path) as server, players(server.url, "Ada") as (ada,):
        assert await solve_on(monkeypatch, ada, 0, 0, 1, 2) == Streak(3, 3, today=True)
    async with serve(tmp_path) as server, connect(server.url, token=ada.token) as ada:
        today = set_day(monkeypatch, FIRST_DAY + timedelta(3))
        await attempt(ada, None, solution(today), reveal=True)
        other = puzzles.of_the_day(FIRST_DAY + timedelta(9))
        await attempt(ada, other.id, solution(other))
        progress = await listed(ada)
        assert progress.streak == Streak(3, 3, today=False)
        assert sum(problem.solved for problem in progress.problems) == 4
        assert await solve_on(monkeypatch, ada, 4) == Streak(1, 3, today=True)


async def test_a_puzzle_that_is_solved_just_after_midnight_counts_for_its_day(server, monkeypatch):
    async with players(server.url, "Ada") as (ada,):
        begun = set_day(monkeypatch, FIRST_DAY, hour=23)
        set_day(monkeypatch, FIRST_DAY + timedelta(1), hour=0)
        assert (await attempt(ada, begun.id, solution(begun))).streak == Streak(1, 1, today=False)


async def test_a_solution_that_was_shown_spoils_that_day_and_no_later_one(tmp_path, monkeypatch):
    today = set_day(monkeypatch, FIRST_DAY)
    async with serve(tmp_path) as server, players(server.url, "Ada") as (ada,):
        await attempt(ada, None, reveal=True)
        await attempt(ada, puzzles.of_the_day(FIRST_DAY + timedelta(2)).id, reveal=True)
    async with serve(tmp_path) as server, connect(server.url, token=ada.token) as ada:
        assert (await attempt(ada, None)).solution, "or a reload would hide that it is spoilt"
        solved = await attempt(ada, None, solution(today))
        assert (solved.helped, solved.problem.solved, solved.streak.days) == (True, False, 0)
        assert await solve_on(monkeypatch, ada, 2) == Streak(1, 1, today=True)


async def test_a_look_at_the_solution_of_a_day_that_is_solved_costs_nothing(server, monkeypatch):
    today = set_day(monkeypatch, FIRST_DAY)
    async with players(server.url, "Ada") as (ada,):
        await attempt(ada, None, solution(today))
        again = await attempt(ada, None, solution(today), reveal=True)
        assert (again.helped, again.streak) == (False, Streak(1, 1, today=True))


async def test_a_streak_follows_a_rename_joins_in_a_merger_and_is_erased(
    server, tmp_path, monkeypatch
):
    async with players(server.url, "Ada", "Bo") as (ada, bo), connect(server.url) as guest:
        assert await solve_on(monkeypatch, guest, 0) is None
        await solve_on(monkeypatch, ada, 0, 1)
        await solve_on(monkeypatch, bo, 1, 2)
        await ask(ada, club.RenamePlayer, "Adelaide")
        await guest.ask_club(club.Merge, server.host_token, bo.number, ada.number)
        assert (await listed(ada)).streak == (await listed(bo)).streak == Streak(3, 3, today=True)
        await ask(ada, club.Erase)
        assert (await listed(ada)).streak is None
    with closing(sqlite3.connect(tmp_path / "iceflow.sqlite3")) as database:
        rows = "SELECT player FROM puzzle_days UNION SELECT player FROM puzzles_solved"
        assert database.execute(rows).fetchall() == []


@pytest.fixture
async def missed(server):
    """A game in which Ada has let a win go by."""
    async with connect(server.url, token=ADA) as ada, connect(server.url, token=BO) as bo:
        await ada.import_record(json.dumps(A_WIN_AT_HAND).encode())
        await bo.join(await ada.branch(0, "Ada"), "Bo")
        await ada.until(lambda: ada.choices)
        await ada.play("rotate H4 cw")
        await ada.play("end")
        yield ada


@pytest.mark.slow
async def test_a_missed_win_becomes_a_puzzle_once_the_game_is_over(missed):
    ada, name = missed, f"{missed.view.code}-0"
    assert await refusal(attempt(ada, name)) == "no_such_puzzle"
    await ada.act(requests.Resign, 0)
    assert ((await ada.debrief(0)).missed, (await ada.debrief(1)).missed) == (name, None)
    solved = await attempt(ada, name, ["move B4 A4"])
    assert (solved.status, solved.problem.table) == ("solved", ada.view.code)
