"""What a table's steps replay to: the position, and the little history that the table needs."""

from collections.abc import Iterable, Sequence

from attrs import frozen

from iceflow_protocol.view import PlayedStep
from iceflow_server import engine
from iceflow_server.engine import End, Move, Position, Step
from iceflow_server.table.narration import narrated

_MILESTONE_STEPS = 50
_MOST_MILESTONES = 256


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
    milestone_steps: int = _MILESTONE_STEPS
    """How far apart they are. It doubles as a game grows, so that they take bounded memory."""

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
    played, ended = narrated(was, step), isinstance(step, End)
    own = played.seat == was.turn.seat and not (ended or was.in_setup)
    milestones, apart = game.milestones, game.milestone_steps
    if not count % apart:
        milestones = (*milestones, position)
        if len(milestones) > _MOST_MILESTONES:
            milestones, apart = milestones[::2], 2 * apart
    return Game(
        position,
        milestones,
        count,
        game.turns + ended,
        # The turn of a move is not one without, and its `end` is still to come.
        -1 if isinstance(step, Move) else game.turns_without_move + ended,
        game if own else None,
        apart,
    ), played


def position_after(game: Game, history: Sequence[PlayedStep], step_count: int) -> Position:
    milestone = step_count // game.milestone_steps
    position = game.milestones[milestone]
    for played in history[milestone * game.milestone_steps : step_count]:
        position = engine.play(position, engine.parse_step(played.step))
    return position
