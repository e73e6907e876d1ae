"""Puzzles of one turn. The server keeps nothing of an attempt: each request has all its steps.

A `token` is the secret of one of a player's devices. With any other, nothing is remembered.
"""

from typing import Any

from attrs import frozen

from iceflow_protocol.view import BoardView, Choice, Counts, GameView, PlayedStep


@frozen
class Problem:
    """A shipped puzzle has a `number`. One from a win that was missed has that game's `table`."""

    puzzle: str
    goal: str
    grade: int
    number: int | None = None
    table: str | None = None
    today: bool = False
    solved: bool = False


@frozen
class Streak:
    """The `days` running on which the day's puzzle was solved. It lasts until a day is missed."""

    days: int
    best: int
    today: bool


@frozen
class Line:
    """Steps that are shown and not played, as they are told and as they are drawn."""

    steps: tuple[PlayedStep, ...]
    choices: tuple[Choice, ...]


@frozen
class Refutation:
    """Why an attempt failed: "rival_wins", "rival_won", "short", "open", "no_way" or "drew".

    `line` is the rival's win, or the nearest way to a camp, and belongs on `game`.
    """

    kind: str
    game: GameView
    line: Line | None = None
    seat: int | None = None
    lacking: Counts | None = None


@frozen
class ListPuzzles:
    id: str
    token: str | None = None


@frozen
class TryPuzzle:
    """With no `puzzle`, it is the day's. After a `reveal`, it does not count for a day."""

    id: str
    puzzle: str | None = None
    steps: tuple[str, ...] = ()
    token: str | None = None
    reveal: bool = False


@frozen
class ExplainPuzzle:
    """As `Explain`, after some steps of a puzzle."""

    id: str
    puzzle: str
    steps: tuple[str, ...]
    to: str
    at: str | None = None


@frozen
class Puzzles:
    id: str
    problems: tuple[Problem, ...]
    streak: Streak | None = None


@frozen
class Attempt:
    """`status` is "unfinished", "solved" or "failed". `steps` include a rival's answers."""

    id: str
    problem: Problem
    seat: int
    board: BoardView
    view: dict[str, Any]
    steps: tuple[PlayedStep, ...]
    choices: tuple[Choice, ...]
    status: str
    refutation: Refutation | None = None
    solution: Line | None = None
    streak: Streak | None = None
    following: str | None = None
    """The puzzle to go on with."""
    daily: bool = False
    """Whether it is a day's puzzle now: today's, or in the first hour of a day yesterday's."""
    helped: bool = False
    """Whether its solution has lately been shown to this player, so that it does not count."""
    idea: str | None = None
    """Once it is solved, what did the job."""


Question = ListPuzzles | TryPuzzle | ExplainPuzzle
Answer = Puzzles | Attempt
