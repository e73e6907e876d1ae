"""How near a seat is to winning. The unit is roughly one turn."""

from functools import lru_cache
from itertools import product
from math import sqrt

from iceflow_server.bots.play.chart import Chart, Flood, Layout, chart_of
from iceflow_server.bots.play.stranded import floe_actions_to_fetch
from iceflow_server.bots.play.weights import Weights
from iceflow_server.engine import EXPLORERS, RUCKSACK_SIZE, Cell, Mask, Position, cells_of, mask_of

WIN = 1000.0
_NO_ITEM_NEAR = 70
_WAIT_EFFORT, _DESPERATE_WAIT_EFFORT = 4, 30
_BEYOND_THE_FIRST = (0, 0, 1, 1.3)


class Judge:
    """Scores positions, counts them, and remembers the ways across each layout of ice."""

    def __init__(self, weights: Weights, hunger: dict[int, float] | None = None) -> None:
        """`hunger` is for seats that start with an empty rucksack, and so cannot swim either.

        It weighs the way to the nearest item against the way home, while none is held.
        """
        self.weights = weights
        self.positions = 0
        self._hunger = hunger or {}
        self._wait_effort = _WAIT_EFFORT
        self._charts: dict[tuple[object, ...], Chart] = {}
        self._ways: dict[tuple[Chart, tuple[Cell, ...]], tuple[int, ...]] = {}
        self._to_items: dict[tuple[Chart, Mask], Flood] = {}

    def desperate(self) -> "Judge":
        """Return a judge for whom fetching an item comes before keeping the way home open."""
        judge = Judge(self.weights, self._hunger)
        judge._wait_effort = _DESPERATE_WAIT_EFFORT
        return judge

    def advantage(self, position: Position, seat: int, rivalry: float) -> float:
        """Return a seat's score, less a share of its rivals': mostly of the leading one's."""
        self.positions += 1
        if position.winner is not None:
            return WIN if position.winner == seat else -WIN
        # Rivals are judged on the seat's own chart, which saves making a second.
        chart = self.chart(position, seat)
        score = self._score(position, seat, chart)
        if not rivalry:
            return score
        others = [each for each in range(position.players) if each != seat]
        rivals = [self._score(position, each, chart) for each in others]
        return score - rivalry * (max(rivals) + sum(rivals) / len(rivals)) / 2

    def ways_home(self, position: Position, seat: int) -> tuple[int, ...]:
        """Return the efforts of the explorers on the way, each to a camp of its own, sorted."""
        return self._ways_home(position, seat, self.chart(position, seat))

    def _score(self, position: Position, seat: int, chart: Chart) -> float:
        worth, shore = self.weights, position.board.shore
        team, rucksack = position.explorers[seat], position.rucksacks[seat]
        ways = self._ways_home(position, seat, chart)
        effort = sum(ways) + worth.straggler * ways[-1] + worth.leader * ways[0]
        if not rucksack.total and (hunger := self._hunger.get(seat)):
            effort += hunger * self._way_to_an_item(position, seat, chart)
        score = worth.in_camp * (len(team) - len(ways)) - worth.per_effort * effort
        lying = 0
        for cell in team:
            items = position.items[cell]
            lying += items.rope + items.fish
            score += worth.at_sea * (not shore >> cell & 1)
        if rucksack.rope:
            score += worth.first_rope + worth.more_rope * _BEYOND_THE_FIRST[rucksack.rope]
        if rucksack.fish:
            score += worth.first_fish + worth.more_fish * _BEYOND_THE_FIRST[rucksack.fish]
        score += worth.underfoot * min(lying, RUCKSACK_SIZE)
        if worth.closeness:
            score += (
                worth.one_to_go * (len(ways) == 1)
                + worth.late_item * rucksack.total * (EXPLORERS - len(ways))
                - worth.closeness * sum(map(sqrt, ways))
            )
        return score

    def _ways_home(self, position: Position, seat: int, chart: Chart) -> tuple[int, ...]:
        team = position.explorers[seat]
        if (ways := self._ways.get((chart, team))) is None:
            camps, efforts = position.board.camps, chart.to_camps.efforts
            ways = self._ways[chart, team] = _to_camps_of_their_own(
                tuple([efforts(cell) for cell in team if not camps >> cell & 1]),
                tuple([(camps % (1 << cell)).bit_count() for cell in team if camps >> cell & 1]),
            )
        return ways

    def chart(self, position: Position, seat: int) -> Chart:
        key = position.ice.mask, position.ice.jagged, _tolls(position), seat in self._hunger
        if (chart := self._charts.get(key)) is None:
            chart = self._charts[key] = chart_of(position.board, self.weights, Layout(*key))
        return chart

    def _way_to_an_item(self, position: Position, seat: int, chart: Chart) -> float:
        lying = ((cell, position.items[cell]) for cell in _listed(position.places))
        stocked = mask_of(cell for cell, items in lying if items.total and not items.bear)
        if (flood := self._to_items.get((chart, stocked))) is None:
            flood = self._to_items[chart, stocked] = chart.to_nearest(stocked)
        out = [cell for cell in position.explorers[seat] if not position.in_camp(cell)]
        walking = min(_NO_ITEM_NEAR, *(flood.efforts(cell)[0] for cell in out))
        waiting = min(floe_actions_to_fetch(position, cell) for cell in out)
        return walking + self._wait_effort * waiting


@lru_cache(maxsize=4096)
def _to_camps_of_their_own(
    efforts: tuple[tuple[int, ...], ...], taken: tuple[int, ...]
) -> tuple[int, ...]:
    """Share out the camps, given each explorer's effort to each, for the least effort in all."""
    # Of an explorer's nearest camps, as many as there are explorers, one is always left for it.
    nearest = [
        sorted([(way, camp) for camp, way in enumerate(ways) if camp not in taken])[: len(efforts)]
        for ways in efforts
    ]
    plans = (
        [way for way, _ in plan]
        for plan in product(*nearest)
        if len({camp for _, camp in plan}) == len(plan)
    )
    return tuple(sorted(min(plans, key=sum))) or (0,)


def _tolls(position: Position) -> tuple[Mask, Mask]:
    by_bears, items = [0, 0, 0], position.items
    if position.variant.has_toll:
        for cell in _listed(position.ice.mask | position.board.islands):
            if bears := items[cell].bear:
                by_bears[bears] |= 1 << cell
    return by_bears[1], by_bears[2]


@lru_cache(maxsize=256)
def _listed(mask: Mask) -> tuple[Cell, ...]:
    return tuple(cells_of(mask))
