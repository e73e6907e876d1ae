"""The copies that a server keeps unasked: one for each day of play, and one before an upgrade."""

import asyncio
import logging
import os
import re
import shutil
import sqlite3
import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import date
from pathlib import Path

from iceflow_server.store.database import (
    FILE_NAME,
    StoreError,
    first_fault,
    is_damage,
    locked,
    reading,
)
from iceflow_server.store.recovery.backup import SCRATCH_PREFIX, zipped
from iceflow_server.store.restore_command import how_to_restore
from iceflow_server.store.schema import MIGRATIONS

log = logging.getLogger(__name__)

FOLDER_NAME = "copies"
DAYS_KEPT, UPGRADES_KEPT = 7, 2
MOST_BYTES = 2**30
ALWAYS_KEPT = 2
"""So many of the newest stay, however large they are."""
LEAST_PAUSE_SECONDS = 60.0
_PAUSE_PER_SECOND_OF_WORK = 200
_SPARE_BYTES = 50 * 2**20
_LAST_PLAY = """
    SELECT max(at) FROM (SELECT max(changed_at) AS at FROM tables UNION SELECT max(at) FROM journal)
"""
_NAME = re.compile(r"(\d{4}-\d\d-\d\d)(-before-upgrade-\d+)?\.zip")


def copies_in(folder: Path) -> list[Path]:
    """Return a data folder's copies, the newest first."""
    found = [path for path in (folder / FOLDER_NAME).glob("*.zip") if _NAME.fullmatch(path.name)]
    return sorted(found, key=lambda path: (path.name[:10], path.stat().st_mtime), reverse=True)


def is_lost(folder: Path) -> bool:
    """Tell whether there are copies of a database that is itself missing or empty."""
    path = folder / FILE_NAME
    with suppress(OSError):
        return not (path.exists() and path.stat().st_size) and bool(copies_in(folder))
    return False


def safeguard(folder: Path) -> None:
    """Before a folder is opened: copy what is about to be migrated, and notice what is lost."""
    if is_lost(folder):
        # A new club would be made without a word, and its copies would push out the old one's.
        raise StoreError(
            f"{folder / FILE_NAME} is missing or empty. {how_to_restore(folder)}\n"
            f"To start afresh instead, move {folder / FOLDER_NAME} away."
        )
    if not 0 < (version := _version(folder)) < len(MIGRATIONS):
        return
    with locked(folder):
        try:
            made = _copy(folder, f"{date.today()}-before-upgrade-{version}")
        except StoreError as error:
            if isinstance(error.__cause__, sqlite3.Error) and is_damage(error.__cause__):
                raise StoreError(f"{error}. {how_to_restore(folder)}") from error
            raise StoreError(f"{error}. They are not upgraded without a copy.") from error
    log.info("The games are upgraded for this version. They are kept as they were in %s", made)


@asynccontextmanager
async def keeping_copies(folder: Path) -> AsyncIterator[None]:
    """Keep the day's copy up with the play, and bring it up to date at the end."""
    stop = threading.Event()
    keeping = asyncio.get_running_loop().run_in_executor(None, _keep, folder, stop)
    try:
        yield
    finally:
        stop.set()
        await keeping


def copy_the_day(folder: Path) -> Path | None:
    """Make or renew the copy of the last day of play, unless it has all of that play."""
    with reading(folder) as database:
        (played,) = database.execute(_LAST_PLAY).fetchone()
    if not isinstance(played, float):
        return None
    day = date.fromtimestamp(played)
    with suppress(OSError):
        if (folder / FOLDER_NAME / f"{day}.zip").stat().st_mtime >= played:
            return None
    with reading(folder) as database:
        if fault := first_fault(database):
            raise StoreError(f"{folder / FILE_NAME} is damaged: {fault}. {how_to_restore(folder)}")
    return _copy(folder, str(day))


def _keep(folder: Path, stop: threading.Event) -> None:
    for left_by_a_kill in folder.glob(f"{SCRATCH_PREFIX}????????"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    pause, failing, stopping = LEAST_PAUSE_SECONDS, False, False
    while not stopping:
        stopping, began = stop.wait(pause), time.monotonic()
        try:
            copy_the_day(folder)
            failing = False
        except StoreError as error:
            if not failing:
                log.warning("Today's copy is not made, and the older ones are kept. %s", error)
            failing = True
        pause = max(LEAST_PAUSE_SECONDS, (time.monotonic() - began) * _PAUSE_PER_SECOND_OF_WORK)


def _copy(folder: Path, name: str) -> Path:
    target, began = folder / FOLDER_NAME / f"{name}.zip", time.time()
    draft = target.with_name("draft.partial")
    try:
        # The games come first: a copy must not be what fills the disk.
        needed = 2 * (folder / FILE_NAME).stat().st_size + _SPARE_BYTES
        if shutil.disk_usage(folder).free < needed:
            raise StoreError(f"A copy of the games in {folder} needs {needed >> 20} MiB free")
        target.parent.mkdir(exist_ok=True)
        with (
            draft.open("wb") as file,
            closing(zipped(folder)) as pieces,
        ):
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        # What was played while it was being made is not in it.
        os.utime(draft, (began, began))
        draft.replace(target)
        _prune(folder)
    except OSError as error:
        raise StoreError(f"Cannot copy the games to {target}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return target


def _prune(folder: Path) -> None:
    places, room = {False: DAYS_KEPT, True: UPGRADES_KEPT}, MOST_BYTES
    for rank, path in enumerate(copies_in(folder)):
        places[kind := "upgrade" in path.name] -= 1
        if places[kind] >= 0:
            room -= path.stat().st_size
        if rank >= ALWAYS_KEPT and (places[kind] < 0 or room < 0):
            path.unlink()


def _version(folder: Path) -> int:
    """What cannot be read is left for the store to report."""
    with suppress(StoreError), reading(folder) as database:
        return int(database.execute("PRAGMA user_version").fetchone()[0])
    return 0
