"""Why a line failed, as facts for a client to draw and put into words."""

from attrs import evolve, frozen

from iceflow_server.engine import Acting, Items, Position, Turn, reach

# Far more than a rucksack holds, to find out what a way would have cost.
_PLENTY = Items(rope=6, fish=6)


@frozen
class RivalWins:
    seat: int
    steps: tuple[str, ...]
    """From where the line ends. There are none if the rival has won already, by a flight."""


@frozen
class FellShort:
    """The nearest miss, as the ice lay when the explorer action was used or given up."""

    path: tuple[str, ...]
    """The way to a camp that lacks least. Empty if there is none for six ropes and six fish."""
    cost: Items
    rucksack: Items

    @property
    def lacking(self) -> Items:
        """Nothing, if the way was open and not taken."""
        return self.cost - self.cost.capped(self.rucksack)


@frozen
class Drew:
    """The line draws or recycles a floe. That is chance, which a puzzle does not have."""


Refutation = RivalWins | FellShort | Drew


def nearest_miss(position: Position, seat: int) -> FellShort:
    rucksack = position.rucksacks[seat]
    rich = evolve(position, rucksacks=position.rucksacks_with(seat, _PLENTY))
    if isinstance(position.phase, Acting):
        rich = evolve(rich, turn=Turn(seat))
    misses = [
        FellShort(route.move.path, route.cost, rucksack)
        for route in reach(rich)
        if position.in_camp(position.board.cells[route.move.path[-1]])
    ]
    return min(
        misses,
        key=lambda miss: (miss.lacking.total, miss.cost.total, miss.cost.fish, miss.path),
        default=FellShort((), Items(), rucksack),
    )
