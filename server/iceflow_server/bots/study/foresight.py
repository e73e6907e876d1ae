"""The evaluation behind the chances and the coach: a few turns, played out.

A quick planner plays every seat, and the estimate is taken after each turn. Each line of play has a
seed for its draws and whims, so the same question always gets the same answer.
"""

from collections.abc import Sequence
from random import Random

from attrs import evolve

from iceflow_server.bots.play.planner import KEEN_PLANNER
from iceflow_server.bots.study.estimate import at_a_glance
from iceflow_server.engine import CHANCE, End, Position, Step, legal_steps, play

_QUICK = evolve(KEEN_PLANNER, width=1, focus=2)
_LINES, _TURNS = range(2), 7


def chances(position: Position) -> list[float]:
    """Return each seat's chance at the start of a turn, given that somebody wins."""
    later = foreseen(position, _LINES, _TURNS - 1)
    pairs = zip(at_a_glance(position), later, strict=True)
    return [(now + _TURNS * ahead) / (1 + _TURNS) for now, ahead in pairs]


def foreseen(
    position: Position, seeds: range, turns: int, steps: Sequence[Step] = ()
) -> list[float]:
    """Return each seat's chance, on average after this turn and after each of so many more.

    The deciding seat begins with `steps`, which hold up to a draw or a rival's decision.
    """
    seen = []
    for seed in seeds:
        now, random = position, Random(seed)
        for turn in range(turns + 1):
            now = _turn_ended(now, random, () if turn else steps)
            seen.append(at_a_glance(now))
    return [sum(column) / len(seen) for column in zip(*seen, strict=True)]


def _turn_ended(position: Position, random: Random, planned: Sequence[Step]) -> Position:
    steps, planner = list(planned), position.seat
    while position.winner is None:
        if position.to_act == CHANCE:
            steps = [random.choice(legal_steps(position))]
        elif not steps or position.seat != planner:
            planner = position.seat
            steps = list(_QUICK.search(position, random).plans(position)[0].steps)
        position = play(position, step := steps.pop(0))
        if isinstance(step, End):
            break
    return position
