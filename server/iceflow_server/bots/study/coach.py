"""Hints: what the best bot would do, and why."""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from attrs import frozen

from iceflow_protocol.view import Choice, Merit, PlayedStep
from iceflow_server.bots.play.levels import BEST
from iceflow_server.bots.study.merits import merits
from iceflow_server.engine import End, Position, Step, parse_step, play
from iceflow_server.table import choices_of, narrated


@frozen
class Hint:
    steps: tuple[PlayedStep, ...]
    choices: tuple[Choice, ...]
    merits: tuple[Merit, ...]


def hint(position: Position) -> Hint:
    return explained(position, advice(position))


def advice(position: Position) -> tuple[Step, ...]:
    """Return the best bot's steps, up to the turn's end, a draw, or a rival's decision.

    Each depends on its position alone, so whoever asks again midway is told the rest of the same.
    """
    seat = position.seat
    steps: list[Step] = []
    while position.to_act == seat and End() not in steps:
        steps.append(BEST.choose(position, Random(0)))
        position = play(position, steps[-1])
    return tuple(steps)


def explained(position: Position, steps: Sequence[Step]) -> Hint:
    positions = list(accumulate(steps, play, initial=position))
    line = line_of(position, [str(step) for step in steps])
    return Hint(tuple(map(narrated, positions, steps)), line, merits(positions, line))


def line_of(position: Position, steps: Sequence[str]) -> tuple[Choice, ...]:
    """Return each of some steps as the choice that it was, where it came to be played."""
    positions = accumulate(map(parse_step, steps), play, initial=position)
    return tuple(
        next(choice for choice in choices_of(before) if choice.step == text)
        for text, before in zip(steps, positions, strict=False)
    )
