"""Reading every rated result, and putting new ratings in the place of the old."""

from itertools import groupby
from sqlite3 import Connection

from iceflow_server import ratings
from iceflow_server.ratings import Places, Skill
from iceflow_server.store.club import settings
from iceflow_server.store.tables import results

Game = tuple[int, str, Places]
"""Its place in the sequence of results, its code, and its places."""
Trail = list[tuple[str, dict[int, Skill]]]


def asked(database: Connection) -> str | None:
    """Return the mark of the latest change to past results, until ratings have taken it in."""
    return settings.read(database, "rerate")


def last_result(database: Connection) -> int:
    return int(database.execute("SELECT ifnull(max(sequence), 0) FROM entries").fetchone()[0])


def rated_games(database: Connection, after: int = 0, until: int | None = None) -> list[Game]:
    query = """
        SELECT sequence, code, player, place FROM entries JOIN sitters USING (code)
        WHERE sequence > ? AND sequence <= ? AND rated ORDER BY sequence, seat
    """
    found = database.execute(query, (after, last_result(database) if until is None else until))
    games = groupby(found, key=lambda row: row[:2])
    return [(sequence, code, [row[2:] for row in rows]) for (sequence, code), rows in games]


def rated(skills: dict[int, Skill], games: list[Game]) -> tuple[dict[int, Skill], Trail]:
    trail = ratings.after_games(skills, (places for _, _, places in games))
    return skills, [(code, after) for (_, code, _), after in zip(games, trail, strict=True)]


def keep(database: Connection, trail: Trail) -> None:
    for code, skills in trail:
        results.keep_trail(database, code, skills)


def finish(database: Connection, mark: str, skills: dict[int, Skill], last: int) -> None:
    """Take in the games that have ended meanwhile, and put the new ratings in place at once.

    If the past has changed again since `mark`, they are out of date, and it all stays owed.
    """
    if asked(database) != mark:
        return
    skills, trail = rated(dict(skills), rated_games(database, last))
    keep(database, trail)
    database.execute("UPDATE players SET mu = NULL, sigma = NULL, games = 0 WHERE games")
    results.keep_skills(database, skills)
    database.execute("DELETE FROM settings WHERE name = 'rerate'")
