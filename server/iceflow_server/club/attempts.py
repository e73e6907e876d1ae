"""An attempt at a puzzle, as a client is to see it. Pure, and fit to run in a worker process."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from attrs import evolve, frozen

from iceflow_protocol import puzzles as wire
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import unstructure
from iceflow_protocol.view import Choice, PlayedStep, SeatView
from iceflow_server import puzzles
from iceflow_server import table as tables
from iceflow_server.bots.study import line_of
from iceflow_server.engine import Acting, Position, parse_step, play
from iceflow_server.puzzles import Puzzle, Verdict
from iceflow_server.table import Game, replayed

_CHANCY = ("draw", "recycle")


@frozen
class Posed:
    """A puzzle with how it is shown. One from a game has that game's seats and outfits."""

    puzzle: Puzzle
    problem: wire.Problem
    seats: tuple[SeatView, ...] = ()
    colours: tuple[int, ...] = ()
    figures: tuple[int, ...] = ()


def attempt(posed: Posed, question: wire.TryPuzzle) -> wire.Attempt:
    puzzle = posed.puzzle
    with _refusing():
        verdict = puzzles.judge(puzzle, question.steps)
    drew = isinstance(verdict.refutation, puzzles.Drew)
    staged = tables.staged(puzzle.record, verdict.line[: -1 if drew else None])
    view = tables.view_of(staged.table, online=tuple(staged.table.header.taken))
    if posed.seats:
        view = evolve(view, seats=posed.seats, colours=posed.colours, figures=posed.figures)
    choices = tables.choices_of(verdict.position) if verdict.status == "unfinished" else ()
    solution = puzzles.judge(puzzle, puzzle.solution).line if question.reveal else None
    return wire.Attempt(
        question.id,
        posed.problem,
        puzzle.seat,
        tables.board_view(puzzle.position.board),
        unstructure(view),
        staged.steps,
        tuple(choice for choice in choices if choice.kind not in _CHANCY),
        verdict.status,
        _refutation(puzzle, verdict),
        _line(puzzle.position, solution) if solution else None,
        idea=puzzles.idea_of(puzzle, verdict.line) if verdict.status == "solved" else None,
    )


def explain(puzzle: Puzzle, question: wire.ExplainPuzzle) -> None:
    with _refusing():
        tables.explain(puzzles.judge(puzzle, question.steps).position, question.at, question.to)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except puzzles.PuzzleError as error:
        raise RefusalError(Refusal.BAD_LINE, problem=str(error)) from None


def _refutation(puzzle: Puzzle, verdict: Verdict) -> wire.Refutation | None:
    game = tables.game_view(verdict.position)
    match verdict.refutation:
        case None:
            return None
        case puzzles.Drew():
            return wire.Refutation("drew", game)
        case puzzles.RivalWins(seat, ()):
            return wire.Refutation("rival_won", game, seat=seat)
        case puzzles.RivalWins(seat, steps):
            return wire.Refutation("rival_wins", game, _line(verdict.position, steps), seat)
        case puzzles.FellShort(()):
            return wire.Refutation("no_way", game)
        case puzzles.FellShort(path, cost) as miss:
            text, price = f"move {' '.join(path)}", cost.counts() or None
            way = wire.Line(
                (PlayedStep(text, puzzle.seat, "move", path[0], path[-1], path, cost=price),),
                (Choice(text, "move", path[0], path[-1], path, cost=price),),
            )
            then = tables.game_view(_at_the_last_choice(puzzle.position, verdict.line))
            lacking = miss.lacking.counts() or None
            return wire.Refutation("short" if lacking else "open", then, way, lacking=lacking)


def _at_the_last_choice(position: Position, steps: Sequence[str]) -> Position:
    """Return the position in which the explorer action was used, or given up."""
    last = position
    for text in steps:
        last = position if isinstance(position.phase, Acting) else last
        position = play(position, parse_step(text))
    return last


def _line(position: Position, steps: Sequence[str]) -> wire.Line:
    _, told = replayed(Game.starting(position), steps)
    return wire.Line(tuple(told), line_of(position, steps))
