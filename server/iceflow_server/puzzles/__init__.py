"""Puzzles of one turn, with no chance in them. Pure, but for reading those that are shipped.

`judge` says how a line of steps does at a `Puzzle`. `shipped` lists those that come with the game,
and `missed_wins` makes more from any game. Judging and making are searches, so a
server does them in a worker process: all that they take and return can be pickled.
"""

from iceflow_server.puzzles.collection import of_the_day, shipped
from iceflow_server.puzzles.goals import (
    GOALS,
    Goal,
    Search,
    Status,
    Steps,
    TooMuchWorkError,
    at_home,
    may_win,
)
from iceflow_server.puzzles.ideas import idea_of
from iceflow_server.puzzles.judging import LINE_STEPS, PuzzleError, Verdict, judge
from iceflow_server.puzzles.making import MissedWin, missed_wins
from iceflow_server.puzzles.puzzle import GRADES, THEMES, Puzzle, Theme
from iceflow_server.puzzles.refutations import Drew, FellShort, Refutation, RivalWins

__all__ = [
    "GOALS",
    "GRADES",
    "LINE_STEPS",
    "THEMES",
    "Drew",
    "FellShort",
    "Goal",
    "MissedWin",
    "Puzzle",
    "PuzzleError",
    "Refutation",
    "RivalWins",
    "Search",
    "Status",
    "Steps",
    "Theme",
    "TooMuchWorkError",
    "Verdict",
    "at_home",
    "idea_of",
    "judge",
    "may_win",
    "missed_wins",
    "of_the_day",
    "shipped",
]
