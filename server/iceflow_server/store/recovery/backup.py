"""Copying the games, even while a server is using them."""

import io
import os
import sqlite3
import time
import zipfile
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from iceflow_server.store.database import FILE_NAME, StoreError, is_damage

SCRATCH_PREFIX = "scratch-"
_PIECE_BYTES = 256 * 1024


def back_up(folder: Path, copy: Path) -> int:
    """Make `copy` a data folder with the games as they stand, and return how many there are."""
    source, target = folder / FILE_NAME, copy / FILE_NAME
    if not source.is_file():
        raise StoreError(f"There are no games in {folder}. Name the server's folder with --data.")
    if target.exists():
        raise StoreError(f"{copy} holds games already. Name a new folder.")
    draft = target.with_suffix(".partial")
    try:
        copy.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        _write_copy(source, draft)
        with closing(sqlite3.connect(draft)) as backup:
            count = count_tables(backup)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot copy the games in {folder} to {copy}: {error}") from error
    return count


def zipped(folder: Path) -> Generator[bytes]:
    """Yield a backup as a zip file, in pieces. The first is empty, and comes once it is taken."""
    try:
        with scratch_in(folder) as scratch:
            back_up(folder, scratch)
            yield b""
            yield from _zip_of(scratch / FILE_NAME)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot copy the games in {folder}: {error}") from error


def count_tables(database: sqlite3.Connection) -> int:
    query = "SELECT count(*) FROM tables WHERE status != 'partial'"
    return int(database.execute(query).fetchone()[0])


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Beside the games: the system's own temporary folder may be in memory, or on another disk."""
    with TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=folder, ignore_cleanup_errors=True) as name:
        yield Path(name)


def _write_copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as games:
        try:
            # It leaves out the free pages, in which an erased name may linger.
            games.execute("VACUUM INTO ?", (str(target.absolute()),))
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            # Most of a damaged file can still be read, so it is copied as it is.
            target.unlink(missing_ok=True)
            with closing(sqlite3.connect(target)) as copy:
                games.backup(copy)


def _zip_of(path: Path) -> Iterator[bytes]:
    entry, outlet = zipfile.ZipInfo(path.name, time.localtime()[:6]), _Outlet()
    entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, path.stat().st_size
    with (
        path.open("rb") as source,
        zipfile.ZipFile(outlet, "w") as archive,
        archive.open(entry, "w") as target,
    ):
        while piece := source.read(_PIECE_BYTES):
            target.write(piece)
            yield outlet.taken()
    yield outlet.taken()


class _Outlet(io.BytesIO):
    """Cannot seek, so that `zipfile` never goes back to what has been sent."""

    def seek(self, *_: int) -> int:
        raise io.UnsupportedOperation

    def taken(self) -> bytes:
        content = self.getvalue()
        super().seek(0)
        self.truncate()
        return content

    def tell(self) -> int:
        raise io.UnsupportedOperation
