"""A puzzle: a position, a goal, and one way to reach it."""

import hashlib
import json
from functools import cached_property
from typing import Any, Literal, get_args

from attrs import frozen

from iceflow_server.engine import Position
from iceflow_server.puzzles.goals import Goal
from iceflow_server.records import Record, replay, write_record

Theme = Literal["ride", "drift", "rotate", "rope", "swim", "toll", "bear", "block"]
"""What the solver does. `ride`: drifts a floe with an explorer on it, and `drift` one without.
`bear`: drives one. `block`: stands on a floe that the rival needs to move."""
THEMES: tuple[Theme, ...] = get_args(Theme)
GRADES = range(1, 4)
"""From the easiest."""


@frozen
class Puzzle:
    id: str
    """Stays the same for as long as the goal and the position do."""
    goal: Goal
    record: Record
    """Replays to the puzzle's position."""
    solution: tuple[str, ...]
    """A whole turn, to its `end` or its win, with a rival's answers to any bear driven at it."""
    grade: int
    themes: tuple[Theme, ...]

    @cached_property
    def position(self) -> Position:
        return replay(self.record)

    @property
    def seat(self) -> int:
        """The solver's."""
        return self.position.seat

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "goal": self.goal,
            "grade": self.grade,
            "themes": list(self.themes),
            "record": json.loads(write_record(self.record)),
            "solution": list(self.solution),
        }


def id_of(goal: Goal, record: Record) -> str:
    data = json.loads(write_record(record))
    facts = [goal, *(data.get(key) for key in ("rules", "board", "options", "position", "steps"))]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:8]
