"""The efforts across one layout of ice, which are worked out once and kept."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from attrs import define

from iceflow_server.bots.play.flood import Layout, Traveller, flood, lane_width, least_effort
from iceflow_server.engine import Cell, Mask, cells_of

# Wider numbers than this gain no more.
_MOST_AT_ONCE = 16


@define(eq=False)
class Chart:
    traveller: Traveller
    layout: Layout
    _to_camps: bytes = b""

    @property
    def to_camps(self) -> bytes:
        """The efforts, with a lane for each camp."""
        if not self._to_camps:
            survey([self])
        return self._to_camps

    def to_each(self, goals: Sequence[Cell]) -> bytes:
        """Return the efforts, with a lane for each of some hexes."""
        return flood(self.traveller, [self.layout], [1 << goal for goal in goals])[0]

    def to_nearest(self, goals: Mask, origins: Mask) -> int:
        """Return the least effort from any of some hexes to any of some others."""
        return least_effort(self.traveller, self.layout, origins, goals)

    @property
    def lane_width(self) -> int:
        return lane_width(self.traveller.board)


# Each decision looks at much the same layouts as the one before. One takes about a kilobyte.
@lru_cache(maxsize=4096)
def chart_of(traveller: Traveller, layout: Layout) -> Chart:
    return Chart(traveller, layout)


def survey(charts: Iterable[Chart]) -> None:
    """Work out some charts of one traveller together, which is far quicker than one by one."""
    blank = [chart for chart in dict.fromkeys(charts) if not chart._to_camps]
    for first in range(0, len(blank), _MOST_AT_ONCE):
        batch, traveller = blank[first : first + _MOST_AT_ONCE], blank[0].traveller
        camps = [1 << camp for camp in cells_of(traveller.board.camps)]
        found = flood(traveller, [chart.layout for chart in batch], camps)
        for chart, efforts in zip(batch, found, strict=True):
            chart._to_camps = efforts
