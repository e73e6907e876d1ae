"""Where a seat could get to in a turn, if it had one now. All of it is exact."""

from collections.abc import Iterator
from typing import Literal

from attrs import evolve

from iceflow_server.engine import (
    Acting,
    Draw,
    Drift,
    Place,
    Placing,
    Position,
    Recycle,
    Rotate,
    Route,
    Turn,
    legal_steps,
    play,
    reach,
)


def turn_of(position: Position, seat: int) -> Position:
    return evolve(position, turn=Turn(seat), phase=Acting(), setup_floes=0)


def ways(position: Position) -> Iterator[Route]:
    """Yield the moves of a turn with no draw: as the ice lies, and after each drift or rotation."""
    yield from reach(position)
    for step in legal_steps(position):
        if isinstance(step, Drift | Rotate):
            yield from reach(play(position, step))


def way_in(position: Position) -> Route | None:
    """Return the cheapest of the `ways` into a camp."""
    found = (way for way in ways(position) if _arrives(position, way))
    return min(found, key=lambda way: way.cost.total, default=None)


def draws_that_let_in(position: Position) -> Literal["none", "some", "all"]:
    """Tell how many of the floes and cards that a seat might draw give it a move into a camp."""
    best: Literal["none", "some"] = "none"
    for step in legal_steps(position):
        if isinstance(step, Draw | Recycle):
            outcomes = set(_outcomes(play(position, step)))
            if outcomes == {True}:
                return "all"
            best = "some" if True in outcomes else best
    return best


def _outcomes(drawing: Position) -> Iterator[bool]:
    # Of what a card brings, only bears make a difference to a way.
    first = play(drawing, legal_steps(drawing)[0])
    for placing, phase in {
        phase.items.bear: (each, phase) for each, phase in _dealt(first)
    }.values():
        places = [step for step in legal_steps(placing) if isinstance(step, Place)]
        # Where a floe with no jagged side would be of no use, none is.
        smooth = ((step.at, play(placing, step)) for step in places if not step.turned)
        sites = {
            at
            for at, placed in smooth
            if _is_open(evolve(placed, ice=evolve(placed.ice, jagged=placing.ice.jagged)))
        }
        for floe in {drawing.board.floes[floe]: floe for floe in drawing.bag}.values():
            held = evolve(placing, phase=evolve(phase, floe=floe))
            yield any(_is_open(play(held, step)) for step in places if step.at in sites)


def _dealt(position: Position) -> Iterator[tuple[Position, Placing]]:
    """Yield each card that may come to lie on a floe, after however many islands' cards."""
    waiting, cards = [position], position.board.cards
    # One order of the islands' cards is enough to reach the end of the deck, and a fresh one.
    for _ in range(len(cards)):
        after = [play(each, step) for each in waiting for step in legal_steps(each)]
        yield from ((each, each.phase) for each in after if isinstance(each.phase, Placing))
        waiting = [each for each in after if not isinstance(each.phase, Placing)][:1]


def _is_open(position: Position) -> bool:
    return any(_arrives(position, way) for way in reach(position))


def _arrives(position: Position, way: Route) -> bool:
    return position.in_camp(position.board.cells[way.move.path[-1]])
