"""The best ways to play out one turn."""

from operator import attrgetter
from random import Random
from typing import NamedTuple

from attrs import frozen

from iceflow_server.bots.play.focus import in_focus
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.engine import (
    Acting,
    Divert,
    DrawingFloe,
    Drift,
    Encounter,
    End,
    FloeAction,
    Move,
    Place,
    Position,
    Rotate,
    Step,
    bear_course,
    every_step,
    evolve,
    play,
    takes_and_fishing,
)

_SITES_TRIED = 16
_FLOE_ACTIONS_KEPT = 8
_STEERING = Drift, Rotate

_Kept = dict[str, list[Step]]
"""The drifts and rotations that were the best at the start of the turn, by their hexes."""


class Plan(NamedTuple):
    worth: float
    steps: tuple[Step, ...]
    end: Position
    bonus: float
    """The part of its worth that is for the steps, and not for where they lead."""


@frozen
class TurnSearch:
    judge: Judge
    random: Random
    width: int
    """How many floe actions, and how many other steps, are followed up at first."""
    whim: float = 0
    """How much a step may be overrated by chance. Any at all keeps a bot out of ruts."""
    rivalry: float = 0
    focus: int = 10
    """How many rotations are tried, and how many drifts."""
    mercy: float = 0
    """What it costs to drive a bear at a rival."""
    rotation_cost: float = 0
    wanderlust: float = 0
    """What any move at all is worth."""
    curiosity: float = 0
    """What a new floe is worth, over the usual."""
    sight: int | None = None
    """The most hexes of a move that is noticed."""
    onward: bool = False
    """Whether moves that turn back for nothing are left out, whatever the whim."""

    def plans(self, position: Position, steps: list[Step] | None = None) -> list[Plan]:
        """Return ways for the deciding seat to go on, from the best."""
        seat, steps = position.seat, steps or every_step(position)
        if isinstance(steps[0], Place):
            return self._placements(position, seat, steps)
        chart = self.judge.chart(position, seat)
        steps = in_focus(position, steps, chart, self.focus, self.rivalry > 0, self.random)
        tried = self._tried(position, seat, steps)
        if tried[0].end.winner == seat:
            return tried[:1]
        kept: _Kept = {}
        for plan in _floe_actions(tried)[:_FLOE_ACTIONS_KEPT]:
            if isinstance(step := plan.steps[0], _STEERING):
                kept.setdefault(step.at, []).append(step)
        return _ranked(self._followed_up(tried, seat, self.width, kept))

    def _followed_up(self, tried: list[Plan], seat: int, width: int, kept: _Kept) -> list[Plan]:
        # Both halves of the turn get a hearing, since their order matters.
        others = [plan for plan in tried if not isinstance(plan.steps[0], FloeAction)]
        plans = []
        for plan in _floe_actions(tried)[:width] + others[:width]:
            if not (steps := self._sequels(plan, seat, kept)):
                plans.append(plan)
                continue
            # The budgets count a position again when it is followed up.
            self.judge.positions += 1
            later = self._followed_up(
                self._tried(plan.end, seat, steps), seat, (width + 1) // 2, kept
            )
            plans += [
                Plan(worth + plan.bonus, plan.steps + steps, end, plan.bonus + bonus)
                for worth, steps, end, bonus in later
            ]
        return plans

    def _sequels(self, plan: Plan, seat: int, kept: _Kept) -> list[Step]:
        position, turn = plan.end, plan.end.turn
        if position.to_act != seat or isinstance(plan.steps[0], End):
            return []
        if isinstance(position.phase, Encounter):
            return every_step(position)
        if not isinstance(position.phase, Acting) or turn.seat != seat:
            return []
        if turn.floe_done and turn.explorer_done and turn.may_take_at is None:
            return []
        if turn.may_take_at is not None and (takes := list(takes_and_fishing(position))):
            return [*takes]
        steps = every_step(position)
        # After a move, only floes that were worth moving before it, or that are now ridden.
        ridden = {position.board.names[cell] for cell in position.explorers[seat]}
        return [
            step
            for step in steps
            if not isinstance(step, _STEERING) or step.at in ridden or step in kept.get(step.at, ())
        ] or steps

    def _tried(self, position: Position, seat: int, steps: list[Step]) -> list[Plan]:
        steps, ends, bonuses = self._noticed(position, steps), [], []
        for step in steps:
            after, bonus = play(position, step), self.random.random() * self.whim
            if isinstance(step, Rotate):
                bonus -= self.rotation_cost
            elif isinstance(step, Move):
                bonus += self.wanderlust
            elif isinstance(step, Divert) and lands_on_a_rival(position, step):
                bonus -= self.mercy
            if isinstance(after.phase, DrawingFloe) and not after.in_setup:
                after = evolve(after, phase=Acting())
                bonus += self.judge.weights.new_floe + self.curiosity
            while isinstance(after.phase, Encounter) and self.rivalry and after.seat != seat:
                after = self._answered(after)
            ends.append(after)
            bonuses.append(bonus)
        worths = self.judge.advantages(ends, seat, self.rivalry)
        return _ranked(
            [
                Plan(worth + bonus, (step,), end, bonus)
                for worth, bonus, step, end in zip(worths, bonuses, steps, ends, strict=True)
            ]
        )

    def _noticed(self, position: Position, steps: list[Step]) -> list[Step]:
        if self.sight is None and not self.onward:
            return steps
        noticed = [s for s in steps if not isinstance(s, Move) or self._notices(position, s)]
        return noticed or steps

    def _notices(self, position: Position, move: Move) -> bool:
        if self.sight is not None and len(move.path) > self.sight + 1:
            return False
        return not (self.onward and turns_back_for_nothing(position, move, self.judge))

    def _answered(self, position: Position) -> Position:
        """Let a rival deal with a bear, in the way that suits it best."""
        outcomes = [play(position, step) for step in every_step(position)]
        worths = self.judge.advantages(outcomes, position.seat, 0)
        return outcomes[worths.index(max(worths))]

    def _placements(self, position: Position, seat: int, steps: list[Step]) -> list[Plan]:
        """Pick the hex first, with the floe held any way, and then how to hold it."""
        ways: dict[str, list[Step]] = {}
        for step in steps:
            assert isinstance(step, Place)
            ways.setdefault(step.at, []).append(step)
        sites = self.random.sample(list(ways), min(len(ways), _SITES_TRIED))
        best = self._tried(position, seat, [self.random.choice(ways[site]) for site in sites])[0]
        (first,) = best.steps
        assert isinstance(first, Place)
        return self._tried(position, seat, ways[first.at])


def distinct(plans: list[Plan], margin: float) -> list[Plan]:
    """Keep the plans within a margin of the first, but none that does as a better one does."""
    seen: dict[object, Plan] = {}
    for plan in plans:
        if plan.worth > plans[0].worth - margin:
            end = plan.end
            seen.setdefault((end.ice.mask, end.ice.jagged, end.explorers, end.rucksacks), plan)
    return list(seen.values())


def _floe_actions(plans: list[Plan]) -> list[Plan]:
    return [plan for plan in plans if isinstance(plan.steps[0], FloeAction)]


def _ranked(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=attrgetter("worth"), reverse=True)


def turns_back_for_nothing(position: Position, move: Move, judge: Judge) -> bool:
    """Tell if a move goes east, but not to flee, for an item, or for a shorter way on the ice."""
    board, seat = position.board, position.seat
    origin, stop = board.cells[move.path[0]], board.cells[move.path[-1]]
    fleeing = isinstance(position.phase, Encounter)
    if fleeing or board.grid.locate(stop)[0] <= board.grid.locate(origin)[0]:
        return False
    lying = position.items[stop]
    if (lying.rope or lying.fish) and not position.rucksacks[seat].total:
        return False
    if board.stations >> stop & 1:
        return True
    after = play(position, move)
    return sum(judge.ways_home(after, seat)) >= sum(judge.ways_home(position, seat))


def lands_on_a_rival(position: Position, step: Divert) -> bool:
    assert isinstance(position.phase, Encounter)
    course = bear_course(position, position.phase.at, step.side)
    rivals = (team for seat, team in enumerate(position.explorers) if seat != position.seat)
    return not course.leaves and any(course.cells[-1] in team for team in rivals)
