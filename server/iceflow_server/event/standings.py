"""Points from places, and the order that they put everyone in."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from attrs import frozen

from iceflow_server.event.state import Event

# The least that is shared out in whole numbers at tables of 2, 3 and 4, ties included.
_FOR_A_WIN = 12
# Likewise for a mean over 1, 2 or 3 opponents.
_SIXTHS = 6


@frozen
class Tally:
    entrant: int
    place: int
    points: int
    wins: int
    opposition: Fraction
    final_place: int | None = None


def points_for(places: Sequence[int]) -> tuple[int, ...]:
    """Score the share of its opponents that each seat beat, so any table's mean is the same."""
    for_a_tie = _FOR_A_WIN // (len(places) - 1) // 2
    return tuple(
        for_a_tie * (2 * sum(other > own for other in places) + places.count(own) - 1)
        for own in places
    )


def standings(event: Event) -> list[Tally]:
    """Rank by the final, then points, wins and opposition. Those who tie in all share a place."""
    points: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    in_final: dict[int, int] = {}
    counted = []
    for each in event.played:
        for pairing in each.pairings:
            if not pairing.places:
                continue
            scored = points_for(pairing.places)
            for seat, number in pairing.counted.items():
                points[number] += 0 if each.final else scored[seat]
                wins[number] += scored[seat] == _FOR_A_WIN and (each.win_counts or not each.final)
            if each.final:
                in_final = pairing.results
            else:
                counted.append(pairing)
    opposition: Counter[int] = Counter()
    for pairing in counted:
        total = sum(points[number] for number in pairing.entrants)
        for number in pairing.counted.values():
            opposition[number] += (total - points[number]) * _SIXTHS // (len(pairing.entrants) - 1)

    merits = {
        n: (n in in_final, -in_final.get(n, 0), points[n], wins[n], opposition[n])
        for n in event.by_number
    }
    order = sorted(merits, key=merits.__getitem__, reverse=True)
    first_with = {merits[number]: place for place, number in reversed([*enumerate(order, 1)])}
    return [
        Tally(
            number,
            first_with[merits[number]],
            points[number],
            wins[number],
            Fraction(opposition[number], _SIXTHS),
            in_final.get(number),
        )
        for number in order
    ]
