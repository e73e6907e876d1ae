"""Advice with its reasons: facts that are checked against the rules, for a client to word."""

from collections.abc import Iterator, Sequence
from itertools import islice

from attrs import evolve, frozen

from iceflow_protocol.view import Choice, Merit, PlayedStep
from iceflow_server.bots.analysis import advice
from iceflow_server.bots.judgement import Judge
from iceflow_server.bots.weights import WEIGHTS
from iceflow_server.engine import Position, legal_steps, parse_step, play, reach
from iceflow_server.engine.items import NOTHING, Items
from iceflow_server.engine.position import Acting, Encounter, Turn
from iceflow_server.engine.routes import Route
from iceflow_server.engine.steps import Drift, Rotate
from iceflow_server.engine.variant import EXPLORERS
from iceflow_server.table import choices_of

_MOST_MERITS = 2
# Less than this is within the rounding of the bots' measure of a way.
_NOTABLE_EFFORT = 3


@frozen
class Hint:
    steps: tuple[PlayedStep, ...]
    choices: tuple[Choice, ...]
    merits: tuple[Merit, ...]


def hint(position: Position) -> Hint:
    steps = advice(position)
    texts = [played.step for played in steps]
    return Hint(steps, line_of(position, texts), merits(position, texts))


def line_of(position: Position, steps: Sequence[str]) -> tuple[Choice, ...]:
    """Return each of some steps as the choice that it was, where it came to be played."""
    return tuple(
        next(choice for choice in choices_of(before) if choice.step == text)
        for before, text in zip(_positions(position, steps), steps, strict=False)
    )


def merits(position: Position, steps: Sequence[str]) -> tuple[Merit, ...]:
    """Return the weightiest things that some steps do for the deciding seat."""
    positions, line = _positions(position, steps), line_of(position, steps)
    if position.in_setup:
        return ()
    if positions[-1].winner == position.seat:
        return (Merit("wins"),)
    return tuple(islice(_merits(positions, line), _MOST_MERITS))


def _positions(position: Position, steps: Sequence[str]) -> list[Position]:
    positions = [position]
    for text in steps:
        positions.append(play(positions[-1], parse_step(text)))
    return positions


def _merits(positions: list[Position], line: Sequence[Choice]) -> Iterator[Merit]:
    start, end = positions[0], positions[-1]
    seat, judge = start.seat, Judge(WEIGHTS)
    rivals = [(seat + later) % start.players for later in range(1, start.players)]
    # What is drawn, or how a rival answers a bear, may yet undo anything.
    settled = isinstance(end.phase, Acting)

    def gain(whose: int) -> int:
        return sum(judge.ways_home(start, whose)) - sum(judge.ways_home(end, whose))

    barred = [r for r in rivals if settled and _way_in(start, r) and not _way_in(end, r)]
    for rival in barred:
        last = sum(map(start.in_camp, start.explorers[rival])) == EXPLORERS - 1
        yield Merit("stops_win" if last else "bars", seat=rival)
    moves = [choice for choice in line if choice.kind in ("move", "flee")]
    home = [move.to for move in moves if start.in_camp(start.board.cell(move.to or ""))]
    opened = list(_opened(positions, line))
    yield from opened
    yield from (Merit("home", to) for to in home)
    if isinstance(end.phase, Encounter):
        yield Merit("bear", end.board.names[end.phase.at], end.seat)
    if settled and not (home or _way_in(start, seat)) and (way := _way_in(end, seat)):
        yield Merit("prepares", way.move.path[-1], items=way.cost.counts() or None)
    if gain(seat) >= _NOTABLE_EFFORT and not home:
        yield Merit("nearer")
    if rivals := [r for r in rivals if r not in barred and gain(r) <= -_NOTABLE_EFFORT]:
        yield Merit("hinders", seat=min(rivals, key=gain))
    if (got := sum((Items(**choice.gain or {}) for choice in line), NOTHING)).total:
        yield Merit("stocks", items=got.counts())
    if line[-1].kind in ("draw", "recycle"):
        yield Merit("new_ice")


def _opened(positions: list[Position], line: Sequence[Choice]) -> Iterator[Merit]:
    """Yield a move that the floe action before it made possible, or cheaper."""
    shift = next((n for n, c in enumerate(line) if c.kind in ("drift", "rotate", "place")), None)
    if shift is None:
        return
    for move in (choice for choice in line[shift:] if choice.kind == "move"):
        price = Items(**move.cost or {})
        origin = line[shift].at if line[shift].to == move.at else move.at
        if not any(
            (way.move.path[0], way.move.path[-1]) == (origin, move.to)
            and way.cost.total <= price.total
            for way in reach(evolve(positions[shift], phase=Acting()))
        ):
            yield Merit("opens", move.to, items=move.cost or None)


def _way_in(position: Position, seat: int) -> Route | None:
    """Return the cheapest move into a camp that a seat would have in a turn, with no draw."""
    position = evolve(position, turn=Turn(seat), phase=Acting())
    shifts = [step for step in legal_steps(position) if isinstance(step, Drift | Rotate)]
    ways = (
        way
        for ice in (position, *(play(position, step) for step in shifts))
        for way in reach(ice)
        if position.in_camp(position.board.cells[way.move.path[-1]])
    )
    return min(ways, key=lambda way: way.cost.total, default=None)
