"""Bots: each chooses a step from a position, and is handed its randomness."""

from random import Random
from typing import Protocol

from attrs import evolve

from iceflow_server.bots.planner import Planner
from iceflow_server.bots.searcher import Searcher
from iceflow_server.bots.weights import WEIGHTS
from iceflow_server.engine import Position, Step


class Bot(Protocol):
    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        """Return a legal step for the seat whose decision it is: one of `among`, if given."""


# It heads for Siberia, but thinks little of its rucksack or of whoever is left behind.
_CARELESS = evolve(
    WEIGHTS, first_rope=0.4, more_rope=0.3, first_fish=0.4, more_fish=0.3, underfoot=0, straggler=0
)

LEVELS: dict[str, Bot] = {
    "easy": Planner(width=1, whim=2.0, weights=_CARELESS, mercy=10),
    "normal": Planner(width=2, whim=0.05, rivalry=0.6, focus=5, envy=0.9),
    "hard": Searcher(Planner(width=6, whim=0.05, rivalry=0.7, patience=0.8), budget=2500),
}
