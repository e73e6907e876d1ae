"""Judging a line of steps. Any line that reaches the goal counts."""

from collections.abc import Sequence

from attrs import frozen

from iceflow_protocol.errors import IceflowError
from iceflow_server.engine import CHANCE, Acting, Position, Step, parse_step, play
from iceflow_server.puzzles.goals import Search, Status
from iceflow_server.puzzles.puzzle import Puzzle
from iceflow_server.puzzles.refutations import Drew, Refutation, RivalWins, nearest_miss

LINE_STEPS = 100


class PuzzleError(IceflowError):
    """There is no such puzzle, or a line cannot be judged."""


@frozen
class Verdict:
    status: Status
    line: tuple[str, ...]
    """The steps that count, and then any answers by a rival. Add the next step to these."""
    position: Position
    """After `line`, except that a draw is not made. While unfinished, the solver is to decide."""
    refutation: Refutation | None = None
    """Given if the line has failed."""


def judge(puzzle: Puzzle, steps: Sequence[str]) -> Verdict:
    """Play steps from the puzzle's position, up to the first that settles it.

    `win` and `home` are solved as the explorer enters the camp, and fail once the explorer action
    is spent in any other way. `stop` is settled by `end`. A draw or a recycle fails at once. If
    the steps leave a rival facing a bear, its best answer is added.

    Raises the engine's errors for a step that is unreadable or illegal, and `PuzzleError` for a
    line that is too long or that has a rival throw the game away.
    """
    if len(steps) > LINE_STEPS:
        raise PuzzleError(f"A line has {LINE_STEPS} steps at most, and this has {len(steps)}.")
    search, seat = Search(puzzle.goal, puzzle.position), puzzle.seat
    position = last_choice = puzzle.position
    line: list[str] = []
    while (status := search.status(position)) == "unfinished":
        if len(line) < len(steps):
            step = parse_step(steps[len(line)])
            if position.seat != seat:
                _check_answer(search, position, step)
        elif position.seat != seat:
            step = search.answer(position)
        else:
            break
        if isinstance(position.phase, Acting):
            last_choice = position
        line.append(str(step))
        if (after := play(position, step)).to_act == CHANCE:
            return Verdict("failed", tuple(line), position, Drew())
        position = after
    refutation = _refutation(search, position, last_choice) if status == "failed" else None
    return Verdict(status, tuple(line), position, refutation)


def _check_answer(search: Search, position: Position, step: Step) -> None:
    if search.solution(play(position, step)) is not None and search.solution(position) is None:
        raise PuzzleError(f"The rival has a better answer than {step}: {search.answer(position)}.")


def _refutation(search: Search, position: Position, last_choice: Position) -> Refutation:
    if position.winner is not None:
        return RivalWins(position.winner, ())
    if search.goal != "stop":
        return nearest_miss(last_choice, search.start.seat)
    # A search of its own, so that the steps do not depend on what was tried before.
    threat = Search("stop", search.start).threat(position)
    assert threat
    return RivalWins(position.turn.seat, tuple(map(str, threat)))
