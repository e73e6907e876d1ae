"""The SQL that reads the past: games, the leaderboard, and a player's record."""

from collections.abc import Mapping
from sqlite3 import Connection
from typing import Any

from iceflow_protocol import club, limits
from iceflow_protocol.club import Entry, Player, Rated, Rivalry, Sitter
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import Result
from iceflow_server.ratings import Skill, shown

LAST_NUMBER = 2**63 - 1
_PLAYER = (
    "players.number, players.name, players.level, pin NOT NULL, banned, players.mu, sigma, games"
)
_MANY_GAMES = 1_000


def player(database: Connection, number: int) -> Player:
    query = f"SELECT {_PLAYER} FROM players WHERE number = ? AND name NOT NULL"
    if not (row := database.execute(query, (within_range(number),)).fetchone()):
        raise RefusalError(Refusal.NO_SUCH_PLAYER)
    return _player(*row)


def leaderboard(database: Connection) -> tuple[Player, ...]:
    """Return the rated players and the bots from the best, and then the newest of the others."""
    query = f"""
        SELECT {_PLAYER} FROM players WHERE name NOT NULL
        ORDER BY games = 0 AND level IS NULL, ifnull(mu, ?) DESC, number DESC LIMIT ?
    """
    return tuple(
        _player(*row) for row in database.execute(query, (Skill().mu, limits.PLAYERS_LISTED))
    )


def profile(database: Connection, question: club.ShowPlayer) -> club.Profile:
    subject = player(database, question.player)
    values = {"player": subject.number, "most": limits.RATINGS_CHARTED}
    query = f"""
        SELECT ended, (
            SELECT max(mu) FROM sitters WHERE code = entries.code AND +player = :player AND rated
        ) AS mu
        FROM entries WHERE {_sat(database, "player = :player", values)} AND mu NOT NULL
        ORDER BY sequence DESC LIMIT :most
    """
    trail = database.execute(query, values).fetchall()
    query = f"""
        SELECT ahead, behind, tied, {_PLAYER} FROM (
            SELECT rival.player, count(*) AS met, sum(own.place < rival.place) AS ahead,
                sum(own.place > rival.place) AS behind, sum(own.place = rival.place) AS tied
            FROM sitters AS own JOIN sitters AS rival USING (code)
            WHERE own.player = :player AND rival.player != :player AND own.place NOT NULL
            GROUP BY rival.player
        ) JOIN players ON number = player WHERE name NOT NULL ORDER BY met DESC, name LIMIT :most
    """
    rivals = database.execute(query, {"player": subject.number, "most": limits.RIVALS_LISTED})
    return club.Profile(
        question.id,
        subject,
        tuple(Rated(ended, shown(mu)) for ended, mu in reversed(trail)),
        tuple(Rivalry(_player(*row[3:]), *row[:3]) for row in rivals),
    )


def games(database: Connection, question: club.ListGames) -> club.Games:
    values = {
        "before": within_range(question.before or LAST_NUMBER),
        "player": within_range(question.player or 0),
        "name": (question.name or "").strip(),
        "opponent": (question.opponent or "").strip(),
        "month": question.month,
        "board": question.board,
        "most": limits.GAMES_PER_PAGE + 1,
    }
    conditions = {
        "sequence < :before": True,
        "kind = 'people'": not question.everything,
        "month = :month": question.month,
        "board = :board": question.board,
    }
    for column, name in (("player", "player"), ("label", "name"), ("label", "opponent")):
        if values[name]:
            conditions[_sat(database, f"{column} = :{name}", values)] = True
    query = f"""
        SELECT sequence, code, ended, board, kind, reason, winner FROM entries
        WHERE {" AND ".join(each for each, wanted in conditions.items() if wanted)}
        ORDER BY sequence DESC LIMIT :most
    """
    found = entries(database, database.execute(query, values).fetchall())
    page, first = found[: limits.GAMES_PER_PAGE], question.before is None
    months, boards = (_all(database, each) if first else () for each in ("month", "board"))
    return club.Games(question.id, page, len(found) > len(page), months[::-1], boards)


def entries(database: Connection, rows: list[Any]) -> tuple[Entry, ...]:
    query = """
        SELECT sitters.name, colour, iif(players.name IS NULL, NULL, player), sitters.level, place,
            sitters.mu
        FROM sitters LEFT JOIN players ON number = player WHERE code = ? ORDER BY seat
    """

    def sitters(code: str) -> tuple[Sitter, ...]:
        return tuple(
            Sitter(name, colour, number, level, place, None if mu is None else shown(mu))
            for name, colour, number, level, place, mu in database.execute(query, (code,))
        )

    return tuple(
        Entry(number, code, time, board, kind, sitters(code), Result(why, winner) if why else None)
        for number, code, time, board, kind, why, winner in rows
    )


def within_range(number: int) -> int:
    """msgpack has larger numbers than SQLite."""
    return min(number, LAST_NUMBER)


def _sat(database: Connection, who: str, values: Mapping[str, object]) -> str:
    """Return the condition on an entry that somebody sat at it, in the form that is quicker.

    A few games are fetched and sorted. For one who has many, the newest entries soon fill a page.
    """
    games = f"SELECT code FROM sitters WHERE {who}"
    if database.execute(f"{games} LIMIT 1 OFFSET {_MANY_GAMES}", values).fetchone():
        # The plus keeps SQLite off that column's index, which it would walk for every entry.
        return f"EXISTS (SELECT 1 FROM sitters WHERE code = entries.code AND +{who})"
    return f"code IN ({games})"


def _all(database: Connection, column: str) -> tuple[str, ...]:
    """Return the values that finished games have, by leaping through the column's index."""
    query = f"""
        WITH RECURSIVE found (value) AS (
            VALUES ('') UNION ALL
            SELECT (SELECT min({column}) FROM entries WHERE {column} > value AND +sequence NOT NULL)
            FROM found WHERE value NOT NULL
        ) SELECT value FROM found WHERE value != '' LIMIT 500
    """
    return tuple(value for (value,) in database.execute(query))


def _player(
    number: int,
    name: str,
    level: str | None,
    pin: int,
    banned: int,
    mu: float,
    sigma: float,
    games: int,
) -> Player:
    skill = Skill(mu, sigma, games) if games else Skill()
    return Player(
        number, name, shown(skill.mu), games, skill.provisional, level, bool(pin), bool(banned)
    )
