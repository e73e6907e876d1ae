"""Opening the data folder: its lock, its durability settings and its schema."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from iceflow_protocol.errors import IceflowError
from iceflow_server.store.restore_command import how_to_restore
from iceflow_server.store.schema import MIGRATIONS

FILE_NAME = "iceflow.sqlite3"
OLDEST_SQLITE = (3, 32)
_BUSY_MILLISECONDS = 1000
_LOCK = "server.lock"
_OWN_FILES = (
    *(f"{FILE_NAME}*", f"{_LOCK}*", "host-token.txt", "address.txt"),
    *("copies", "copies/*.zip", "set-aside-*", "set-aside-*/*", "scratch-*"),
)
_OF_THE_DISK = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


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
            keep_private(folder)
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
            folder.mkdir(0o700, parents=True, exist_ok=True)
            _lock(stack.enter_context(closing(_connect(folder / _LOCK))), folder)
        except (OSError, sqlite3.Error) as error:
            raise unusable(folder, error) from error
        yield


def in_use(folder: Path) -> bool:
    if not (folder / _LOCK).is_file():
        return False
    try:
        with locked(folder):
            return False
    except StoreError as error:
        return "Another server" in str(error)


def keep_private(folder: Path) -> None:
    """Shut others out of our files, and out of the folder unless it has more in it than those."""
    own = {path for pattern in _OWN_FILES for path in folder.glob(pattern)}
    for path in own | ({folder} if own.issuperset(folder.iterdir()) else set()):
        with suppress(OSError):  # Some disks have no modes.
            path.chmod(path.stat().st_mode & 0o700)


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """Open the database of a running server, from any thread or process, and hold up no write."""
    try:
        with reader_of(folder) as database:
            yield database
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error


@contextmanager
def reader_of(folder: Path) -> Iterator[sqlite3.Connection]:
    """Like `reading`, for a caller that tells SQLite's errors apart."""
    # SQLite would make a log even to read. Where there is none, and can be none, nobody is writing.
    frozen = not os.access(folder, os.W_OK) and not any(folder.glob(f"{FILE_NAME}-wal"))
    address = f"{(folder / FILE_NAME).absolute().as_uri()}?mode=rw&immutable={frozen:d}"
    # A Windows share has its host where SQLite allows none.
    address = address.replace("file://", "file:////") if address[7] != "/" else address
    with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as database:
        database.execute("PRAGMA query_only = ON")
        # Spoiled text is then one table's fault, and not the whole query's.
        database.text_factory = lambda text: text.decode(errors="replace")
        yield database


def migrate(database: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;")
    for reached, script in enumerate(MIGRATIONS[version:], start=version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {reached}; COMMIT;")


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
    (report,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    return None if report == "ok" else str(report).splitlines()[-1]


def is_damage(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_of_the_disk(error: Exception) -> bool:
    return _code(error) in _OF_THE_DISK


def cause_of(error: Exception) -> str:
    """Say what went wrong, and name no folder: anybody may be shown it."""
    if _is_full(error):
        return "the disk is full. Make room on it"
    return str(error.strerror or error) if isinstance(error, OSError) else str(error)


def unusable(folder: Path, error: OSError | sqlite3.Error) -> StoreError:
    advice = "" if _is_full(error) else " Choose another folder with --data."
    if is_damage(error):
        advice = f" {FILE_NAME} is damaged. {how_to_restore(folder)}"
    elif _code(error) == sqlite3.SQLITE_READONLY:
        advice = f" Make {FILE_NAME} writable, or choose another folder with --data."
    return StoreError(f"Cannot keep games in {folder}: {cause_of(error)}.{advice}")


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_full(error: Exception) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    # The second is what a log's index meets, when there is no room even for that.
    return getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE")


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
        PRAGMA temp_store = MEMORY;
        """
    )
    migrate(database)
