"""The reasons for some advice: facts that are checked against the rules, for a client to word."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from attrs import evolve

from iceflow_protocol.view import Choice, Merit
from iceflow_server.bots.play.judgement import Judge
from iceflow_server.bots.play.weights import KEEN
from iceflow_server.bots.study.prospects import draws_that_let_in, turn_of, way_in, ways
from iceflow_server.engine import (
    EXPLORERS,
    NOTHING,
    Acting,
    Encounter,
    Items,
    Position,
    Route,
    reach,
)

_MOST_MERITS = 2

Choices = Sequence[Choice]


def merits(positions: Sequence[Position], line: Choices) -> tuple[Merit, ...]:
    """Return the weightiest things that a line does. `positions` are before and after each step."""
    start, end = positions[0], positions[-1]
    if end.winner == start.seat:
        return (Merit("wins"),)
    if start.in_setup:
        return tuple(islice(_by_the_bots_measure(start, end), 1))
    gains = tuple(islice(_gains(positions, line), _MOST_MERITS))
    return gains or tuple(islice(_preparations(start, end, line), 1))


def _gains(positions: Sequence[Position], line: Choices) -> Iterator[Merit]:
    start, end, last = positions[0], positions[-1], line[-1]
    if _settled(start, end):
        yield from _barred(start, end)
    yield from _opened(positions, line)
    home = [c.to for c in line if c.kind in ("move", "flee") and _is_camp(start, c.to or "")]
    yield from (Merit("home", to) for to in home)
    if isinstance(end.phase, Encounter) and end.seat != start.seat and last.kind == "divert":
        at = end.board.names[end.phase.at]
        yield from [Merit("bear", at, end.seat)] * (last.to == at)
    if _settled(start, end) and not home and not way_in(turn_of(start, start.seat)):
        way = way_in(turn_of(end, start.seat))
        if way:
            yield Merit("prepares", way.move.path[-1], items=way.cost.counts() or None)
    if not home and _columns_to_go(end, start.seat) < _columns_to_go(start, start.seat):
        yield Merit("advances")
    if (got := sum((Items(**choice.gain or {}) for choice in line), NOTHING)).total:
        yield Merit("stocks", items=got.counts())
    if last.kind in ("draw", "recycle"):
        yield Merit("new_ice")


def _preparations(start: Position, end: Position, line: Choices) -> Iterator[Merit]:
    """Yield what a line that gains nothing at once is for."""
    seat = start.seat
    if isinstance(start.phase, Encounter) and not isinstance(end.phase, Encounter):
        yield Merit("escapes")
    if not _settled(start, end):
        return
    had, has = (_stops(ways(turn_of(each, seat))) for each in (start, end))
    # A floe that has only drifted is no new place to go to.
    had |= {choice.to for choice in line if choice.kind == "drift" and choice.at in had}
    if to := _westmost(end, has - had, beyond=end.explorers[seat]):
        yield Merit("lines_up", to)
    for rival in _rivals(start):
        before, now = _stops(reach(turn_of(start, rival))), _stops(ways(turn_of(end, rival)))
        if to := _westmost(start, before - now, beyond=start.explorers[rival]):
            yield Merit("cuts", to, rival)
    yield from _by_the_bots_measure(start, end)
    if _stops(reach(turn_of(start, seat))) <= _stops(reach(turn_of(end, seat))):
        yield Merit("waits")


def _settled(start: Position, end: Position) -> bool:
    """A draw, a rival's answer to a bear, or the rest of a rival's turn may undo anything."""
    return isinstance(end.phase, Acting) and start.turn.seat == start.seat


def _barred(start: Position, end: Position) -> Iterator[Merit]:
    for later, rival in enumerate(_rivals(start)):
        if not way_in(turn_of(start, rival)) or way_in(turn := turn_of(end, rival)):
            continue
        last = sum(map(start.in_camp, start.explorers[rival])) == EXPLORERS - 1
        match draws_that_let_in(turn):
            case "none" if not later:
                yield Merit("stops_win" if last else "bars", seat=rival)
            case "none":
                # Whoever plays in between may open it again.
                yield Merit("closes", seat=rival)
            case "some":
                yield Merit("needs_luck", seat=rival)
            case "all":
                pass


def _opened(positions: Sequence[Position], line: Choices) -> Iterator[Merit]:
    """Yield a move that the floe action before it made possible, or cheaper."""
    shift = next((n for n, c in enumerate(line) if c.kind in ("drift", "rotate", "place")), None)
    if shift is None:
        return
    step, before = line[shift], reach(evolve(positions[shift], phase=Acting()))

    def as_it_was(name: str | None) -> str | None:
        return step.at if step.kind == "drift" and step.to == name else name

    for move in (choice for choice in line[shift:] if choice.kind == "move"):
        ends, price = (as_it_was(move.at), as_it_was(move.to)), Items(**move.cost or {})
        if not any(
            (way.move.path[0], way.move.path[-1]) == ends and way.cost.total <= price.total
            for way in before
        ):
            yield Merit("opens", move.to, items=move.cost or None)


def _by_the_bots_measure(start: Position, end: Position) -> Iterator[Merit]:
    judge = Judge(KEEN)

    def gain(seat: int) -> int:
        return sum(judge.ways_home(start, seat)) - sum(judge.ways_home(end, seat))

    if len(start.explorers[start.seat]) < len(end.explorers[start.seat]):
        yield Merit("starts")
    elif gain(start.seat) > 0:
        yield Merit("nearer")
    elif gain(rival := min(_rivals(start), key=gain)) < 0:
        yield Merit("hinders", seat=rival)


def _rivals(position: Position) -> list[int]:
    return [(position.seat + later) % position.players for later in range(1, position.players)]


def _stops(routes: Iterable[Route]) -> set[str | None]:
    return {route.move.path[-1] for route in routes}


def _westmost(position: Position, names: set[str | None], beyond: Sequence[int]) -> str | None:
    """Return the westmost of some places, if it lies west of the last of some explorers."""
    board = position.board
    cells = [
        board.cells[name] for name in names if name and position.places >> board.cells[name] & 1
    ]
    if cells and board.grid.locate(min(cells))[0] < board.grid.locate(max(beyond))[0]:
        return board.names[min(cells)]
    return None


def _columns_to_go(position: Position, seat: int) -> int:
    return sum(position.board.grid.locate(cell)[0] for cell in position.explorers[seat])


def _is_camp(position: Position, name: str) -> bool:
    return position.in_camp(position.board.cells[name])
