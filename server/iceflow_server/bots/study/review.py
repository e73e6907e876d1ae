"""Regret: what a turn was worth against the best from the same position. Luck is counted apart.

The hint is too slow to ask at every turn, so a quick look first picks the turns that it is asked
about. Each function here is one short job for a worker.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from math import ceil
from random import Random

from attrs import evolve, frozen

from iceflow_protocol.study import Luck
from iceflow_protocol.view import Slip
from iceflow_server.bots.play.planner import KEEN_PLANNER
from iceflow_server.bots.study import coach
from iceflow_server.bots.study.foresight import chances, foreseen
from iceflow_server.engine import DrawingFloe, End, Placing, Position, Step, parse_step, play

_MOST_LEGS = 100
_SUSPECTS = 3
_LEAST_SUSPICION = 0.04
LEAST_REGRET = 8
"""In points of a seat's chances."""
# The lines that are judged by are not those that raised the suspicion, which may have been a fluke.
_GLANCE, _STUDY, _DRAWS = range(2), range(2, 10), range(8)
_GLANCE_TURNS, _STUDY_TURNS = 1, 3


@frozen
class Leg:
    """A seat's steps in its own turn, up to the end, a draw or a rival's decision."""

    step_count: int
    turn: int
    start: Position
    steps: tuple[Step, ...]


@frozen
class Drawing:
    before: Position
    after: Position


def legs_and_drawings(
    position: Position, steps: Sequence[str], seat: int, own: range
) -> tuple[list[Leg], list[Drawing]]:
    """Replay a game, for a seat's legs and everybody's draws within the step counts `own`."""
    legs: list[Leg] = []
    drawings: list[Drawing] = []
    turn, leg, drawing = 1, None, None
    for count, step in enumerate(map(parse_step, steps)):
        counts = count in own and not position.in_setup
        after = play(position, step)
        if counts and position.to_act == seat == position.turn.seat:
            leg = leg or Leg(count, turn, position, ())
            leg = evolve(leg, steps=(*leg.steps, step))
            if isinstance(step, End) or after.to_act != seat:
                legs += [leg] * (after.winner != seat and leg.steps != (End(),))
                leg = None
        elif counts and isinstance(position.phase, DrawingFloe):
            drawing = position
        if drawing and isinstance(after.phase, Placing):
            drawings.append(Drawing(drawing, after))
            drawing = None
        position, turn = after, turn + isinstance(step, End)
    return legs[-_MOST_LEGS:], drawings[-_MOST_LEGS:]


def suspicion(leg: Leg) -> float:
    """Return by how much a quick plan seems to beat a leg."""
    plan = KEEN_PLANNER.search(leg.start, Random(0)).plans(leg.start)[0].steps
    other, played = (
        foreseen(leg.start, _GLANCE, _GLANCE_TURNS, steps)[leg.start.seat]
        for steps in (plan, leg.steps)
    )
    return other - played


def suspicions(legs: Sequence[Leg]) -> list[float]:
    return [suspicion(leg) for leg in legs]


def suspects(legs: Sequence[Leg], suspicions: Sequence[float]) -> list[Leg]:
    ranked = sorted(zip(suspicions, legs, strict=True), key=lambda each: -each[0])
    return [leg for amount, leg in ranked[:_SUSPECTS] if amount >= _LEAST_SUSPICION]


def slip(leg: Leg) -> Slip | None:
    """Return what a leg cost against the hint's, if that is enough to call it a mistake."""
    hinted = coach.advice(leg.start)
    if reduce(play, hinted, leg.start) == reduce(play, leg.steps, leg.start):
        return None
    best, played = (
        round(100 * foreseen(leg.start, _STUDY, _STUDY_TURNS, steps)[leg.start.seat])
        for steps in (hinted, leg.steps)
    )
    if best - played < LEAST_REGRET:
        return None
    return Slip(leg.step_count, leg.turn, best, played, ceil(leg.turn / leg.start.players))


def fortune(
    position: Position, steps: Sequence[str], seat: int, own: range, dealt: bool
) -> Luck | None:
    """Return a seat's luck in a game, if it played a turn. `dealt` is for a setup by chance."""
    legs, drawings = legs_and_drawings(position, steps, seat, own)
    if not legs:
        return None
    draws = round(100 * sum(luck(each, seat) for each in drawings))
    return Luck(draws, round(100 * deal(position, steps, seat)) if dealt else None)


def luck(drawing: Drawing, seat: int) -> float:
    """Return how much better for a seat what was drawn was than what might have been."""
    return foreseen(drawing.after, range(1), 0)[seat] - foreseen(drawing.before, _DRAWS, 0)[seat]


def deal(position: Position, steps: Sequence[str], seat: int) -> float:
    """Return by how much the setup left a seat's chances above an even share."""
    positions = accumulate(map(parse_step, steps), play, initial=position)
    dealt = next(each for each in positions if not each.in_setup)
    return chances(dealt)[seat] - 1 / position.players
