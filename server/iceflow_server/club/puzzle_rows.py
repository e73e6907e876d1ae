"""The SQL of the puzzles that players have solved, and of their streaks."""

from datetime import date, timedelta
from sqlite3 import Connection

from attrs import frozen

from iceflow_protocol.puzzles import Streak

_TABLES = {"puzzles_solved": "puzzle", "puzzle_days": "day"}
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
    """`day` is given if it was that day's puzzle. The player may since be merged or erased."""
    with database:
        database.execute("BEGIN IMMEDIATE")
        for table, value in zip(_TABLES, (puzzle, day and day.isoformat()), strict=True):
            query = f"""
                INSERT OR IGNORE INTO {table} SELECT number, :value FROM players
                WHERE :value NOT NULL AND name NOT NULL
                AND number = (SELECT ifnull(heir, number) FROM players WHERE number = :player)
            """
            database.execute(query, {"player": player, "value": value})


def hand_on(database: Connection, player: int, heir: int | None) -> None:
    """Give a player's progress to an heir, or to nobody, within the caller's transaction."""
    for table, column in _TABLES.items():
        if heir is not None:
            query = (
                f"INSERT OR IGNORE INTO {table} SELECT ?, {column} FROM {table} WHERE player = ?"
            )
            database.execute(query, (heir, player))
        database.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
