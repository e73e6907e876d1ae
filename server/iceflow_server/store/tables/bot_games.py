"""The SQL of one person's games against the server's bots."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple


class BotGame(NamedTuple):
    levels: tuple[str, ...]
    won: bool
    code: str
    seat: int
    board: str
    sequence: int
    """Unlike a code, it tells this game from one that was deleted."""


def against_bots(
    database: Connection, player: int | None, guests_tables: Sequence[str]
) -> list[BotGame]:
    """Return them from the oldest.

    Draws are left out, and so are games that were imported or went on from another's position.
    """
    query = f"""
        SELECT group_concat(rival.level, ' '), winner = own.seat,
            own.code, own.seat, board, sequence
        FROM sitters AS own JOIN entries USING (code)
        JOIN sitters AS rival ON rival.code = own.code AND rival.seat != own.seat
        WHERE (own.player = ? OR own.code IN ({",".join("?" * len(guests_tables))})
            AND own.player IS NULL) AND own.level IS NULL AND winner NOT NULL AND NOT copied
        GROUP BY sequence, own.seat HAVING count(rival.level) = count(*) ORDER BY sequence
    """
    rows = database.execute(query, (player, *guests_tables))
    return [BotGame(tuple(levels.split()), bool(won), *rest) for levels, won, *rest in rows]
