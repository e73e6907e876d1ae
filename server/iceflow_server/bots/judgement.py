"""How near a seat is to winning. The unit is roughly one turn."""

from itertools import permutations

from iceflow_server.bots.chart import Chart
from iceflow_server.bots.weights import Weights
from iceflow_server.engine import Position
from iceflow_server.engine.grid import Cell, Mask, cells_of, mask_of
from iceflow_server.engine.variant import RUCKSACK_SIZE

WIN = 1000.0
_NO_ITEM_NEAR = 70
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
        self._charts: dict[tuple[object, ...], Chart] = {}
        self._ways: dict[tuple[Chart, tuple[Cell, ...]], list[int]] = {}

    def advantage(self, position: Position, seat: int, rivalry: float) -> float:
        """Return a seat's score, less a share of its rivals': mostly of the leading one's."""
        self.positions += 1
        if position.winner is not None:
            return WIN if position.winner == seat else -WIN
        if not rivalry:
            return self.score(position, seat)
        rivals = [self.score(position, each) for each in range(position.players) if each != seat]
        return self.score(position, seat) - rivalry * (max(rivals) + sum(rivals) / len(rivals)) / 2

    def score(self, position: Position, seat: int) -> float:
        worth, shore = self.weights, position.board.shore
        team, rucksack = position.explorers[seat], position.rucksacks[seat]
        ways = self.ways_home(position, seat)
        effort = sum(ways) + worth.straggler * ways[-1] + worth.leader * ways[0]
        if not rucksack.total and (hunger := self._hunger.get(seat)):
            effort += hunger * self._way_to_an_item(position, seat)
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
        return score + worth.underfoot * min(lying, RUCKSACK_SIZE)

    def ways_home(self, position: Position, seat: int) -> list[int]:
        """Return the efforts of the explorers on the way, each to a camp of its own, sorted."""
        chart, team = self._chart(position, seat), position.explorers[seat]
        if (ways := self._ways.get((chart, team))) is None:
            camps = position.board.camps
            free = [lane for lane, camp in enumerate(cells_of(camps)) if camp not in team]
            efforts = [chart.to_camps.efforts(cell) for cell in team if not camps >> cell & 1]
            plans = [
                list(map(list.__getitem__, efforts, plan))
                for plan in permutations(free, len(efforts))
            ]
            ways = self._ways[chart, team] = sorted(min(plans, key=sum)) or [0]
        return ways

    def _chart(self, position: Position, seat: int) -> Chart:
        stranded = seat in self._hunger
        layout = position.ice.mask, position.ice.jagged, stranded
        if (chart := self._charts.get(layout)) is None:
            chart = self._charts[layout] = Chart(position, self.weights, stranded=stranded)
        return chart

    def _way_to_an_item(self, position: Position, seat: int) -> int:
        lying = ((cell, position.items[cell]) for cell in cells_of(position.places))
        stocked: Mask = mask_of(cell for cell, items in lying if items.total and not items.bear)
        flood = self._chart(position, seat).to_nearest(stocked)
        out = [cell for cell in position.explorers[seat] if not position.in_camp(cell)]
        return min(_NO_ITEM_NEAR, *(flood.efforts(cell)[0] for cell in out))
