"""Who sits with whom: first as few repeat opponents as can be found, then leaders together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, combinations, pairwise

from iceflow_server.event.state import Seating
from iceflow_server.table import Pick

# More than any spread of points over a whole room can cost.
_REPEAT = 10**9
_SWAPS_TRIED = 1_500
_SWAPS_TO_A_DESCENT = 50


def table_sizes(count: int, preferred: int) -> list[int]:
    """Share people among as few tables as hold them, evenly, and leave nobody alone at one."""
    if not (tables := min(-(-count // preferred), count // 2)):
        return []
    size, larger = divmod(count, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def seated(points: Mapping[int, int], past: Seating, preferred: int, pick: Pick) -> Seating:
    """Seat those whose `points` are given, after the tables of the `past`. Leaders come first."""
    people = sorted(_shuffled([*points], pick), key=lambda person: -points[person])
    bounds = accumulate(table_sizes(len(people), preferred), initial=0)
    tables = [list(range(start, end)) for start, end in pairwise(bounds)]
    if past and len(tables) > 1:
        met = Counter(frozenset(pair) for table in past for pair in combinations(table, 2))
        costs = [
            [_REPEAT * met[frozenset((a, b))] + (points[a] - points[b]) ** 2 for b in people]
            for a in people
        ]
        tables = sorted(_cheapest(tables, costs, pick), key=min)
    return tuple(in_turn([people[index] for index in table], past, pick) for table in tables)


def in_turn(table: Sequence[int], past: Seating, pick: Pick) -> tuple[int, ...]:
    """Let whoever has started least start, and those who have sat latest come next."""

    def had(person: int) -> tuple[int, int]:
        seats = [each.index(person) for each in past if person in each]
        return seats.count(0), -sum(seats)

    return tuple(sorted(_shuffled([*table], pick), key=had))


def refitted(draft: Seating, people: Sequence[int], preferred: int) -> Seating:
    """Seat these people, and move as few as will do from the tables that they have in a draft."""
    sizes = table_sizes(len(people), preferred)
    kept = sorted(([p for p in table if p in people] for table in draft), key=len, reverse=True)
    kept += [[]] * (len(sizes) - len(kept))
    tables = [table[:size] for table, size in zip(kept, sizes, strict=False)]
    standing = iter([person for person in people if all(person not in each for each in tables)])
    return tuple(
        (*table, *(next(standing) for _ in range(size - len(table))))
        for table, size in zip(tables, sizes, strict=True)
    )


def _shuffled(people: list[int], pick: Pick) -> list[int]:
    return [people.pop(pick(len(people))) for _ in range(len(people))]


def _cheapest(tables: list[list[int]], costs: list[list[int]], pick: Pick) -> list[list[int]]:
    """Search by swaps. One who has a repeat moves even at a loss, which gets out of dead ends."""
    plan = _Plan(tables, costs)
    plan.descend()
    least, best = plan.cost, plan.tables
    for count in range(_SWAPS_TRIED):
        if repeating := plan.repeating():
            person = repeating[pick(len(repeating))]
            swaps = plan.swaps(person)
            fewest = round(min(swaps)[0] / _REPEAT) + (not count % _SWAPS_TO_A_DESCENT)
            others = [other for change, other in swaps if round(change / _REPEAT) <= fewest]
            plan.swap(person, others[pick(len(others))])
        if plan.cost < least or not repeating:
            plan.descend()
            if plan.cost < least:
                least, best = plan.cost, plan.tables
        if not repeating:
            break
    return best


class _Plan:
    """A seating under search, with what each person would cost at each table."""

    def __init__(self, tables: list[list[int]], costs: list[list[int]]) -> None:
        self._costs = costs
        at = {person: number for number, table in enumerate(tables) for person in table}
        self._at = [at[person] for person in range(len(costs))]
        self._loads = [[sum(row[each] for each in table) for row in costs] for table in tables]
        self.cost = sum(self._loads[table][person] for person, table in at.items()) // 2

    @property
    def tables(self) -> list[list[int]]:
        numbers = range(len(self._loads))
        return [[person for person, at in enumerate(self._at) if at == each] for each in numbers]

    def repeating(self) -> list[int]:
        return [person for person, at in enumerate(self._at) if self._loads[at][person] >= _REPEAT]

    def swaps(self, person: int) -> list[tuple[int, int]]:
        """Return each change of cost that a swap would make, with whom it is with."""
        own = self._at[person]
        return [(self._change(person, n), n) for n, at in enumerate(self._at) if at != own]

    def swap(self, one: int, other: int) -> None:
        self.cost += self._change(one, other)
        for comes, goes in ((one, other), (other, one)):
            rows = self._loads[self._at[goes]], self._costs[comes], self._costs[goes]
            self._loads[self._at[goes]] = [was + a - b for was, a, b in zip(*rows, strict=True)]
        self._at[one], self._at[other] = self._at[other], self._at[one]

    def descend(self) -> None:
        """Swap until no swap pays."""
        before = None
        while before != self.cost:
            before = self.cost
            for person in range(len(self._at)):
                change, other = min(self.swaps(person))
                if change < 0:
                    self.swap(person, other)

    def _change(self, one: int, other: int) -> int:
        here, there = self._loads[self._at[one]], self._loads[self._at[other]]
        return there[one] - here[one] + here[other] - there[other] - 2 * self._costs[one][other]
