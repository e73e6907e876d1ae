"""The rules of Ice Flow: pure and immutable, with no I/O, clock or randomness.

`start` makes the first `Position` of a `Variant`, `play` returns the next one, and `legal_steps`
and `reach` list all that may be played. Chance is a step like any other, which the caller picks.
"""

from iceflow_server.engine.board import Board
from iceflow_server.engine.errors import IllegalStepError, Rule, UnreadableStepError
from iceflow_server.engine.position import CHANCE, Position
from iceflow_server.engine.rules import every_step, legal_steps, play, reach
from iceflow_server.engine.setup import new_game, start
from iceflow_server.engine.steps import Step, parse_step
from iceflow_server.engine.variant import RULES, Options, Variant

__all__ = [
    "CHANCE",
    "RULES",
    "Board",
    "IllegalStepError",
    "Options",
    "Position",
    "Rule",
    "Step",
    "UnreadableStepError",
    "Variant",
    "every_step",
    "legal_steps",
    "new_game",
    "parse_step",
    "play",
    "reach",
    "start",
]
