"""Shipped puzzles to try, and a calendar that a test sets."""

from datetime import date, datetime, time, timedelta
from itertools import count

from iceflow_server import puzzles
from iceflow_server.club import puzzle_setter
from iceflow_server.engine import every_step, parse_step, play
from iceflow_server.engine.steps import Drift, Rotate
from iceflow_server.table import choices_of

FIRST_DAY = date(2027, 1, 1)


def set_day(monkeypatch, day, hour=12):
    """Return that day's puzzle."""
    monkeypatch.setattr(puzzle_setter, "now", lambda: datetime.combine(day, time(hour)))
    return puzzles.of_the_day(day)


def day_of(goal):
    days = (FIRST_DAY + timedelta(n) for n in count())
    return next(day for day in days if puzzles.of_the_day(day).goal == goal)


def solution(puzzle):
    return puzzles.judge(puzzle, puzzle.solution).line


def wrong_line(puzzle):
    """Return a floe action and the end of the turn, which fail."""
    shifts = (s for s in every_step(puzzle.position) if isinstance(s, Drift | Rotate))
    lines = ((str(shift), "end") for shift in shifts)
    return next(line for line in lines if puzzles.judge(puzzle, line).status == "failed")


def own_choices(puzzle, line):
    """Yield the solver's steps as choices, each with whether a client asks before it."""
    position = puzzle.position
    for text in line:
        choices = {choice.step: choice for choice in choices_of(position)}
        unused = any(each.kind in ("move", "take", "fish") for each in choices.values())
        if position.seat == puzzle.seat:
            yield choices[text], text == "end" and unused and not position.turn.explorer_done
        position = play(position, parse_step(text))
