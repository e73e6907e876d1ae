"""Studying a game: who was winning when, and what the best bot would have done."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from iceflow_protocol.view import PlayedStep, Standing
from iceflow_server.bots import LEVELS
from iceflow_server.bots.estimate import chances
from iceflow_server.engine import Position, parse_step, play
from iceflow_server.engine.steps import End
from iceflow_server.table.game import Game, after

_TURNING_POINTS = 3
_LEAST_SWING = 0.12


def standings(position: Position, steps: Sequence[str], step_count: int) -> list[Standing]:
    """Replay steps that follow the first `step_count`, and judge the start of each turn."""
    found = []
    for number, text in enumerate(steps, step_count + 1):
        before, position = position, play(position, step := parse_step(text))
        set_up = before.in_setup and not position.in_setup
        if set_up or isinstance(step, End) or position.winner is not None:
            seat = None if set_up else before.turn.seat
            found.append(
                Standing(number, tuple(round(each, 3) for each in chances(position)), seat)
            )
    return found


def turning_points(story: Sequence[Standing]) -> tuple[int, ...]:
    """Return the step counts after the turns that moved somebody's chances most."""
    swings = [
        (max(abs(new - old) for old, new in zip(before.chances, now.chances, strict=True)), now)
        for before, now in pairwise(story)
    ]
    greatest = sorted(swings, key=lambda swing: -swing[0])[:_TURNING_POINTS]
    return tuple(sorted(now.step_count for swing, now in greatest if swing >= _LEAST_SWING))


def advice(position: Position) -> tuple[PlayedStep, ...]:
    """Return what `hard` would do, up to the turn's end, a draw, or a rival's decision."""
    game, seat, random = Game.starting(position), position.seat, Random(0)
    steps: list[PlayedStep] = []
    while game.position.to_act == seat and not (steps and steps[-1].step == str(End())):
        game, played = after(game, LEVELS["hard"].choose(game.position, random))
        steps.append(played)
    return tuple(steps)
