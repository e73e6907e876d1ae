"""A bot that plans the rest of its own turn."""

from random import Random

from attrs import frozen

from iceflow_server.bots.judgement import Judge
from iceflow_server.bots.turns import TurnSearch
from iceflow_server.bots.weights import WEIGHTS, Weights
from iceflow_server.engine import Position, Step

# With an empty rucksack, the way home may start with a detour. Varying how much of one is worth
# it keeps a stranded bot from finding the same dead end every turn.
_MOST_HUNGER = 2.0
# Two bots can turn one floe back and forth for ever, unless one now and then tires of rotating.
_RESTLESS_SHARE = 0.2
_RESTLESSNESS = 2.0


@frozen
class Planner:
    width: int
    whim: float
    rivalry: float = 0
    weights: Weights = WEIGHTS

    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        return self.search(position, random).plans(position, among)[0].steps[0]

    def search(self, position: Position, random: Random) -> TurnSearch:
        seat = position.seat
        hunger = {} if position.rucksacks[seat].total else {seat: random.uniform(0, _MOST_HUNGER)}
        restlessness = _RESTLESSNESS * (random.random() < _RESTLESS_SHARE)
        # Once the bag is empty no new floe will end a stand-off, and somebody must step aside.
        wanderlust = 0 if position.bag else restlessness * random.random()
        judge = Judge(self.weights, hunger)
        return TurnSearch(
            judge, random, self.width, self.whim, self.rivalry, restlessness, wanderlust
        )
