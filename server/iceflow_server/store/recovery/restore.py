"""Going back to a backup. It is checked first, and what it replaces is set aside, never deleted."""

import shutil
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from itertools import count
from pathlib import Path, PurePosixPath

from attrs import frozen

from iceflow_server.store.database import (
    FILE_NAME,
    StoreError,
    first_fault,
    is_damage,
    locked,
    opened,
)
from iceflow_server.store.recovery.backup import count_tables, scratch_in
from iceflow_server.store.recovery.copies import copies_in, is_lost
from iceflow_server.store.schema import MIGRATIONS

# A log that was left beside another database would be replayed into it, and spoil it.
_PARTS = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", f"{FILE_NAME}-journal")
_SQLITE = b"SQLite format 3\0"


class BadBackupError(StoreError):
    def __init__(self, source: Path, problem: str) -> None:
        super().__init__(f"{source} cannot be restored: {problem}.")


@frozen
class Restored:
    source: Path
    tables: int
    players: int
    last_play: datetime | None
    has_password: bool
    set_aside: Path | None
    """The folder that holds what was there before, if anything was."""


def restore(source: Path, folder: Path) -> Restored:
    """Put a copy, a backup's folder or its zip file in the place of a data folder's games."""
    if source.resolve() in (folder.resolve(), (folder / FILE_NAME).resolve()):
        raise BadBackupError(source, "those are the present games themselves")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if in_use(folder):
            raise StoreError(f"A server is running on {folder}. Stop it first, with Ctrl+C.")
        with locked(folder), scratch_in(folder) as scratch:
            _fetch(source, scratch / FILE_NAME)
            _check(source, scratch)
            # Opening it as a server would is the last check, and upgrades an older one.
            with opened(scratch) as database:
                contents = _contents(database)
            aside = _set_aside(folder, source)
            (scratch / FILE_NAME).replace(folder / FILE_NAME)
    except OSError as error:
        raise StoreError(f"Cannot restore {source} to {folder}: {error.strerror}.") from error
    return Restored(source, *contents, aside)


def restore_newest(folder: Path, passed_over: Callable[[str], object]) -> Restored:
    """Restore the newest of a data folder's own copies that is sound."""
    for copy in copies_in(folder):
        try:
            return restore(copy, folder)
        except BadBackupError as error:
            passed_over(str(error))
    raise StoreError(f"There is no sound copy in {folder}. Name a backup's folder or zip file.")


def in_use(folder: Path) -> bool:
    if not (folder / "server.lock").is_file():
        return False
    try:
        with locked(folder):
            return False
    except StoreError as error:
        return "Another server" in str(error)


def is_spoiled(folder: Path) -> bool:
    if is_lost(folder) or not (folder / FILE_NAME).is_file():
        return is_lost(folder)
    try:
        with closing(sqlite3.connect(folder / FILE_NAME)) as database:
            return bool(first_fault(database))
    except sqlite3.Error as error:
        return is_damage(error)


def _fetch(source: Path, target: Path) -> None:
    file = source / FILE_NAME if source.is_dir() else source
    if not file.is_file():
        problem = f"it has no {FILE_NAME}" if source.is_dir() else "there is no such file"
        raise BadBackupError(source, problem)
    with file.open("rb") as content:
        start = content.read(len(_SQLITE))
    if start.startswith(b"PK"):
        _unzip(source, target)
    elif start != _SQLITE:
        raise BadBackupError(source, "it is neither a database nor a zip file")
    elif file.name == FILE_NAME and in_use(file.parent):
        raise BadBackupError(source, "a server is using it. Stop that, or take a backup of it")
    else:
        shutil.copyfile(file, target)
        # After a kill, the latest games are in the log.
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{file}-wal", f"{target}-wal")


def _unzip(source: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            # One that was unzipped and zipped again has a folder around it.
            entries = [e for e in archive.infolist() if PurePosixPath(e.filename).name == FILE_NAME]
            if len(entries) != 1:
                raise BadBackupError(source, f"it has {len(entries)} files named {FILE_NAME}")
            parts = {"": entries[0]}
            with suppress(KeyError):
                parts["-wal"] = archive.getinfo(f"{entries[0].filename}-wal")
            size = sum(entry.file_size for entry in parts.values())
            if size > shutil.disk_usage(target.parent).free:
                raise StoreError(f"Restoring {source} needs {size >> 20} MiB free. Make room.")
            for suffix, entry in parts.items():
                with archive.open(entry) as packed, Path(f"{target}{suffix}").open("wb") as plain:
                    shutil.copyfileobj(packed, plain)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
        raise BadBackupError(source, f"the zip file is damaged or cut short ({error})") from error
    except RuntimeError as error:
        raise BadBackupError(source, "it is encrypted, or packed oddly. Unzip it first") from error


def _check(source: Path, scratch: Path) -> None:
    try:
        with closing(sqlite3.connect(scratch / FILE_NAME)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            names = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
            if version < 1 or not names >= {"tables", "steps", "receipts"}:
                raise BadBackupError(source, "it is not an Ice Flow database")
            if version > len(MIGRATIONS):
                raise BadBackupError(source, "it was made by a newer Ice Flow. Update this one")
            (report,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.Error as error:
        report = str(error)
    if report != "ok":
        raise BadBackupError(source, f"it is damaged ({report.splitlines()[-1]})")


def _contents(database: sqlite3.Connection) -> tuple[int, int, datetime | None, bool]:
    players, played, password = database.execute(
        """
        SELECT
            (SELECT count(*) FROM players WHERE level IS NULL AND name NOT NULL AND heir IS NULL),
            (SELECT max(changed_at) FROM tables),
            (SELECT json_extract(value, '$.password') FROM settings WHERE name = 'host')
        """
    ).fetchone()
    return (
        count_tables(database),
        players,
        played and datetime.fromtimestamp(played),
        bool(password),
    )


def _set_aside(folder: Path, source: Path) -> Path | None:
    present = [folder / name for name in _PARTS if (folder / name).exists()]
    # Play after this would renew the newest copy, which may be all that is left of its day.
    newer = [copy for copy in copies_in(folder)[:1] if not copy.samefile(source)]
    if not (present or newer):
        return None
    stamp = time.strftime("set-aside-%Y-%m-%d-%H%M%S")
    names = (folder / (f"{stamp}-{n}" if n > 1 else stamp) for n in count(1))
    aside = next(path for path in names if not path.exists())
    aside.mkdir()
    for copy in newer:
        shutil.copy2(copy, aside)
    with ExitStack() as undo:
        for path in present:
            undo.callback(path.rename(aside / path.name).rename, path)
        undo.pop_all()
    return aside
