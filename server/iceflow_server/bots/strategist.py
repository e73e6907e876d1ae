"""A bot that plays its best plans out, and gives the better half another hearing each time."""

from random import Random

from attrs import frozen

from iceflow_server.bots.foresight import foreseen
from iceflow_server.bots.planner import Planner
from iceflow_server.bots.turns import Plan, distinct
from iceflow_server.engine import Position, Step, every_step
from iceflow_server.engine.steps import Place, Take

# A plan that looks this much worse than the best is not worth the time.
_HOPELESS = 4
# How a plan looks at once steadies a few lines of play, and decides in a game that is all but over.
_CHANCE_FOR_WORTH = 0.01


@frozen
class Strategist:
    planner: Planner
    plans: int
    """How many are played out for the first decision of a turn. A later one gets half."""

    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        steps, turn = among or every_step(position), position.turn
        if len(steps) == 1:
            return steps[0]
        plans = self.planner.plans(self.planner.search(position, random), position, steps)
        plans = distinct(plans, _HOPELESS)[
            : self.plans // (1 + (turn.floe_done or turn.explorer_done))
        ]
        spent = position.in_setup or isinstance(plans[0].steps[0], Place | Take)
        if spent or plans[0].end.winner is not None:
            return plans[0].steps[0]
        return _best(position, plans, random.randrange(1 << 30))


def _best(position: Position, plans: list[Plan], seed: int) -> Step:
    totals = [(0.0, plan) for plan in plans]
    seat, turns, played, lines = position.seat, position.players + 1, 0, 1
    while len({plan.steps[0] for _, plan in totals}) > 1:
        seeds = range(seed + played, seed + played + lines)
        totals = [
            (total + lines * foreseen(position, seeds, turns, plan.steps)[seat], plan)
            for total, plan in totals
        ]
        played, lines = played + lines, lines + 1
        totals.sort(key=lambda each: -(each[0] / played + _CHANCE_FOR_WORTH * each[1].worth))
        del totals[(len(totals) + 1) // 2 :]
    return totals[0][1].steps[0]
