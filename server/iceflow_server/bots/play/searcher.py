"""A bot that tries its best plans against its rivals' answers, and then its own next turn."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from attrs import evolve, frozen

from iceflow_server.bots.play.planner import Planner
from iceflow_server.bots.play.turns import Plan, TurnSearch, distinct
from iceflow_server.engine import (
    CHANCE,
    Draw,
    Encounter,
    End,
    Place,
    Placing,
    Position,
    Recycle,
    Step,
    Take,
    every_step,
    legal_steps,
    play,
)

_ANSWER_WIDTH = 2
_ANSWER_FOCUS = 5
_DRAWS_SAMPLED = 2
_FINAL_MARGIN = 2.5
_FINAL_FORESIGHT = 0.7
# A win is worth more than any score, but not so much that one lucky draw outweighs all else.
_DECISIVE = 30.0


class _Judged(NamedTuple):
    worth: float
    later: float
    plan: Plan


@frozen
class Searcher:
    planner: Planner
    budget: int
    """Positions for the first decision of a turn. A later one gets a quarter."""
    foresight: float = 0.6
    """How much the look ahead counts, against how a plan looks at once."""
    hopeless: float = 2.5
    """A plan that looks this much worse than the best is not worth the time."""
    finalists: int = 1
    """So many of the best plans are then played out again, and a round further."""

    def within(self, budget: int, finalists: int) -> "Searcher":
        """Return the same bot, with no more than so much to spend."""
        finalists = max(min(self.finalists, finalists), 1)
        return evolve(self, budget=min(self.budget, budget), finalists=finalists)

    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        search = self.planner.search(position, random)
        plans = self.planner.plans(search, position, among or every_step(position))
        plans = distinct(plans, self.hopeless)
        turn = position.turn
        spent = position.in_setup or isinstance(plans[0].steps[0], Place | Take)
        if spent or plans[0].end.winner is not None or len({plan.steps[0] for plan in plans}) == 1:
            return plans[0].steps[0]
        begun = turn.floe_done or turn.explorer_done
        budget = self.budget // (4 if begun else 1)
        ahead = evolve(search, width=_ANSWER_WIDTH, focus=_ANSWER_FOCUS)
        judged = []
        for plan in plans:
            draws = any(isinstance(step, Draw | Recycle) for step in plan.steps)
            later = fmean(
                _look_ahead(ahead, position, plan) for _ in range(_DRAWS_SAMPLED if draws else 1)
            )
            worth = self.foresight * later + (1 - self.foresight) * plan.worth
            judged.append(_Judged(worth, later, plan))
            if search.judge.positions > budget:
                break
        judged = sorted(judged, key=lambda each: -each.worth)[: self.finalists]
        judged = [each for each in judged if each.worth >= judged[0].worth - _FINAL_MARGIN]
        if len({each.plan.steps[0] for each in judged}) > 1:
            judged = [_heard_again(ahead, position, each, 1 if begun else 2) for each in judged]
        return max(judged, key=lambda each: each.worth).plan.steps[0]


def has_much_to_decide(position: Position) -> bool:
    """Tell, with no search, whether a `Searcher` is likely to look ahead from a position."""
    if position.in_setup or isinstance(position.phase, Placing):
        return False
    turn = position.turn
    return isinstance(position.phase, Encounter) or not (turn.floe_done and turn.explorer_done)


def _heard_again(search: TurnSearch, position: Position, judged: _Judged, times: int) -> _Judged:
    plan = judged.plan
    further = (_look_ahead(search, position, plan, rounds=2) for _ in range(times))
    later = sum(further, judged.later) / (times + 1)
    return _Judged(_FINAL_FORESIGHT * later + (1 - _FINAL_FORESIGHT) * plan.worth, later, plan)


def _look_ahead(search: TurnSearch, position: Position, plan: Plan, rounds: int = 1) -> float:
    """Play a plan, with chance and every rival's answer, until the seat has had so many turns."""
    seat, steps = position.seat, list(plan.steps)
    turns = ((seat - position.turn.seat) % position.players or position.players) + 1
    turns += (rounds - 1) * position.players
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
