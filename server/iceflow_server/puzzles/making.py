"""Making puzzles from the positions of any game."""

from collections.abc import Iterator, Sequence

from attrs import evolve, frozen

from iceflow_protocol.shapes import structure
from iceflow_server.engine import Acting, Position, Turn, parse_step, play
from iceflow_server.puzzles.goals import Goal, Search, Steps, TooMuchWorkError, may_win
from iceflow_server.puzzles.grading import grade_of, themes_of
from iceflow_server.puzzles.puzzle import Puzzle, id_of
from iceflow_server.records import Diagram, Record, replay, write_diagram

POSITIONS_A_TURN = 3_000
TURNS_SEARCHED = 100


@frozen
class MissedWin:
    steps: int
    """How many of the game's steps come before the turn."""
    seat: int
    puzzle: Puzzle


def missed_wins(record: Record) -> list[MissedWin]:
    """Find the turns that could have won and did not, in order.

    Of the turns in which a win was conceivable, the last `TURNS_SEARCHED` are searched, each up
    to `POSITIONS_A_TURN`.
    """
    end, turns = replay(record), list(turn_starts(record))
    # The last turn is a miss only if a rival won in it. Otherwise it won, or was not played out.
    if turns and end.winner in (None, turns[-1][1].seat):
        turns.pop()
    hopeful = [(done, position) for done, position in turns if may_win(position)]
    return [
        MissedWin(done, position.seat, puzzle_of("win", record_at(position, record.players), line))
        for done, position in hopeful[-TURNS_SEARCHED:]
        if (line := _win(position)) is not None
    ]


def turn_starts(record: Record) -> Iterator[tuple[int, Position]]:
    """Yield the position as each turn begins, after the number of steps that lead to it."""
    position = replay(evolve(record, steps=()))
    for done in range(len(record.steps) + 1):
        if isinstance(position.phase, Acting) and position.turn == Turn(position.turn.seat):
            yield done, position
        if done < len(record.steps):
            position = play(position, parse_step(record.steps[done]))


def record_at(position: Position, players: Sequence[str]) -> Record:
    """Return a record that starts from a position, which is at the beginning of a turn."""
    diagram = structure(write_diagram(position), Diagram, unknown_keys="refuse")
    # The diagram has whoever had a head start, so the record needs no later format.
    return evolve(Record.of(position.variant, players, ()), position=diagram, head_starts=())


def puzzle_of(goal: Goal, record: Record, line: Steps) -> Puzzle:
    position = replay(record)
    grade, themes = grade_of(goal, position, line), themes_of(goal, position, line)
    return Puzzle(id_of(goal, record), goal, record, tuple(map(str, line)), grade, themes)


def _win(position: Position) -> Steps | None:
    try:
        return Search("win", position, POSITIONS_A_TURN).solution(position)
    except TooMuchWorkError:
        return None
