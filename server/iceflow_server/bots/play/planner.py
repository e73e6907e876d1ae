"""A bot that plans the rest of its own turn."""

from random import Random

from attrs import evolve, frozen

from iceflow_server.bots.play.judgement import Judge
from iceflow_server.bots.play.turns import Plan, TurnSearch
from iceflow_server.bots.play.weights import KEEN, WEIGHTS, Weights
from iceflow_server.engine import Acting, Fish, Move, Position, Stationing, Step, Take, every_step

# With an empty rucksack, the way home may start with a detour. Varying how much of one is worth
# it keeps a stranded bot from finding the same dead end every turn.
_MOST_HUNGER = 2.0
# Until the ice is laid, one station is about as good as another.
_STATION_WHIM = 10.0
# Whatever setup lays out for everybody, the start player gets to first.
_LATER_SEATS_RIVALRY = 2.0
_CLEAR_LEAD = 3.0
_RESTLESS_ROTATION_COST = 3.0
_MOST_WANDERLUST = 2.0
_MOST_CURIOSITY = 1.5


@frozen
class Planner:
    width: int
    whim: float
    rivalry: float = 0
    """How much a rival's loss counts as the bot's gain."""
    weights: Weights = WEIGHTS
    focus: int = 10
    """How many rotations it tries, and how many drifts."""
    mercy: float = 0
    """What it would give up sooner than drive a bear at a rival."""
    patience: float = 0.5
    """The chance that it bears with a turn in which its explorers have nothing to do."""
    envy: float = 0
    """The share by which its rivalry grows when it is well behind, and shrinks when well ahead."""
    sight: int | None = None
    """The most hexes of a move that it notices."""
    onward: bool = False
    """Whether it never turns back for nothing, as a bot of great whims otherwise would."""
    flighty: bool = True
    """Whether a turn that ends on bare ice may try its patience too, though an explorer moves."""

    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        steps = among or every_step(position)
        if len(steps) == 1:
            return steps[0]
        return self.plans(self.search(position, random), position, steps)[0].steps[0]

    def search(self, position: Position, random: Random) -> TurnSearch:
        seat = position.seat
        hunger = {} if position.rucksacks[seat].total else {seat: random.uniform(0, _MOST_HUNGER)}
        judge = Judge(self.weights, hunger)
        whim = _STATION_WHIM if isinstance(position.phase, Stationing) else self.whim
        rivalry = self._rivalry_in(position, judge)
        return TurnSearch(
            judge,
            random,
            self.width,
            whim,
            rivalry,
            self.focus,
            self.mercy,
            sight=self.sight,
            onward=self.onward,
        )

    def plans(self, search: TurnSearch, position: Position, steps: list[Step]) -> list[Plan]:
        """Return ways to go on, from the best, unless it is time to break a stand-off."""
        plans = search.plans(position, steps)
        idle = isinstance(position.phase, Acting) and self._idles(position, plans[0])
        if idle and search.random.random() >= self.patience:
            return _restless(search, position).plans(position, steps)
        return plans

    def _idles(self, position: Position, plan: Plan) -> bool:
        if self.flighty:
            return not plan.end.turn.explorer_done
        acts = any(isinstance(step, Move | Take | Fish) for step in plan.steps)
        return not (acts or position.turn.explorer_done)

    def _rivalry_in(self, position: Position, judge: Judge) -> float:
        if position.in_setup:
            return self.rivalry * (_LATER_SEATS_RIVALRY if position.seat else 1)
        if not self.envy:
            return self.rivalry
        lead = judge.advantage(position, position.seat, rivalry=1) / _CLEAR_LEAD
        return self.rivalry * (1 - self.envy * max(-1, min(lead, 1)))


KEEN_PLANNER = Planner(2, 0.05, rivalry=0.85, weights=KEEN, focus=5, patience=0.7, flighty=False)


def _restless(search: TurnSearch, position: Position) -> TurnSearch:
    """Two bots can turn one floe back and forth for ever, but a drift or a draw is not undone."""
    random = search.random
    return evolve(
        search,
        judge=search.judge.desperate(),
        rivalry=0,
        rotation_cost=_RESTLESS_ROTATION_COST,
        curiosity=_MOST_CURIOSITY * random.random(),
        # Once the bag is empty no new floe will end a stand-off, and somebody must step aside.
        wanderlust=_MOST_WANDERLUST * random.random() ** (4 if position.bag else 1),
    )
