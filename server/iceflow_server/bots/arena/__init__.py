"""Bots against bots with no server, and what their games hold."""

from iceflow_server.bots.arena.contestants import Chooser, Contestant, ForfeitError, seated
from iceflow_server.bots.arena.matches import (
    Match,
    Outcome,
    Report,
    bot_in,
    interval,
    outcomes,
    recorded_outcomes,
)
from iceflow_server.bots.arena.measures import DROUGHT
from iceflow_server.bots.arena.trials import median_rounds, pace_of, trial_game

__all__ = [
    "DROUGHT",
    "Chooser",
    "Contestant",
    "ForfeitError",
    "Match",
    "Outcome",
    "Report",
    "bot_in",
    "interval",
    "median_rounds",
    "outcomes",
    "pace_of",
    "recorded_outcomes",
    "seated",
    "trial_game",
]
