"""Points from places, and the order that they put everyone in."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from attrs import frozen

from iceflow_server.event.state import Event

# The least that is shared out in whole numbers at tables of 2, 3 and 4, ties included.
_FOR_A_WIN = 12


@frozen
class Standing:
    entrant: int
    place: int
    points: int
    wins: int
    opposition: Fraction


def points_for(places: Sequence[int]) -> tuple[int, ...]:
    """Score the share of its opponents that each seat beat, so any table's mean is the same."""
    for_a_tie = _FOR_A_WIN // (len(places) - 1) // 2
    return tuple(
        for_a_tie * (2 * sum(other > own for other in places) + places.count(own) - 1)
        for own in places
    )


def standings(event: Event) -> list[Standing]:
    """Rank by the final, then points, wins and opposition. Those who tie in all share a place."""
    games = [
        (each.final, dict(zip(pairing.entrants, pairing.places, strict=True)))
        for each in event.played
        for pairing in each.pairings
        if pairing.places
    ]
    counted = [places for final, places in games if not final]
    in_final = next((places for final, places in games if final), {})
    points: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    for places in counted:
        for number, won in zip(places, points_for([*places.values()]), strict=True):
            points[number] += won
            wins[number] += won == _FOR_A_WIN
    opposition = dict.fromkeys(event.by_number, Fraction())
    for places in counted:
        for number in places:
            others = sum(points[other] for other in places if other != number)
            opposition[number] += Fraction(others, len(places) - 1)

    merits = {
        number: (number in in_final, -in_final.get(number, 0), points[number], wins[number], mean)
        for number, mean in opposition.items()
    }
    order = sorted(merits, key=merits.__getitem__, reverse=True)
    first_with = {merits[number]: place for place, number in reversed([*enumerate(order, 1)])}
    return [Standing(number, first_with[merits[number]], *merits[number][2:]) for number in order]
