"""The eight levels. Each chooses a step from a position, and is handed its randomness."""

from random import Random
from typing import Protocol

from attrs import evolve

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import quoted
from iceflow_server.bots.play.planner import KEEN_PLANNER, Planner
from iceflow_server.bots.play.searcher import Searcher, has_much_to_decide
from iceflow_server.bots.play.weights import WEIGHTS
from iceflow_server.engine import Position, Step


class Bot(Protocol):
    def choose(self, position: Position, random: Random, among: list[Step] | None = None) -> Step:
        """Return a legal step for the seat whose decision it is: one of `among`, if given."""


# It heads for Siberia, but thinks little of its rucksack or of whoever is left behind.
_CARELESS = evolve(
    WEIGHTS, first_rope=0.4, more_rope=0.3, first_fish=0.4, more_fish=0.3, underfoot=0, straggler=0
)

BEST = Searcher(evolve(KEEN_PLANNER, width=6, focus=10), budget=4000, hopeless=3.5, finalists=4)
"""It gives the hints too."""

LADDER: dict[str, Bot] = {
    "easy": Planner(width=1, whim=2.0, weights=_CARELESS, mercy=10, focus=3, sight=3, onward=True),
    "2": Planner(width=1, whim=1.4, focus=5, mercy=10, sight=4),
    "3": Planner(width=2, whim=0.9, focus=5),
    "normal": Planner(width=2, whim=0.05, rivalry=0.6, focus=5, envy=0.9),
    "5": KEEN_PLANNER,
    "6": Searcher(KEEN_PLANNER, budget=600),
    "hard": Searcher(Planner(width=6, whim=0.05, rivalry=0.7, patience=0.8), budget=2500),
    "8": BEST,
}
"""From the weakest, by the names under which their games and ratings are stored."""
_NUMBERED = {str(number): name for number, name in enumerate(LADDER, 1)}
LEVELS = {number: LADDER[name] for number, name in _NUMBERED.items()} | LADDER
"""By every name that may be given."""


def level_named(text: str) -> str:
    """Return the name that a level has on the `LADDER`, given that or its number."""
    if text not in LEVELS:
        raise RefusalError(Refusal.NO_SUCH_LEVEL, level=quoted(text), levels=", ".join(LEVELS))
    return _NUMBERED.get(text, text)


def looks_ahead(level: str, position: Position) -> bool:
    """Tell whether a level may search beyond this turn, which takes a hundred times as long."""
    return isinstance(LEVELS[level], Searcher) and has_much_to_decide(position)


def step_at_level(
    level: str,
    position: Position,
    among: list[Step] | None = None,
    seed: int | None = None,
    share: float = 1,
) -> Step:
    """Choose by a level's name, which is all that a worker process needs to be sent.

    It thinks for no longer than a `share` of what the best level does.
    """
    bot = LEVELS[level]
    if isinstance(bot, Searcher):
        bot = bot.within(int(BEST.budget * share), int(BEST.finalists * share))
    return bot.choose(position, Random(seed), among)
