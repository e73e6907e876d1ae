"""The SQL that reads the past: games, the leaderboard, and a player's record."""

import json
import unicodedata
from collections.abc import Callable, Mapping
from sqlite3 import Connection
from typing import Any

from iceflow_protocol import club, limits
from iceflow_protocol.club import Entry, Player, Rated, Rivalry, Sitter
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen
from iceflow_protocol.view import Result
from iceflow_server.ratings import Skill, shown
from iceflow_server.table import ERASED_NAME

LAST_NUMBER = 2**63 - 1
_PLAYER = (
    "players.number, players.name, players.level, pin NOT NULL, banned, players.mu, sigma, games"
)
_A_BOT = "player IN (SELECT number FROM players WHERE level NOT NULL)"
_MANY_GAMES = 1_000
_MOST_VALUES = 500


def player_if_any(database: Connection, number: int) -> Player | None:
    query = f"SELECT {_PLAYER} FROM players WHERE number = ? AND name NOT NULL"
    row = database.execute(query, (within_range(number),)).fetchone()
    return _player(*row) if row else None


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
    if not (subject := player_if_any(database, question.player)):
        raise RefusalError(Refusal.NO_SUCH_PLAYER)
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
    values: dict[str, object] = {
        "before": within_range(question.before or LAST_NUMBER),
        "player": within_range(question.player or 0),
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
    if question.player:
        conditions[_sat(database, "player = :player", values)] = True
    for key, typed in (("name", question.name), ("opponent", question.opponent)):
        if _folded(typed or ""):
            labels, bots = _called(database, typed or "", question.bot_names or {})
            values |= {key: json.dumps(labels), f"{key}_bots": json.dumps(bots)}
            ways = [f"label IN (SELECT value FROM json_each(:{key}))"]
            if bots:
                ways.append(f"{_A_BOT} AND name IN (SELECT value FROM json_each(:{key}_bots))")
            conditions[f"({' OR '.join(_sat(database, way, values) for way in ways)})"] = True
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
    # Names come from the players, whom the index may have yet to follow.
    query = """
        SELECT
            iif(now.number IS NULL OR now.level NOT NULL, sitters.name, ifnull(now.name, :erased)),
            sitters.colour, iif(now.name IS NULL, NULL, now.number), sitters.level, place,
            sitters.mu, ifnull(sitters.figure, sitters.colour)
        FROM sitters LEFT JOIN players AS was ON was.number = player
        LEFT JOIN players AS now ON now.number = ifnull(was.heir, was.number)
        WHERE code = :code ORDER BY seat
    """

    def sitters(code: str) -> tuple[Sitter, ...]:
        found = database.execute(query, {"code": code, "erased": ERASED_NAME})
        return tuple(
            Sitter(name, colour, number, level, place, None if mu is None else shown(mu), figure)
            for name, colour, number, level, place, mu, figure in found
        )

    return tuple(
        Entry(
            number,
            code,
            time,
            board,
            kind,
            sitters(code),
            Result(why, winner) if why else None,
            *_event_of(database, code),
        )
        for number, code, time, board, kind, why, winner in rows
    )


def within_range(number: int) -> int:
    """msgpack has larger numbers than SQLite."""
    return min(number, LAST_NUMBER)


def _event_of(database: Connection, code: str) -> tuple[str | None, str | None]:
    query = """
        SELECT code, name FROM events WHERE code = (
            SELECT iif(json_valid(header), json_extract(header, '$.event'), NULL)
            FROM tables WHERE code = ?
        )
    """
    return database.execute(query, (code,)).fetchone() or (None, None)


def _called(
    database: Connection, typed: str, bot_names: Mapping[str, str]
) -> tuple[list[str], list[str]]:
    """Return the labels, and the bots' own names, that are meant by what was typed.

    The closest way of matching that finds anybody decides, so "Bo" is not Bob while there is a Bo.
    """
    labels = {label: [label] for label in _values(database, "sitters", "label")}
    query = f"SELECT DISTINCT name FROM sitters WHERE {_A_BOT}"
    bots = {name: [name] for (name,) in database.execute(query)}
    for name, stands_for in bot_names.items():
        for known in (labels, bots):
            known.get(stands_for, []).append(name)
    seen, folded = as_seen(typed), _folded(typed)
    ways: tuple[Callable[[str], bool], ...] = (
        lambda name: as_seen(name) == seen,
        lambda name: f" {folded}" in f" {_folded(name)}",
        lambda name: folded in _folded(name),
    )
    for fits in ways:
        people, animals = (
            [key for key, names in known.items() if any(map(fits, names))]
            for known in (labels, bots)
        )
        if people or animals:
            break
    return people, animals


def _folded(name: str) -> str:
    """Leave out accents too, which not every keyboard has."""
    apart = unicodedata.normalize("NFD", as_seen(name))
    return "".join(each for each in apart if not unicodedata.combining(each))


def _values(database: Connection, table: str, column: str, where: str = "1") -> list[str]:
    """Return the values that a column has, by leaping through its index."""
    query = f"""
        WITH RECURSIVE found (value) AS (
            VALUES ('') UNION ALL
            SELECT (SELECT min({column}) FROM {table} WHERE {column} > value AND {where})
            FROM found WHERE value NOT NULL
        ) SELECT value FROM found WHERE value != ''
    """
    return [value for (value,) in database.execute(query)]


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
    return tuple(_values(database, "entries", column, "+sequence NOT NULL")[:_MOST_VALUES])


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
