"""The index of who sat where and how it ended, written in the same commit as the table itself.

A game gets its place in the `sequence` of results once, and is rated then. So no crash can lose a
rating or count it twice, and rating the sequence again gives the same.
"""

from datetime import UTC, datetime
from sqlite3 import Connection

from attrs import asdict

from iceflow_server import boards, ratings
from iceflow_server.ratings import Skill
from iceflow_server.table import Header, Table, player_of, rating_of

_STEPS_TO_A_TABLE = 500


def note(database: Connection, table: Table, now: float) -> None:
    header = table.header
    copied = header.origin.step_count if header.origin else table.game.step_count * header.imported
    people = any(not seat.bot for seat in header.taken.values())
    database.execute(
        """
        INSERT INTO entries (code, board, kind, copied) VALUES (:code, :board, :kind, :copied)
        ON CONFLICT (code) DO UPDATE SET kind = :kind, board = :board
        """,
        {
            "code": header.code,
            "board": boards.shown_name(header.variant.board),
            "kind": "import" if header.imported else "people" if people else "bots",
            # Even a record with no steps takes room, for its board.
            "copied": copied + _STEPS_TO_A_TABLE * bool(header.origin or header.imported),
        },
    )
    note_seats(database, header)
    if header.result and table.started and _close(database, header, now):
        _rate(database, table)


def note_seats(database: Connection, header: Header) -> None:
    """Write who sits where, and leave places as they are."""
    taken = ", ".join(map(str, header.taken))
    database.execute(
        f"DELETE FROM sitters WHERE code = ? AND seat NOT IN ({taken})", (header.code,)
    )
    for number, seat in header.taken.items():
        level = None if header.imported else seat.level
        player = bot_player(database, level) if level else player_of(seat.player)
        database.execute(
            """
            INSERT INTO sitters (code, seat, name, label, colour, figure, player, level)
            VALUES (:code, :seat, :name, ifnull(:level, :name), :colour, :figure, :player, :level)
            ON CONFLICT (code, seat) DO UPDATE SET name = :name, label = excluded.label,
                colour = :colour, figure = :figure, player = :player, level = :level
            """,
            {
                "code": header.code,
                "seat": number,
                "name": seat.name,
                "colour": header.colours[number],
                "figure": header.figures[number],
                "player": player,
                "level": seat.level,
            },
        )
        if seat.unrated:
            _unrate(database, header.code, number)


def bot_player(database: Connection, level: str) -> int:
    """Return the number under which a level of bot is rated."""
    query = "SELECT number FROM players WHERE level = ?"
    if row := database.execute(query, (level,)).fetchone():
        return int(row[0])
    query = "INSERT INTO players (name, level) VALUES (?, ?)"
    return database.execute(query, (level, level)).lastrowid or 0


def forget(database: Connection, codes: list[str]) -> bool:
    """Take tables out of the index, and tell whether any was rated."""
    query = "SELECT 1 FROM sitters WHERE code = ? AND rated"
    rated = any(database.execute(query, (code,)).fetchone() for code in codes)
    for table in ("sitters", "entries"):
        database.executemany(f"DELETE FROM {table} WHERE code = ?", zip(codes))
    return rated


def ask_to_rerate(database: Connection) -> None:
    """Leave word that past results have changed. It outlasts a crash, until that is done.

    Each time has a mark of its own, so that a re-rating which is under way knows to start again.
    """
    database.execute("INSERT OR REPLACE INTO settings VALUES ('rerate', hex(randomblob(8)))")


def keep_trail(database: Connection, code: str, skills: dict[int, Skill]) -> None:
    query = "UPDATE sitters SET mu = ? WHERE code = ? AND player = ? AND rated"
    database.executemany(query, [(skill.mu, code, player) for player, skill in skills.items()])


def keep_skills(database: Connection, skills: dict[int, Skill]) -> None:
    query = "UPDATE players SET mu = ?, sigma = ?, games = ? WHERE number = ?"
    database.executemany(query, [(*skill, player) for player, skill in skills.items()])


def _unrate(database: Connection, code: str, seat: int) -> None:
    """The others stay rated, if they are two or more and one is a player."""
    unrate = "UPDATE sitters SET rated = 0, mu = NULL WHERE code = :code AND"
    database.execute(f"{unrate} seat = :seat", {"code": code, "seat": seat})
    others = "SELECT count(*) > 1 AND max(level IS NULL) FROM sitters WHERE code = :code AND rated"
    database.execute(f"{unrate} NOT ({others})", {"code": code})


def _close(database: Connection, header: Header, now: float) -> bool:
    """Give a game its place in the sequence, and tell whether it had none."""
    assert header.result
    ended = (
        datetime.fromisoformat(header.ended) if header.ended else datetime.fromtimestamp(now, UTC)
    )
    query = """
        UPDATE entries SET sequence = (SELECT ifnull(max(sequence), 0) + 1 FROM entries),
            ended = :ended, month = strftime('%Y-%m', :ended, 'localtime'),
            reason = :reason, winner = :winner
        WHERE code = :code AND sequence IS NULL
    """
    row = {"ended": ended.isoformat("T", "seconds"), "code": header.code, **asdict(header.result)}
    return database.execute(query, row).rowcount > 0


def _rate(database: Connection, table: Table) -> None:
    header = table.header
    rated, _ = rating_of(header, table.game.turns)
    database.executemany(
        "UPDATE sitters SET place = ?, rated = ? WHERE code = ? AND seat = ?",
        [(place, n in rated, header.code, n) for n, place in enumerate(header.places or ())],
    )
    query = """
        SELECT player, place, players.mu, sigma, games
        FROM sitters JOIN players ON player = number WHERE code = ? AND rated ORDER BY seat
    """
    if rows := database.execute(query, (header.code,)).fetchall():
        before = {player: Skill(*skill) for player, _, *skill in rows if skill[-1]}
        skills = ratings.after_game(before, [row[:2] for row in rows])
        keep_trail(database, header.code, skills)
        keep_skills(database, skills)
