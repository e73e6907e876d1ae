"""What a table's steps replay to: the position, and the little history that the table needs."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from iceflow_protocol.view import PlayedStep
from iceflow_server import engine
from iceflow_server.engine import CHANCE, Position, Step
from iceflow_server.engine.bears import bear_course
from iceflow_server.engine.floe_actions import drift_course
from iceflow_server.engine.position import Encounter
from iceflow_server.engine.steps import Divert, Drift, End, Move, Station

_MILESTONE_STEPS = 50


@frozen
class Game:
    position: Position
    milestones: tuple[Position, ...]
    """Every so many steps' position, so that looking back never replays a whole game."""
    step_count: int = 0
    turns: int = 0
    turns_without_move: int = 0
    before: "Game | None" = None
    """The game without its last step, if the player whose turn it is may take that back."""

    @classmethod
    def starting(cls, position: Position) -> "Game":
        return cls(position, (position,))


def replayed(game: Game, texts: Iterable[str]) -> tuple[Game, list[PlayedStep]]:
    history = []
    for text in texts:
        game, played = after(game, engine.parse_step(text))
        history.append(played)
    return game, history


def after(game: Game, step: Step) -> tuple[Game, PlayedStep]:
    """Play a step, and say what it did."""
    was, count = game.position, game.step_count + 1
    position = engine.play(was, step)
    played, ended = _told(was, step), isinstance(step, End)
    own = played.seat == was.turn.seat and not (ended or was.in_setup)
    return Game(
        position,
        game.milestones if count % _MILESTONE_STEPS else (*game.milestones, position),
        count,
        game.turns + ended,
        # The turn of a move is not one without, and its `end` is still to come.
        -1 if isinstance(step, Move) else game.turns_without_move + ended,
        game if own else None,
    ), played


def position_after(game: Game, history: Sequence[PlayedStep], step_count: int) -> Position:
    milestone = step_count // _MILESTONE_STEPS
    position = game.milestones[milestone]
    for played in history[milestone * _MILESTONE_STEPS : step_count]:
        position = engine.play(position, engine.parse_step(played.step))
    return position


def _told(position: Position, step: Step) -> PlayedStep:
    text, board = str(step), position.board
    if position.to_act == CHANCE:
        return PlayedStep(text)
    seat, at = position.seat, None
    match step, position.phase:
        case Station(), Encounter(at=start):
            return PlayedStep(text, seat, "airlift", board.names[start])
        case Move(), Encounter():
            return PlayedStep(text, seat, "flee")
        case Drift(name, side), _:
            course = drift_course(position, board.cells[name], side)
        case Divert(side), Encounter(at=start):
            course, at = bear_course(position, start, side), board.names[start]
        case _:
            return PlayedStep(text, seat)
    return PlayedStep(
        text, seat, None, at, None if course.leaves else board.names[course.cells[-1]]
    )
