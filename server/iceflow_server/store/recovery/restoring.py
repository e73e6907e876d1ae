"""Going back to a backup. It is checked first, and what it replaces is set aside, never deleted."""

import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from iceflow_server.store.database import (
    FILE_NAME,
    StoreError,
    first_fault,
    in_use,
    is_damage,
    keep_private,
    locked,
    reader_of,
)
from iceflow_server.store.recovery import copies, files
from iceflow_server.store.recovery.files import UnsoundError

# A log that was left beside another database would be replayed into it, and spoil it.
_PARTS = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", f"{FILE_NAME}-journal")
_SQLITE = b"SQLite format 3\0"
_CONTENTS = """
    SELECT
        (SELECT count(*) FROM players WHERE level IS NULL AND name NOT NULL),
        (SELECT count(*) FROM tables WHERE status != 'partial'),
        (SELECT strftime('%Y-%m-%d %H:%M', max(at), 'unixepoch', 'localtime') FROM (
            SELECT changed_at AS at FROM tables UNION ALL SELECT at FROM journal
        )),
        (SELECT count(json_extract(value, '$.password')) FROM settings WHERE name = 'host')
"""


class Contents(NamedTuple):
    players: int
    tables: int
    last_play: str | None
    has_password: bool


class Restored(NamedTuple):
    source: Path
    contents: Contents
    set_aside: Path | None
    """The folder that holds what was there before, if anything was."""


Confirm = Callable[[Contents, Contents], object]
"""Is given the present games and those that would replace them, and raises to keep the present."""


def restore(source: Path, folder: Path, confirm: Confirm | None = None) -> Restored:
    """Put a copy, a backup's folder or its zip file in the place of a data folder's games."""
    with files.failing_as(f"{source} cannot be restored"):
        if source.resolve() in (folder.resolve(), (folder / FILE_NAME).resolve()):
            raise UnsoundError("those are the present games themselves")
        if in_use(folder):
            raise StoreError(f"A server is running on {folder}. Stop it first, with Ctrl+C.")
        with locked(folder), files.draft_in(folder) as draft:
            _fetch(source, draft)
            files.check(draft, mend=True)
            with files.upgraded(draft) as database:
                contents = _contents(database)
            present = _present(folder) if confirm else None
            if confirm and present and (present != contents or not is_spoiled(folder)):
                confirm(present, contents)
            # They are of another history than the one that goes on from here.
            newer = list(
                takewhile(lambda each: not each.samefile(source), copies.copies_in(folder))
            )
            aside = _set_aside(folder, even_if_empty=bool(newer))
            files.publish(draft, folder / FILE_NAME)
            for copy in newer if aside else ():
                shutil.move(copy, str(aside))
            keep_private(folder)
    return Restored(source, contents, aside)


def restore_newest(
    folder: Path, passed_over: Callable[[str], object], confirm: Confirm | None = None
) -> Restored:
    """Restore the newest of a data folder's own copies that is sound."""
    # One whose place in the order cannot be read may have been the newest, so the host must hear.
    for copy in sorted(
        copies.copies_in(folder), key=lambda each: copies.stamp_of(each).serial >= 0
    ):
        try:
            return restore(copy, folder, confirm)
        except UnsoundError as error:
            passed_over(str(error))
    raise StoreError(f"There is no sound copy in {folder}. Name a backup's folder or zip file.")


def is_spoiled(folder: Path) -> bool:
    if copies.is_lost(folder):
        return True
    try:
        with reader_of(folder) as database:
            return bool(first_fault(database))
    except sqlite3.Error as error:
        return is_damage(error)


def _fetch(source: Path, draft: Path) -> None:
    file = source / FILE_NAME if source.is_dir() else source
    if not file.is_file():
        raise UnsoundError(f"it has no {FILE_NAME}" if source.is_dir() else "there is no such file")
    with file.open("rb") as content:
        start = content.read(len(_SQLITE))
    if start.startswith(b"PK"):
        files.unpack(source, draft)
    elif start != _SQLITE:
        raise UnsoundError("it is neither a database nor a zip file")
    elif file.name == FILE_NAME and in_use(file.parent):
        raise UnsoundError("a server is using it. Stop that, or take a backup of it")
    else:
        shutil.copyfile(file, draft)
        # After a kill, the latest games are in the log.
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{file}-wal", f"{draft}-wal")


def _contents(database: sqlite3.Connection) -> Contents:
    return Contents(*database.execute(_CONTENTS).fetchone())


def _present(folder: Path) -> Contents | None:
    if not copies.is_lost(folder):
        with suppress(sqlite3.Error), reader_of(folder) as database:
            return _contents(database)
    return None


def _set_aside(folder: Path, *, even_if_empty: bool) -> Path | None:
    """The database goes first, and no server starts without it. A move cut short is taken up."""
    moving = folder / copies.HALF_MOVED
    present = [folder / name for name in _PARTS if (folder / name).exists()]
    if not (present or moving.exists() or even_if_empty):
        return None
    moving.mkdir(0o700, exist_ok=True)
    for path in present:
        shutil.move(path, moving)
    stamp = time.strftime(f"{copies.SET_ASIDE}-%Y-%m-%d-%H%M%S")
    names = (folder / (f"{stamp}-{n}" if n > 1 else stamp) for n in count(1))
    return moving.rename(next(path for path in names if not path.exists()))
