"""The ways in which a seat could go on, as far as it alone decides, from the best."""

from collections.abc import Sequence
from random import Random

from attrs import evolve, frozen

from iceflow_server.bots.play.planner import KEEN_PLANNER
from iceflow_server.bots.play.turns import Plan, TurnSearch
from iceflow_server.engine import (
    Acting,
    End,
    Move,
    Place,
    Placing,
    Position,
    Step,
    every_step,
    legal_steps,
    play,
)

# Wider than any bot, since the second and third best ideas are wanted too.
_PLANNER = evolve(KEEN_PLANNER, width=7, rivalry=0.5)
_SITES_TRIED = 10
_SITES_FOLLOWED_UP = 4


@frozen
class Line:
    """Steps up to the turn's end, a draw, or another seat's decision."""

    worth: float
    """To the bots' judgement, in turns."""
    steps: tuple[Step, ...]
    positions: tuple[Position, ...]
    """Before each step, and after the last."""

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def end(self) -> Position:
        return self.positions[-1]


def lines_from(position: Position, random: Random) -> list[Line]:
    search = _PLANNER.search(position, random)
    if isinstance(position.phase, Placing):
        plans = _placings(search, position)
    elif isinstance(position.phase, Acting):
        plans = _turns(search, position)
    else:
        # There are few stations, and few answers to a bear: each gets a hearing.
        steps = every_step(position)
        plans = evolve(search, width=len(steps)).plans(position, steps)
    return [_line(position, plan) for plan in plans]


def _turns(search: TurnSearch, position: Position) -> list[Plan]:
    steps = every_step(position)
    plans = _PLANNER.plans(search, position, steps)
    # Walking up to a bear looks poor until the bear is on its way, so it is heard apart.
    cells = position.board.cells
    hunts: list[Step] = [
        step
        for step in steps
        if isinstance(step, Move) and position.items[cells[step.path[-1]]].bear
    ]
    return _ranked(plans + search.plans(position, hunts)) if hunts else plans


def _placings(search: TurnSearch, position: Position) -> list[Plan]:
    """Hold the floe in the best way on each of some hexes, and go on with the turn from there."""
    ways: dict[str, list[Step]] = {}
    for step in legal_steps(position):
        assert isinstance(step, Place)
        ways.setdefault(step.at, []).append(step)
    sites = search.random.sample(list(ways), min(len(ways), _SITES_TRIED))
    placings = _ranked([search.plans(position, ways[site])[0] for site in sites])
    if position.in_setup or position.turn.explorer_done:
        return placings
    return _ranked(
        [
            rest._replace(steps=placing.steps + rest.steps)
            for placing in placings[:_SITES_FOLLOWED_UP]
            for rest in search.plans(placing.end)
        ]
    )


def _line(start: Position, plan: Plan) -> Line:
    """A plan guesses at draws and at rivals' answers, and a line stops short of both."""
    seat, steps, positions = start.seat, list[Step](), [start]
    for step in plan.steps:
        if positions[-1].to_act != seat:
            break
        steps.append(step)
        positions.append(play(positions[-1], step))
    if _only_the_end_is_left(positions[-1], steps, seat):
        steps.append(End())
        positions.append(play(positions[-1], End()))
    return Line(plan.worth, tuple(steps), tuple(positions))


def _only_the_end_is_left(position: Position, steps: Sequence[Step], seat: int) -> bool:
    acting = isinstance(position.phase, Acting) and position.turn.seat == seat
    return acting and position.turn.floe_done and End() not in steps


def _ranked(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.worth)
