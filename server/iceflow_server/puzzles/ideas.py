"""The idea of a solution: the one step in it that does the job, in a word for clients to tell."""

from collections.abc import Sequence
from typing import Literal

from iceflow_server.engine import (
    Acting,
    Divert,
    Drift,
    Move,
    Position,
    Rotate,
    Step,
    drift_course,
    parse_step,
    play,
)
from iceflow_server.puzzles.goals import Search
from iceflow_server.puzzles.grading import passed
from iceflow_server.puzzles.puzzle import Puzzle

Idea = Literal["ride", "bridge", "rotate", "route", "carry_off", "jag", "bear", "stand"]
"""The first four get an explorer to a camp, and the others stop a rival."""


def idea_of(puzzle: Puzzle, line: Sequence[str]) -> Idea:
    """Return the idea of any line that solves the puzzle, which need not be the shipped one."""
    position, played = puzzle.position, []
    for step in map(parse_step, line):
        played.append((position, step))
        position = play(position, step)
    return _of_a_stop(played) if puzzle.goal == "stop" else _of_a_way_home(played)


def _of_a_way_home(played: list[tuple[Position, Step]]) -> Idea:
    moves = [step for _, step in played if isinstance(step, Move)]
    way = [name for move in moves for name in move.path]
    for before, step in played:
        if isinstance(step, Rotate) and step.at in way:
            return "rotate"
        if isinstance(step, Drift):
            board = before.board
            course = drift_course(before, board.cells[step.at], step.side)
            if course.cells and not course.leaves and (end := board.names[course.cells[-1]]) in way:
                return "ride" if end == way[0] else "bridge"
    return "route"


def _of_a_stop(played: list[tuple[Position, Step]]) -> Idea:
    """Look back for the last action before which the rival could still have won."""
    search, seat, drove = Search("stop", played[0][0]), played[0][0].seat, False
    for before, step in reversed(played):
        drove |= isinstance(step, Divert) and before.seat == seat
        if isinstance(before.phase, Acting):
            if search.threat(passed(before)) is not None:
                break
            drove = False
    if drove:
        return "bear"
    return (
        "carry_off" if isinstance(step, Drift) else "jag" if isinstance(step, Rotate) else "stand"
    )
