"""What every copy goes through: it is taken, checked and packed aside, and then put in place.

These raise what the disk and SQLite do, and `failing_as` puts that into words.
"""

import errno
import os
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from iceflow_server.store.database import (
    FILE_NAME,
    StoreError,
    cause_of,
    first_fault,
    is_of_the_disk,
    migrate,
)
from iceflow_server.store.schema import MIGRATIONS

SCRATCH_PREFIX = "scratch-"
# Deflating takes longer than all the rest, and a server that is told to stop has only seconds.
_MOST_BYTES_DEFLATED = 32 * 2**20
# `zipfile` unpacks the other methods in memory, however much they come to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class UnsoundError(StoreError):
    """A file is not one that could be restored."""


@contextmanager
def failing_as(failure: str) -> Iterator[None]:
    try:
        yield
    except UnsoundError as error:
        raise UnsoundError(f"{failure}: {error}.") from error
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"{failure}: {cause_of(error)}.") from error


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """Yield a name for a database. The system's temporary folder may be on another disk."""
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=folder, ignore_cleanup_errors=True) as name:
        yield Path(name, FILE_NAME).absolute()


def snapshot(database: sqlite3.Connection, draft: Path) -> None:
    """Write the games as they stand. The same games give the same bytes."""
    database.execute("PRAGMA query_only = OFF")
    with _blaming_the_file():
        # VACUUM would not say why the database cannot be opened.
        database.execute("PRAGMA user_version").fetchone()
        # It leaves out the free pages, in which an erased name may linger.
        database.execute("VACUUM INTO ?", (str(draft),))
        with closing(sqlite3.connect(draft)) as copy:
            if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'probe'").fetchone():
                copy.executescript("PRAGMA secure_delete = ON; DELETE FROM probe;")


def check(draft: Path, *, mend: bool = False) -> None:
    """The one check, of a copy as it is made and as it is restored. Indexes can be mended."""
    with _blaming_the_file(), closing(sqlite3.connect(draft)) as database:
        # This takes in any write-ahead log, so that the one file is whole.
        database.execute("PRAGMA journal_mode = DELETE")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        if version < 1 or not names >= {"tables", "steps", "receipts"}:
            raise UnsoundError("it is not an Ice Flow database")
        if version > len(MIGRATIONS):
            raise UnsoundError("it was made by a newer Ice Flow. Update this one")
        if (fault := first_fault(database)) and mend:
            database.execute("REINDEX")
            fault = first_fault(database)
        if fault:
            raise sqlite3.DatabaseError(fault)


@contextmanager
def upgraded(draft: Path) -> Iterator[sqlite3.Connection]:
    with _blaming_the_file(), closing(sqlite3.connect(draft)) as database, database:
        migrate(database)
        yield database


def pack(draft: Path, packed: Path, comment: str = "") -> None:
    small = draft.stat().st_size <= _MOST_BYTES_DEFLATED
    method = zipfile.ZIP_DEFLATED if small else zipfile.ZIP_STORED
    # A machine that has lost the time may be in 1970, which a zip file cannot say.
    with zipfile.ZipFile(packed, "w", method, strict_timestamps=False) as archive:
        archive.comment = comment.encode()
        archive.write(draft, FILE_NAME)


def unpack(source: Path, draft: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            for suffix, entry in _database_in(archive).items():
                if entry.compress_type not in _METHODS or entry.flag_bits & 1:
                    raise UnsoundError("it is encrypted, or packed oddly. Unzip it first")
                if entry.file_size > shutil.disk_usage(draft.parent).free:
                    raise OSError(errno.ENOSPC, "")
                with archive.open(entry) as packed, Path(f"{draft}{suffix}").open("wb") as plain:
                    shutil.copyfileobj(packed, plain)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OSError) as error:
        # A spoiled offset makes for an impossible seek.
        if isinstance(error, OSError) and error.errno != errno.EINVAL:
            raise
        raise UnsoundError(f"the zip file is damaged or cut short ({error})") from error


def publish(draft: Path, target: Path) -> None:
    """Put a file in place, whole or not at all, for its owner alone to read."""
    with suppress(OSError):  # Some disks have no modes.
        draft.chmod(0o600)
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(target)


def _database_in(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """One that was unzipped and zipped again may have another name, and a folder around it."""
    entries = {entry.filename: entry for entry in archive.infolist()}
    found = [n for n in entries if n.endswith(".sqlite3") and not Path(n).name.startswith("._")]
    if len(found) != 1:
        raise UnsoundError(f"it has {len(found)} databases (.sqlite3 files), and must have one")
    return {end: entries[found[0] + end] for end in ("", "-wal") if found[0] + end in entries}


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if is_of_the_disk(error):
            raise
        raise UnsoundError(f"the database is damaged ({error})") from error
