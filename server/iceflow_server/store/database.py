"""Opening the data folder: its lock, its durability settings and its schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from iceflow_protocol.errors import IceflowError
from iceflow_server.store.restore_command import how_to_restore
from iceflow_server.store.schema import MIGRATIONS

FILE_NAME = "iceflow.sqlite3"
OLDEST_SQLITE = (3, 32)
_BUSY_MILLISECONDS = 1000


class StoreError(IceflowError):
    """The data folder cannot be used."""


@contextmanager
def opened(folder: Path) -> Iterator[sqlite3.Connection]:
    """Open the folder's database at the newest schema, and keep other servers out of it."""
    _need_recent_sqlite()
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(folder))
            database = stack.enter_context(closing(_connect(folder / FILE_NAME)))
            _prepare(database, folder)
            # SQLite opens a read-only file without a word.
            probe(database)
        except (OSError, sqlite3.Error) as error:
            raise unusable(folder, error) from error
        yield database


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other servers out of a folder, which is made if need be."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            _lock(stack.enter_context(closing(_connect(folder / "server.lock"))), folder)
        except (OSError, sqlite3.Error) as error:
            raise unusable(folder, error) from error
        yield


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """Open the database of a running server, from any thread or process, and hold up no write."""
    try:
        address = f"{(folder / FILE_NAME).absolute().as_uri()}?mode=rw"
        # A Windows share has its host where SQLite allows none.
        address = address.replace("file://", "file:////") if address[7] != "/" else address
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
            database.execute("PRAGMA query_only = ON")
            # Spoiled text is then one table's fault, and not the whole query's.
            database.text_factory = lambda text: text.decode(errors="replace")
            yield database
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


def probe(database: sqlite3.Connection) -> None:
    """Write more than any move does, so that a disk with room for this has room for play."""
    database.execute("INSERT OR REPLACE INTO probe VALUES (1, randomblob(32768))")


def rewrite(database: sqlite3.Connection) -> None:
    # Or the whole copy would be made in memory.
    database.execute("PRAGMA temp_store = DEFAULT")
    try:
        database.execute("VACUUM")
    finally:
        database.execute("PRAGMA temp_store = MEMORY")


def empty_log(database: sqlite3.Connection) -> bool:
    """Move the write-ahead log into the file, and tell whether no reader stood in the way."""
    # Every write would wait with it.
    database.execute("PRAGMA busy_timeout = 0")
    try:
        return not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        database.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")


def first_fault(database: sqlite3.Connection) -> str | None:
    (report,) = database.execute("PRAGMA quick_check(1)").fetchone()
    return None if report == "ok" else str(report).splitlines()[-1]


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def unusable(folder: Path, error: OSError | sqlite3.Error) -> StoreError:
    problem = error.strerror if isinstance(error, OSError) else error
    advice = "Choose another folder with --data."
    if isinstance(error, sqlite3.Error) and is_damage(error):
        advice = f"{FILE_NAME} is damaged. {how_to_restore(folder)}"
    elif getattr(error, "sqlite_errorname", "").startswith("SQLITE_READONLY"):
        advice = f"Make {FILE_NAME} writable, or choose another folder with --data."
    return StoreError(f"Cannot keep games in {folder}: {problem}. {advice}")


def _need_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        oldest = ".".join(map(str, OLDEST_SQLITE))
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Ice Flow needs {oldest} or "
            "later. Update the system's SQLite, or use a Python from python.org, conda or uv."
        )


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_MILLISECONDS / 1000, isolation_level=None)


def _lock(lock: sqlite3.Connection, folder: Path) -> None:
    # SQLite's locks work on every system and go with their process. A file of its own for this
    # one leaves the games readable, for backups.
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            f"Another server is using {folder}. Stop it, or choose another folder with --data."
        ) from None


def _prepare(database: sqlite3.Connection, folder: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise StoreError(f"The games in {folder} were stored by a newer Ice Flow. Update this one.")
    database.executescript(
        """
        PRAGMA journal_mode = WAL;
        PRAGMA synchronous = FULL;
        PRAGMA fullfsync = ON;
        PRAGMA foreign_keys = ON;
        PRAGMA secure_delete = ON;
        PRAGMA temp_store = MEMORY;
        """
    )
    for reached, script in enumerate(MIGRATIONS[version:], start=version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {reached}; COMMIT;")
