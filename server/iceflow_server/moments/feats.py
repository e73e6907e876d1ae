"""Everybody leaves with something: one award for each seat, true of its own steps."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from attrs import frozen

from iceflow_protocol.show import Award
from iceflow_server.engine import (
    Divert,
    Drift,
    Encounter,
    Fish,
    Move,
    Place,
    Position,
    Rotate,
    Step,
    Take,
    drift_course,
    parse_step,
    play,
    price_of_legal,
)
from iceflow_server.puzzles import at_home

_CHARM = {
    "tamer": 12,
    "rider": 10,
    "swimmer": 10,
    "pioneer": 10,
    "escaper": 9,
    "strider": 8,
    "angler": 8,
    "climber": 7,
    "collector": 4,
    "builder": 3,
    "walker": 2,
    "pilot": 1,
}
"""How good each feat is to be known for. A slip or a misfortune is no feat."""
_LONGEST = ("rider", "strider")
"""These count the hexes of one step, from two up. The others add up over the game."""
_OUTDOING = 20
"""What an award gains for a count that nobody else has reached."""
_IN_LINE = ("first", "second", "third", "fourth")
"""For a game that ended before a seat had a feat to its name: its place in the order of play."""


@frozen
class Tally:
    """Each seat's feats so far. `opener` is the seat whose turn it was when the tally began."""

    position: Position
    opener: int
    feats: tuple[Counter[str], ...]

    @classmethod
    def of(cls, position: Position) -> "Tally":
        return cls(position, position.turn.seat, tuple(Counter() for _ in position.explorers))


def tallied(tally: Tally, steps: Iterable[str]) -> Tally:
    position, feats = tally.position, tuple(each.copy() for each in tally.feats)
    for step in map(parse_step, steps):
        before, position = position, play(position, step)
        # A quick start deals the setup, so nobody has the credit for it.
        if before.in_setup:
            continue
        own = feats[before.seat]
        for kind, count in _feats(before, step):
            if kind not in _LONGEST:
                own[kind] += count
            elif count > 1:
                own[kind] = max(own[kind], count)
        if _first_in_camp(before, position):
            own["pioneer"] = 1
    return Tally(position, tally.opener, feats)


def awards(tally: Tally) -> tuple[Award, ...]:
    """Give each seat an award of a kind of its own, so that together they are worth the most."""
    seats = range(len(tally.feats))
    # Its rivals can take all but one of so many.
    shortlists = [
        sorted(_earned(tally, seat), key=lambda each: -each[0])[: len(seats)] for seat in seats
    ]
    fair = (
        picks
        for picks in product(*shortlists)
        if len({award.kind for _, award in picks}) == len(seats)
    )
    best = max(fair, key=lambda picks: sum(worth for worth, _ in picks))
    return tuple(award for _, award in best)


def _feats(position: Position, step: Step) -> Iterator[tuple[str, int]]:
    board = position.board
    match step:
        case Move(path):
            cells = [board.cells[name] for name in path]
            yield "escaper", int(isinstance(position.phase, Encounter))
            yield "swimmer", sum(position.water >> cell & 1 for cell in cells)
            yield "climber", price_of_legal(position, cells).cost.rope
            yield "strider", len(path) - 1
            yield "walker", len(path) - 1
        case Drift(at, side):
            yield "pilot", 1
            if (start := board.cells[at]) in position.explorers[position.seat]:
                yield "rider", len(drift_course(position, start, side).cells)
        case Rotate():
            yield "pilot", 1
        case Divert():
            yield "tamer", 1
        case Fish():
            yield "angler", 1
        case Take():
            yield "collector", 1
        case Place():
            yield "builder", 1
        case _:
            pass


def _first_in_camp(before: Position, after: Position) -> bool:
    """A head start is no arrival, and takes the honour from nobody."""
    arrived = at_home(after, before.seat) > at_home(before, before.seat)
    starts = enumerate(before.variant.head_starts)
    return arrived and all(at_home(before, seat) <= count for seat, count in starts)


def _earned(tally: Tally, seat: int) -> Iterator[tuple[float, Award]]:
    """Yield each award that would be true of a seat, with its worth."""
    feats = tally.feats
    for kind, count in (+feats[seat]).items():
        rivals = max(each[kind] for other, each in enumerate(feats) if other != seat)
        most = count > rivals
        worth = _CHARM[kind] * count / max(count, rivals) + min(count, 4) + _OUTDOING * most
        yield worth, Award(kind, count, most)
    yield -1000, Award(_IN_LINE[(seat - tally.opener) % len(feats)])
