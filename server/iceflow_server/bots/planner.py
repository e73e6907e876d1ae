"""A bot that plans the rest of its own turn, and takes no notice of its rivals."""

from random import Random

from attrs import evolve, frozen

from iceflow_server.bots.judgement import Judge
from iceflow_server.engine import CHANCE, Position, Step, every_step, play
from iceflow_server.engine.position import Acting, Encounter
from iceflow_server.engine.steps import End, FloeAction, Place, Rotate

# A new floe brings items and, in time, a way across, neither of which a score can see yet.
_NEW_FLOE = 0.2
_PLACEMENTS_TRIED = 48
# With an empty rucksack, the way home may start with a detour. Varying how much of one is worth
# it keeps a stranded bot from finding the same dead end every turn.
_MOST_HUNGER = 2.0
# Two bots can turn one floe back and forth for ever, unless one now and then tires of rotating.
_RESTLESS_SHARE = 0.2
_RESTLESSNESS = 2.0


@frozen
class Planner:
    width: int
    """How many floe actions, and how many other steps, are followed up at each decision."""
    whim: float
    """How much a plan may be overrated by chance. Any at all keeps a bot out of ruts."""

    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        steps = among or every_step(position)
        if isinstance(steps[0], Place) and len(steps) > _PLACEMENTS_TRIED:
            steps = random.sample(steps, _PLACEMENTS_TRIED)
        seat = position.seat
        hunger = 0 if position.rucksacks[seat].total else random.uniform(0, _MOST_HUNGER)
        restless = random.random() < _RESTLESS_SHARE
        return _Search(self, seat, Judge(seat, hunger), random, restless).best(position, steps)[1]


@frozen
class _Outcome:
    step: Step
    position: Position
    score: float
    bonus: float


@frozen
class _Search:
    planner: Planner
    seat: int
    judge: Judge
    random: Random
    restless: bool

    def best(self, position: Position, steps: list[Step]) -> tuple[float, Step]:
        outcomes = sorted((self._outcome(position, step) for step in steps), key=lambda o: -o.score)
        # Both halves of the turn get a hearing, since their order matters.
        floe_actions = [each for each in outcomes if isinstance(each.step, FloeAction)]
        others = [each for each in outcomes if not isinstance(each.step, FloeAction)]
        width = self.planner.width
        plans = [
            (self._followed(each), each.step) for each in floe_actions[:width] + others[:width]
        ]
        return max(plans, key=lambda plan: plan[0])

    def _outcome(self, position: Position, step: Step) -> _Outcome:
        after = play(position, step)
        bonus = self.random.random() * self.planner.whim
        if self.restless and isinstance(step, Rotate):
            bonus -= _RESTLESSNESS
        if after.to_act == CHANCE and not after.setup_floes:
            after = evolve(after, phase=Acting())
            bonus += _NEW_FLOE
        return _Outcome(step, after, self.judge.score(after) + bonus, bonus)

    def _followed(self, outcome: _Outcome) -> float:
        position = outcome.position
        goes_on = isinstance(position.phase, Acting | Encounter) and position.to_act == self.seat
        if not goes_on or isinstance(outcome.step, End | Place):
            return outcome.score
        return self.best(position, every_step(position))[0] + outcome.bonus
