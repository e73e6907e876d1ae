"""The SQL of the puzzles that players have solved, and of their streaks."""

from datetime import date, datetime, timedelta
from sqlite3 import Connection

from attrs import frozen

from iceflow_protocol.puzzles import Streak

# Since the request came, its player may have been merged or erased.
_OF_THE_PLAYER = """
    FROM players WHERE name NOT NULL
    AND number = (SELECT ifnull(heir, number) FROM players WHERE number = ?)
"""
_DAY = timedelta(days=1)


@frozen
class Progress:
    solved: frozenset[str] = frozenset()
    streak: Streak | None = None


def progress(database: Connection, player: int, today: date) -> Progress:
    solved = database.execute("SELECT puzzle FROM puzzles_solved WHERE player = ?", (player,))
    ids = frozenset(puzzle for (puzzle,) in solved)
    days = database.execute("SELECT day FROM puzzle_days WHERE player = ? ORDER BY day", (player,))
    runs: dict[date, int] = {}
    for (text,) in days:
        day = date.fromisoformat(text)
        runs[day] = runs.get(day - _DAY, 0) + 1
    running = runs.get(today) or runs.get(today - _DAY, 0)
    return Progress(ids, Streak(running, max(runs.values(), default=0), today in runs))


def note_solved(database: Connection, player: int, puzzle: str, day: date | None) -> None:
    """`day` is given if it was that day's puzzle."""
    query = f"INSERT OR IGNORE INTO puzzles_solved SELECT number, ? {_OF_THE_PLAYER}"
    database.execute(query, (puzzle, player))
    if day:
        query = f"INSERT OR IGNORE INTO puzzle_days SELECT number, ? {_OF_THE_PLAYER}"
        database.execute(query, (day.isoformat(), player))


def note_shown(database: Connection, player: int, puzzle: str, time: datetime) -> None:
    query = f"INSERT OR REPLACE INTO puzzles_shown SELECT number, ?, ? {_OF_THE_PLAYER}"
    database.execute(query, (puzzle, time.isoformat(), player))


def shown_since(database: Connection, player: int, puzzle: str, time: datetime) -> bool:
    query = "SELECT 1 FROM puzzles_shown WHERE player = ? AND puzzle = ? AND time > ?"
    return bool(database.execute(query, (player, puzzle, time.isoformat())).fetchone())
