"""The puzzles that come with the game. `scripts/mine.py` writes them, one to a line."""

import json
from datetime import date
from functools import cache
from importlib.resources import files

from attrs import astuple

from iceflow_server.engine import Floe, Items
from iceflow_server.puzzles.puzzle import Puzzle
from iceflow_server.records import Diagram, Record

FILE = "shipped.jsonl"
PLAYERS = ("Ada", "Bo")
RULES, BOARD = 2, "diomede"
DAILY = 244
"""So many, from the first, take turns as the day's. Any other count would change every day's."""


@cache
def shipped() -> tuple[Puzzle, ...]:
    """Return them all, by their numbers. In each, seat 0 of two is to play."""
    lines = files(__package__).joinpath(FILE).read_text(encoding="utf-8").splitlines()
    return tuple(map(unpacked, lines))


def of_the_day(day: date) -> Puzzle:
    """Go through the `DAILY` before any comes again, by their ids: hashes, and so a shuffle."""
    puzzles = sorted(shipped()[:DAILY], key=lambda puzzle: puzzle.id)
    return puzzles[day.toordinal() % len(puzzles)]


def packed(puzzle: Puzzle) -> str:
    diagram = puzzle.record.position
    assert diagram
    pieces = [
        diagram.explorers,
        [astuple(rucksack) for rucksack in diagram.rucksacks],
        {name: astuple(floe) for name, floe in diagram.floes.items()},
        {name: astuple(items) for name, items in diagram.items.items()},
    ]
    row = [puzzle.id, puzzle.goal, puzzle.grade, puzzle.themes, puzzle.solution, *pieces]
    return json.dumps(row, separators=(",", ":"))


def unpacked(line: str) -> Puzzle:
    id, goal, grade, themes, solution, explorers, rucksacks, floes, items = json.loads(line)
    diagram = Diagram(
        turn=0,
        explorers=tuple(map(tuple, explorers)),
        rucksacks=tuple(Items(*counts) for counts in rucksacks),
        floes={name: Floe(*floe) for name, floe in floes.items()},
        items={name: Items(*counts) for name, counts in items.items()},
    )
    record = Record(PLAYERS, (), rules=RULES, board=BOARD, position=diagram)
    return Puzzle(id, goal, record, tuple(solution), grade, tuple(themes))
