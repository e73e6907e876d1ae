"""A bot that tries its best plans against its rivals' answers, and then its own next turn."""

from random import Random
from statistics import fmean

from attrs import evolve, frozen

from iceflow_server.bots.planner import Planner
from iceflow_server.bots.turns import Plan, TurnSearch, distinct
from iceflow_server.engine import CHANCE, Position, Step, every_step, legal_steps, play
from iceflow_server.engine.steps import Draw, End, Place, Recycle, Take

_ANSWER_WIDTH = 2
_ANSWER_FOCUS = 5
_DRAWS_SAMPLED = 2
# A plan that looks this much worse than the best is not worth the time.
_HOPELESS = 2.5
# A win is worth more than any score, but not so much that one lucky draw outweighs all else.
_DECISIVE = 30.0


@frozen
class Searcher:
    planner: Planner
    budget: int
    """Positions for the first decision of a turn. A later one gets a quarter."""
    foresight: float = 0.6
    """How much the look ahead counts, against how a plan looks at once."""

    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        search = self.planner.search(position, random)
        plans = self.planner.plans(search, position, among or every_step(position))
        plans = distinct(plans, _HOPELESS)
        turn = position.turn
        spent = position.in_setup or isinstance(plans[0].steps[0], Place | Take)
        if spent or plans[0].end.winner is not None or len({plan.steps[0] for plan in plans}) == 1:
            return plans[0].steps[0]
        budget = self.budget // (4 if turn.floe_done or turn.explorer_done else 1)
        ahead = evolve(search, width=_ANSWER_WIDTH, focus=_ANSWER_FOCUS)
        judged = []
        for plan in plans:
            draws = any(isinstance(step, Draw | Recycle) for step in plan.steps)
            later = fmean(
                _look_ahead(ahead, position, plan) for _ in range(_DRAWS_SAMPLED if draws else 1)
            )
            judged.append(
                (self.foresight * later + (1 - self.foresight) * plan.worth, plan.steps[0])
            )
            if search.judge.positions > budget:
                break
        return max(judged, key=lambda each: each[0])[1]


def _look_ahead(search: TurnSearch, position: Position, plan: Plan) -> float:
    """Play a plan, with chance and every rival's answer, up to the end of the seat's next turn."""
    seat, steps = position.seat, list(plan.steps)
    turns = ((seat - position.turn.seat) % position.players or position.players) + 1
    planner = seat
    while turns and position.winner is None:
        if position.to_act == CHANCE:
            steps = [search.random.choice(legal_steps(position))]
        elif not steps or position.seat != planner:
            planner, steps = position.seat, list(search.plans(position)[0].steps)
        turns -= isinstance(steps[0], End)
        position = play(position, steps.pop(0))
    if position.winner is not None:
        return (_DECISIVE + turns) * (1 if position.winner == seat else -1)
    return search.judge.advantage(position, seat, search.rivalry)
