"""The rules of Ice Flow: pure and immutable, with no I/O, clock or randomness.

`start` makes the first `Position` of a `Variant`, `play` returns the next one, and `legal_steps`
and `reach` list all that may be played. Chance is a step like any other, which the caller picks.
"""

from iceflow_server.engine.bears import BEARS_ON_A_PLACE, bear_course, cornered, diversions
from iceflow_server.engine.board import SETUP_FLOES, Board
from iceflow_server.engine.drawing import free_sites, placements_at
from iceflow_server.engine.errors import IllegalStepError, Rule, UnreadableStepError
from iceflow_server.engine.evolving import evolve
from iceflow_server.engine.explorer_actions import catch, takes_and_fishing
from iceflow_server.engine.floe_actions import (
    Course,
    Lie,
    course_of,
    draws_and_recycles,
    drift_course,
    lies,
    steerings,
    turned_by,
)
from iceflow_server.engine.grid import SIDES, Cell, Grid, Mask, Side, cells_of, mask_of, shifted
from iceflow_server.engine.ice import Floe, Ice
from iceflow_server.engine.items import FISH, NOTHING, ONE, ROPE, Items
from iceflow_server.engine.position import (
    CHANCE,
    Acting,
    DrawingFloe,
    Encounter,
    Placing,
    Position,
    Stationing,
    Turn,
)
from iceflow_server.engine.routes import Route, Walks, routes
from iceflow_server.engine.rules import every_step, legal_steps, play, reach
from iceflow_server.engine.setup import new_game, start
from iceflow_server.engine.steps import (
    Divert,
    Draw,
    Drift,
    End,
    Fish,
    FloeAction,
    Move,
    Place,
    Recycle,
    Rotate,
    Station,
    Step,
    Take,
    parse_step,
)
from iceflow_server.engine.travel import Price, price, price_of_legal, stop_forbidden, travel
from iceflow_server.engine.variant import (
    EXPLORERS,
    HEAD_STARTS,
    PLACE_SIZE,
    PLAYERS,
    RUCKSACK_SIZE,
    RULES,
    Variant,
    VariantOptions,
    are_head_starts,
    most_players,
)

__all__ = [
    "BEARS_ON_A_PLACE",
    "CHANCE",
    "EXPLORERS",
    "FISH",
    "HEAD_STARTS",
    "NOTHING",
    "ONE",
    "PLACE_SIZE",
    "PLAYERS",
    "ROPE",
    "RUCKSACK_SIZE",
    "RULES",
    "SETUP_FLOES",
    "SIDES",
    "Acting",
    "Board",
    "Cell",
    "Course",
    "Divert",
    "Draw",
    "DrawingFloe",
    "Drift",
    "Encounter",
    "End",
    "Fish",
    "Floe",
    "FloeAction",
    "Grid",
    "Ice",
    "IllegalStepError",
    "Items",
    "Lie",
    "Mask",
    "Move",
    "Place",
    "Placing",
    "Position",
    "Price",
    "Recycle",
    "Rotate",
    "Route",
    "Rule",
    "Side",
    "Station",
    "Stationing",
    "Step",
    "Take",
    "Turn",
    "UnreadableStepError",
    "Variant",
    "VariantOptions",
    "Walks",
    "are_head_starts",
    "bear_course",
    "catch",
    "cells_of",
    "cornered",
    "course_of",
    "diversions",
    "draws_and_recycles",
    "drift_course",
    "every_step",
    "evolve",
    "free_sites",
    "legal_steps",
    "lies",
    "mask_of",
    "most_players",
    "new_game",
    "parse_step",
    "placements_at",
    "play",
    "price",
    "price_of_legal",
    "reach",
    "routes",
    "shifted",
    "start",
    "steerings",
    "stop_forbidden",
    "takes_and_fishing",
    "travel",
    "turned_by",
]
