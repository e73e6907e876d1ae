"""Judging a game: the chances, the hints, the coach and the debrief."""

from iceflow_server.bots.study import analysis, coach, debrief, review
from iceflow_server.bots.study.analysis import turning_points
from iceflow_server.bots.study.coach import line_of
from iceflow_server.bots.study.estimate import at_a_glance
from iceflow_server.bots.study.foresight import chances

__all__ = [
    "analysis",
    "at_a_glance",
    "chances",
    "coach",
    "debrief",
    "line_of",
    "review",
    "turning_points",
]
