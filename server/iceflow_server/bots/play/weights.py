"""What things are worth to a bot. `python -m scripts.tune` finds the numbers by self-play."""

import json
from importlib.resources import files
from typing import Any

from attrs import frozen


@frozen(cache_hash=True)
class Weights:
    """Efforts are whole steps of a flood, in which plain ice counts 1. The rest are about turns."""

    jagged_effort: int
    swim_effort: int
    bear_effort: int
    """For each bear that is passed, where the rules have a toll."""
    one_drift_effort: int
    """For water that one floe action would bridge."""
    two_drifts_effort: int
    wide_water_effort: int
    """More, from water to water against the current."""
    per_effort: float
    straggler: float
    """The last explorer counts for more: one that is left behind ends up with an empty rucksack."""
    leader: float
    in_camp: float
    at_sea: float
    first_rope: float
    more_rope: float
    first_fish: float
    more_fish: float
    underfoot: float
    new_floe: float
    """It brings items and, in time, a way across, neither of which a score can see yet."""
    closeness: float = 0
    """For the square root of each way: a step counts for more near a camp."""
    one_to_go: float = 0
    late_item: float = 0
    """For each item in the rucksack, times the explorers in camp."""


def tuned(name: str, package: str = __package__) -> dict[str, Any]:
    numbers: dict[str, Any] = json.loads(files(package).joinpath(f"{name}.json").read_bytes())
    return numbers


WEIGHTS = Weights(**tuned("weights"))
"""Those of `easy`, `normal` and `hard`, whose strengths must stay as they are."""
KEEN = Weights(**tuned("keen"))
"""The best that are known: those of the top level, the chances and the coach."""
