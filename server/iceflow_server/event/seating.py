"""Who sits with whom: first as few repeat opponents as can be found, then leaders together.

An odd count in pairs needs a table of three, at which people take turns.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, chain, pairwise, permutations

from iceflow_server.event.state import Seating
from iceflow_server.table import Pick

# More than any spread of points over a whole room can cost.
_REPEAT = 10**9
# More than the repeats that one swap can save.
_TURN_AT_THREE = 100 * _REPEAT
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
        dues = _dues(people, past, preferred, len(tables[0]))
        tables = sorted(_cheapest(_Plan(tables, _costs(people, points, past), dues), pick), key=min)
    return tuple(in_turn([people[index] for index in table], past, pick) for table in tables)


def in_turn(table: Sequence[int], past: Seating, pick: Pick) -> tuple[int, ...]:
    """Let whoever has started least start, and those who have sat latest come next."""

    def had(person: int) -> tuple[int, int]:
        seats = [each.index(person) for each in past if person in each]
        return seats.count(0), -sum(seats)

    return tuple(sorted(_shuffled([*table], pick), key=had))


def refitted(draft: Seating, people: Sequence[int], preferred: int) -> Seating:
    """Seat these people, and move as few as will do from the tables that they have in a draft."""
    sizes, wanted = table_sizes(len(people), preferred), set(people)
    kept = sorted(([p for p in table if p in wanted] for table in draft), key=len, reverse=True)
    kept += [[]] * (len(sizes) - len(kept))
    tables = [table[:size] for table, size in zip(kept, sizes, strict=False)]
    sitting = set(chain(*tables))
    standing = (person for person in people if person not in sitting)
    return tuple(
        (*table, *(next(standing) for _ in range(size - len(table))))
        for table, size in zip(tables, sizes, strict=True)
    )


def _shuffled(people: list[int], pick: Pick) -> list[int]:
    return [people.pop(pick(len(people))) for _ in range(len(people))]


def _costs(people: list[int], points: Mapping[int, int], past: Seating) -> list[list[int]]:
    """Return what it costs for each two to sit together, by their places among the people."""
    scores, index = [points[each] for each in people], {each: n for n, each in enumerate(people)}
    costs = [[(one - other) ** 2 for other in scores] for one in scores]
    for table in past:
        for one, other in permutations({index[each] for each in table if each in index}, 2):
            costs[one][other] += _REPEAT
    return costs


def _dues(people: list[int], past: Seating, preferred: int, size: int) -> list[int]:
    """Return what it costs for each to sit at the first table, if that is one too large."""
    if size <= preferred:
        return [0] * len(people)
    turns = Counter(chain(*(table for table in past if len(table) > preferred)))
    fair = sorted(turns[each] for each in people)[size - 1]
    return [_TURN_AT_THREE * (turns[each] - fair) for each in people]


def _cheapest(plan: "_Plan", pick: Pick) -> list[list[int]]:
    """Search by swaps. One who has a repeat moves even at a loss, which gets out of dead ends."""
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

    def __init__(self, tables: list[list[int]], costs: list[list[int]], dues: list[int]) -> None:
        self._costs = costs
        at = {person: number for number, table in enumerate(tables) for person in table}
        self._at = [at[person] for person in range(len(costs))]
        self._loads = [[sum(row[each] for each in table) for row in costs] for table in tables]
        self._loads[0] = [load + due for load, due in zip(self._loads[0], dues, strict=True)]
        self.cost = 0
        """Beside that of the seating that it began with."""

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
