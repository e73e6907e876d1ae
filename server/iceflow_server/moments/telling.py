"""What an audience may be told, and when. Players can see the TV, so even that keeps secrets."""

from collections import Counter
from typing import Literal

from attrs import evolve

from iceflow_protocol.show import Commentary, Moment
from iceflow_server.engine import EXPLORERS
from iceflow_server.moments.race import leader
from iceflow_server.moments.reading import Reading
from iceflow_server.table import Header

Audience = Literal["helped", "onlookers", "rivals"]
"""`helped` are told everything. `onlookers` hear of a way, and see it once its turn is over.
`rivals` hear that there was a way once its turn is over, and see it once the game is."""

_BEST = 3
_WINNERS = 4
"""What a moment gains in weight for being the winner's."""
_SAMENESS = 30
"""What a moment loses in weight for each of its kind that is among the best already."""


def commentary(
    header: Header, reading: Reading, moments: tuple[Moment, ...], deciding: int | None
) -> Commentary:
    """Say all that there is to say. `deciding` is as of now, which may be some steps later."""
    told = Commentary(header.code, reading.step_count, 0, moments)
    if result := header.result:
        journeys = () if result.winner is None else reading.journeys[result.winner]
        return evolve(told, best=best_of(moments, result.winner), journeys=journeys, over=True)
    out = {number for number, seat in header.taken.items() if seat.out}
    stakes = reading.stakes
    stands = stakes and stakes.seat == deciding and deciding not in out
    return evolve(told, stakes=stakes if stands else None, leader=leader(reading.position, out))


def audience_of(header: Header, *, seated: bool) -> Audience:
    if header.result or (header.options.hints and not header.event):
        return "helped"
    return "rivals" if seated or header.event else "onlookers"


def told_to(audience: Audience, whole: Commentary) -> Commentary:
    match audience:
        case "helped":
            return whole
        case "onlookers":
            return evolve(whole, stakes=whole.stakes and evolve(whole.stakes, way=()))
        case "rivals":
            moments = tuple(evolve(each, way=()) if each.way else each for each in whole.moments)
            return evolve(whole, moments=moments, stakes=None)


def best_of(moments: tuple[Moment, ...], winner: int | None = None) -> tuple[int, ...]:
    """Pick the weightiest, each from a turn of its own, and the later of equals.

    A mistake or a misfortune is nobody's highlight, and a turn with a missed win is not replayed.
    """
    missed = {each.start for each in moments if each.kind == "missed"}
    best: list[int] = []
    for _ in range(_BEST):
        turns = missed | {moments[n].start for n in best}
        kinds = Counter(moments[n].kind for n in best)
        worths = [
            (each.weight + _WINNERS * (each.seat == winner) - _SAMENESS * kinds[each.kind], number)
            for number, each in enumerate(moments)
            if each.start not in turns and not _misfortune(each)
        ]
        best += [max(worths)[1]] if worths else []
    return tuple(sorted(best))


def _misfortune(moment: Moment) -> bool:
    """Only a seat that can no longer win has a third camp that is not a win."""
    return moment.kind == "airlift" or (moment.kind, moment.count) == ("camp", EXPLORERS)
