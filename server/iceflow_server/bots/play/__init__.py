"""Choosing a step: the levels, their search, and their judgement of a position."""

from iceflow_server.bots.play import ladder
from iceflow_server.bots.play.levels import (
    LADDER,
    LEVELS,
    Bot,
    level_named,
    looks_ahead,
    step_at_level,
)

__all__ = ["LADDER", "LEVELS", "Bot", "ladder", "level_named", "looks_ahead", "step_at_level"]
