"""What each goal means, and the exhaustive search for a turn that reaches it."""

from collections.abc import Iterator
from typing import Literal, get_args

from attrs import define, field

from iceflow_server.engine import (
    CHANCE,
    EXPLORERS,
    Divert,
    Drift,
    Encounter,
    End,
    IllegalStepError,
    Move,
    Position,
    Rotate,
    Station,
    Step,
    legal_steps,
    play,
    reach,
)

Goal = Literal["win", "home", "stop"]
"""`win`: win the game in this turn. `home`: bring one more explorer to a camp in this turn.
`stop`: end this turn so that the next seat has no turn without a draw that wins, whatever anybody
chooses about bears; or win first."""
GOALS: tuple[Goal, ...] = get_args(Goal)
Status = Literal["unfinished", "solved", "failed"]
Steps = tuple[Step, ...]


class TooMuchWorkError(Exception):
    """A search has used up its budget."""


@define
class Search:
    """For the seat that decides at `start`. A rival whom a bear is driven at answers its best."""

    goal: Goal
    start: Position
    budget: int | None = None
    """How many more positions may be looked at."""
    _threats: dict[object, Steps | None] = field(init=False, factory=dict)
    _last_threat: Steps = field(init=False, default=())

    def status(self, position: Position) -> Status:
        """Judge a position that play has come to from `start`."""
        seat = self.start.seat
        if position.winner == seat:
            return "solved"
        if self.goal == "home" and at_home(position, seat) > at_home(self.start, seat):
            return "solved"
        if position.winner is not None or position.to_act == CHANCE:
            return "failed"
        if isinstance(position.phase, Encounter):
            return "unfinished"
        if self.goal != "stop":
            may_move = position.turn.seat == seat and not position.turn.explorer_done
            return "unfinished" if may_move else "failed"
        if position.turn.seat == seat:
            return "unfinished"
        return "failed" if self.threat(position) else "solved"

    def solution(self, position: Position) -> Steps | None:
        """Return steps that reach the goal however rivals answer, if there are any."""
        return next(self.solutions(position), None)

    def solutions(self, position: Position) -> Iterator[Steps]:
        """Yield each way to the goal that wastes nothing, with one answer for each rival."""
        if (status := self.status(position)) != "unfinished":
            if status == "solved":
                yield ()
        elif position.seat == self.start.seat:
            for step, after in self._sequels(position, self.goal):
                yield from ((step, *rest) for rest in self.solutions(after))
        else:
            answer = self.answer(position)
            yield from ((answer, *rest) for rest in self.solutions(play(position, answer)))

    def answer(self, position: Position) -> Step:
        """Return a rival's step at a bear: one that denies the goal, if any does."""
        answers = sorted(self._sequels(position, self.goal), key=lambda each: str(each[0]))
        answers.sort(key=lambda each: each[1].winner != position.seat)
        denials = (step for step, after in answers if self.solution(after) is None)
        return next(denials, answers[0][0])

    def threat(self, position: Position) -> Steps | None:
        """Return steps with no draw by which the seat whose turn begins wins, if anybody helps."""
        bears = tuple([items.bear for items in position.items])
        key = (position.ice, position.explorers, position.rucksacks, position.turn, bears)
        if key not in self._threats:
            # Most turns do nothing about a threat, so the last one found is tried first.
            found = self._last_threat if _wins(position, self._last_threat) else None
            found = found or self._any_win(position, position.turn.seat)
            self._threats[key], self._last_threat = found, found or self._last_threat
        return self._threats[key]

    def _any_win(self, position: Position, seat: int) -> Steps | None:
        if position.winner is not None:
            return () if position.winner == seat else None
        facing_bear = isinstance(position.phase, Encounter)
        if not facing_bear and (position.turn.seat != seat or not may_win(position)):
            return None
        for step, after in self._sequels(position, "win"):
            if (rest := self._any_win(after, seat)) is not None:
                return (step, *rest)
        return None

    def _sequels(self, position: Position, goal: Goal) -> Iterator[tuple[Step, Position]]:
        """Leave out draws, and taking and fishing, which get nobody home and stop nobody."""
        others = legal_steps(position)
        steps: list[Step] = [End()] if goal == "stop" and End() in others else []
        steps += _moves(position, goal)
        steps += (step for step in others if isinstance(step, Drift | Rotate | Divert | Station))
        for step in steps:
            if self.budget is not None:
                self.budget -= 1
                if self.budget < 0:
                    raise TooMuchWorkError
            yield step, play(position, step)


def at_home(position: Position, seat: int) -> int:
    return sum(map(position.in_camp, position.explorers[seat]))


def may_win(position: Position) -> bool:
    """Rule out at a glance most of the turns that cannot win.

    Several explorers get home in one turn only if the mover stops on two bears, for which it needs
    two fish, drives one at the others so that they flee, and flees from the second.
    """
    if isinstance(position.phase, Encounter):
        return True
    seat = position.turn.seat
    if position.turn.explorer_done:
        return False
    return at_home(position, seat) == EXPLORERS - 1 or (
        position.rucksacks[seat].fish >= 2 and any(items.bear >= 2 for items in position.items)
    )


def _moves(position: Position, goal: Goal) -> list[Move]:
    """Return the moves that could serve a goal, from the cheapest."""
    moves = [route.move for route in sorted(reach(position), key=lambda each: each.cost.total)]
    if goal == "stop" or isinstance(position.phase, Encounter):
        return moves
    # One explorer that could flee from a bear to a camp could have walked there for as little.
    several = goal == "win" and at_home(position, position.seat) < EXPLORERS - 1
    stops = ((move, position.board.cells[move.path[-1]]) for move in moves)
    return [
        move
        for move, stop in stops
        if (position.items[stop].bear >= 2 if several else position.in_camp(stop))
    ]


def _wins(position: Position, line: Steps) -> bool:
    seat = position.turn.seat
    try:
        for step in line:
            position = play(position, step)
    except IllegalStepError:
        return False
    return position.winner == seat
