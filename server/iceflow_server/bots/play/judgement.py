"""How near a seat is to winning. The unit is roughly one turn."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import sqrt
from operator import itemgetter

from iceflow_server.bots.play.chart import Chart, chart_of, survey
from iceflow_server.bots.play.flood import Layout, Traveller, lane_width
from iceflow_server.bots.play.stranded import floe_actions_to_fetch
from iceflow_server.bots.play.weights import Weights
from iceflow_server.engine import (
    EXPLORERS,
    RUCKSACK_SIZE,
    Board,
    Cell,
    Items,
    Mask,
    Position,
    cells_of,
    mask_of,
)

WIN = 1000.0
_NO_ITEM_NEAR = 70
_WAIT_EFFORT, _DESPERATE_WAIT_EFFORT = 4, 30
_BEYOND_THE_FIRST = (0, 0, 1, 1.3)

Team = tuple[Cell, ...]


class Judge:
    """Scores positions of one game, counts them, and remembers the parts of each score."""

    def __init__(self, weights: Weights, hunger: dict[int, float] | None = None) -> None:
        """`hunger` is for seats that start with an empty rucksack, and so cannot swim either.

        It weighs the way to the nearest item against the way home, while none is held.
        """
        self.weights = weights
        self.positions = 0
        self._hunger = hunger or {}
        self._wait_effort = _WAIT_EFFORT
        self._charts: dict[tuple[object, ...], Chart] = {}
        self._teams: dict[Team, _Progress] = {}
        self._to_items: dict[tuple[Chart, Mask, Mask], int] = {}

    def desperate(self) -> "Judge":
        """Return a judge for whom fetching an item comes before keeping the way home open."""
        judge = Judge(self.weights, self._hunger)
        judge._wait_effort = _DESPERATE_WAIT_EFFORT
        return judge

    def advantage(self, position: Position, seat: int, rivalry: float) -> float:
        """Return a seat's score, less a share of its rivals': mostly of the leading one's."""
        return self.advantages([position], seat, rivalry)[0]

    def advantages(self, positions: Sequence[Position], seat: int, rivalry: float) -> list[float]:
        """Return the `advantage` in each of some positions, in less time than one by one."""
        self.positions += len(positions)
        # Rivals are judged on the seat's own chart, which saves making a second.
        charts = [self.chart(position, seat) for position in positions]
        survey(charts)
        found = []
        for position, chart in zip(positions, charts, strict=True):
            if (winner := position.winner) is not None:
                found.append(WIN if winner == seat else -WIN)
            elif rivalry:
                rivals = self._scores(position, range(len(position.explorers)), chart)
                score = rivals.pop(seat)
                found.append(score - rivalry * (max(rivals) + sum(rivals) / len(rivals)) / 2)
            else:
                found += self._scores(position, [seat], chart)
        return found

    def ways_home(self, position: Position, seat: int) -> tuple[int, ...]:
        """Return the efforts of the explorers on the way, each to a camp of its own, sorted."""
        progress = _Progress(position.board, self.weights, position.explorers[seat])
        return progress.ways(progress.read(self.chart(position, seat).to_camps))

    def chart(self, position: Position, seat: int) -> Chart:
        ice, stranded = position.ice, seat in self._hunger
        key = ice.mask, ice.jagged, _tolls(position), stranded
        if (chart := self._charts.get(key)) is None:
            traveller = _traveller(position.board, self.weights, stranded)
            chart = self._charts[key] = chart_of(traveller, Layout(*key[:3]))
        return chart

    def _scores(self, position: Position, seats: Iterable[int], chart: Chart) -> list[float]:
        worth, items, efforts = self.weights, position.items, chart.to_camps
        scores = []
        for seat in seats:
            team, rucksack = position.explorers[seat], position.rucksacks[seat]
            if (progress := self._teams.get(team)) is None:
                progress = self._teams[team] = _Progress(position.board, worth, team)
            score = progress[progress.read(efforts)] + progress.kit[rucksack.rope][rucksack.fish]
            lying = 0
            for cell in team:
                lying += items[cell].rope + items[cell].fish
            if lying:
                score += worth.underfoot * min(lying, RUCKSACK_SIZE)
            if seat in self._hunger and not rucksack.total:
                way = self._way_to_an_item(position, seat, chart)
                score -= worth.per_effort * self._hunger[seat] * way
            scores.append(score)
        return scores

    def _way_to_an_item(self, position: Position, seat: int, chart: Chart) -> float:
        lying = ((cell, position.items[cell]) for cell in _listed(position.places))
        stocked = mask_of(cell for cell, items in lying if items.total and not items.bear)
        out = mask_of(position.explorers[seat]) & ~position.board.camps
        if (walking := self._to_items.get((chart, stocked, out))) is None:
            walking = min(_NO_ITEM_NEAR, chart.to_nearest(stocked, out))
            self._to_items[chart, stocked, out] = walking
        waiting = min(floe_actions_to_fetch(position, cell) for cell in cells_of(out))
        return walking + self._wait_effort * waiting


class _Progress(dict[tuple[int, ...], float]):
    """What a team's places are worth, by the efforts that it has `read` on a chart.

    Most changes to the ice leave most teams' efforts as they were, or as they have been before.
    """

    def __init__(self, board: Board, worth: Weights, team: Team) -> None:
        camps, width = _listed(board.camps), lane_width(board)
        lanes = [n * width for n, camp in enumerate(camps) if camp not in team]
        out = [cell for cell in team if cell not in camps]
        # The first two are not efforts: with fewer, the getter would not give a tuple.
        self.read = itemgetter(0, 0, *[lane + cell for cell in out for lane in lanes])
        self.kit = _kit(worth, EXPLORERS - max(len(out), 1))
        self._worth, self._camps = worth, len(lanes)
        self._standing = worth.in_camp * (len(team) - max(len(out), 1)) + worth.at_sea * sum(
            [not board.shore >> cell & 1 for cell in team]
        )

    def ways(self, efforts: tuple[int, ...]) -> tuple[int, ...]:
        return _to_camps_of_their_own(efforts[2:], self._camps)

    def __missing__(self, efforts: tuple[int, ...]) -> float:
        worth, ways = self._worth, self.ways(efforts)
        effort = sum(ways) + worth.straggler * ways[-1] + worth.leader * ways[0]
        score = self._standing - worth.per_effort * effort
        if worth.closeness:
            score += worth.one_to_go * (len(ways) == 1) - worth.closeness * sum(map(sqrt, ways))
        self[efforts] = score
        return score


@lru_cache(maxsize=64)
def _kit(worth: Weights, in_camp: int) -> list[list[float]]:
    """Return what a rucksack is worth, by its ropes and then its fish."""

    def score(rucksack: Items) -> float:
        ropes = worth.first_rope + worth.more_rope * _BEYOND_THE_FIRST[rucksack.rope]
        fish = worth.first_fish + worth.more_fish * _BEYOND_THE_FIRST[rucksack.fish]
        late = worth.late_item * rucksack.total * in_camp if worth.closeness else 0
        return ropes * bool(rucksack.rope) + fish * bool(rucksack.fish) + late

    counts = range(RUCKSACK_SIZE + 1)
    return [[score(Items(ropes, fish)) for fish in counts] for ropes in counts]


@lru_cache(maxsize=4096)
def _to_camps_of_their_own(efforts: tuple[int, ...], camps: int) -> tuple[int, ...]:
    """Share out the camps, given each explorer's effort to each in turn, for the least in all."""
    if not efforts:
        return (0,)
    # Of an explorer's nearest camps, as many as there are explorers, one is always left for it.
    explorers, effort = len(efforts) // camps, efforts.__getitem__
    nearest = [
        tuple(sorted(range(first, first + camps), key=effort)[:explorers])
        for first in range(0, len(efforts), camps)
    ]
    plans = [plan(efforts)[1:] for plan in _sharings(camps, *nearest)]
    return tuple(sorted(min(plans, key=sum)))


@lru_cache(maxsize=1024)
def _sharings(camps: int, *choices: tuple[int, ...]) -> list["itemgetter[tuple[int, ...]]"]:
    """Return a getter for each way to make every choice with no camp twice, after a dummy."""
    return [
        itemgetter(0, *plan)
        for plan in product(*choices)
        if len({index % camps for index in plan}) == len(plan)
    ]


def _tolls(position: Position) -> tuple[Mask, Mask]:
    by_bears, items = [0, 0, 0], position.items
    if position.variant.has_toll:
        for cell in _listed(position.ice.mask | position.board.islands):
            if bears := items[cell].bear:
                by_bears[bears] |= 1 << cell
    return by_bears[1], by_bears[2]


# One object for each, which the cache of charts then knows without comparing.
_traveller = lru_cache(maxsize=64)(Traveller)


@lru_cache(maxsize=256)
def _listed(mask: Mask) -> tuple[Cell, ...]:
    return tuple(cells_of(mask))
