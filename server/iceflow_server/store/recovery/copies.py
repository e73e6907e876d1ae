"""The copies that a server keeps unasked: one for each day of changes, and one before an upgrade.

A copy is named for its day, but the wall clock decides nothing else: it may be wrong, or put back.
"""

import filecmp
import logging
import re
import shutil
import sqlite3
import zipfile
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from iceflow_server.store.database import FILE_NAME, StoreError, locked, reader_of
from iceflow_server.store.recovery import erasures, files
from iceflow_server.store.recovery.files import UnsoundError
from iceflow_server.store.restore_command import how_to_restore
from iceflow_server.store.schema import MIGRATIONS

log = logging.getLogger(__name__)

FOLDER_NAME, SET_ASIDE, HALF_MOVED = "copies", "set-aside", "half-moved"
MOST_COPIES, MOST_BYTES = 7, 2**30
ALWAYS_KEPT = 2
"""So many of the newest stay, however large they are."""
_UPGRADE_KEPT = timedelta(days=30)
_SPARE_BYTES = 50 * 2**20
_NAME = re.compile(r"\d{4}-\d\d-\d\d(-before-upgrade-\d+)?\.zip")


class Stamp(NamedTuple):
    """What a copy's zip comment says. The first release's have none, and count as 0."""

    serial: int = 0
    erasures: int = 0
    """How many of the club's erasures are whole in it."""

    def __str__(self) -> str:
        return f"{self.serial} {self.erasures}"


UNREADABLE = Stamp(-1)


def stamp_of(copy: Path) -> Stamp:
    with (
        suppress(OSError, ValueError, RuntimeError, zipfile.BadZipFile),
        zipfile.ZipFile(copy) as z,
    ):
        return Stamp(*map(int, z.comment.split()[:2]))
    return UNREADABLE


def copies_in(folder: Path) -> list[Path]:
    """Return a data folder's copies, the newest first."""
    found = [path for path in (folder / FOLDER_NAME).glob("*.zip") if _NAME.fullmatch(path.name)]
    return sorted(found, key=lambda path: (stamp_of(path).serial, path.name), reverse=True)


def is_lost(folder: Path) -> bool:
    """Tell whether a folder has had a database, which is now missing or empty."""
    path = folder / FILE_NAME
    with suppress(OSError):
        if not (path.exists() and path.stat().st_size):
            return any(
                (*copies_in(folder), *folder.glob(f"{SET_ASIDE}-*"), *folder.glob(HALF_MOVED))
            )
    return False


def safeguard(folder: Path) -> None:
    """Before a folder is opened: copy what is about to be migrated, and notice what is lost."""
    if is_lost(folder):
        # A new club would be made without a word, and its copies would push out the old one's.
        raise StoreError(
            f"{folder / FILE_NAME} is missing or empty. {how_to_restore(folder)}\n"
            f"To start afresh instead, move {folder} away."
        )
    version = 0
    # What cannot be read is left for the store to report.
    with suppress(sqlite3.Error), reader_of(folder) as database:
        (version,) = database.execute("PRAGMA user_version").fetchone()
    if not 0 < version < len(MIGRATIONS):
        return
    made = folder / FOLDER_NAME / f"{date.today()}-before-upgrade-{version}.zip"
    try:
        with (
            files.failing_as(f"The games in {folder} cannot be copied, and so are not upgraded"),
            locked(folder),
            reader_of(folder) as database,
            files.draft_in(folder) as draft,
        ):
            files.snapshot(database, draft)
            _keep(folder, draft, made, 0)
    except UnsoundError as error:
        raise StoreError(f"{error} {how_to_restore(folder)}") from error
    log.info("The games are upgraded for this version. They are kept as they were in %s", made)


def copy_the_day(database: sqlite3.Connection, folder: Path) -> None:
    """See that the newest copy has all that is committed, and that none has anybody erased."""
    # The games come first: a copy must not be what fills the disk.
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    needed = 2 * database.execute(query).fetchone()[0] + _SPARE_BYTES
    if shutil.disk_usage(folder).free < needed:
        raise OSError(None, f"the disk has less than {needed >> 20} MiB free")
    erased, today = erasures.finished(database), folder / FOLDER_NAME / f"{date.today()}.zip"
    with files.draft_in(folder) as draft:
        files.snapshot(database, draft)
        # A day on which nothing changes pushes out no other.
        if not any(each != today and _holds(each, draft) for each in copies_in(folder)[:1]):
            _keep(folder, draft, today, len(erased))
    _prune(folder)
    for copy in copies_in(folder):
        if stamp_of(copy).erasures < len(erased) and not _is_for_going_back(copy):
            _erase_in(copy, erased)


def _keep(folder: Path, draft: Path, target: Path, erased: int) -> None:
    serial = max([0, *(stamp_of(each).serial for each in copies_in(folder))]) + 1
    _put(draft, target, Stamp(serial, erased))


def _erase_in(copy: Path, erased: list[erasures.Erasure]) -> None:
    with files.draft_in(copy.parent.parent) as draft:
        try:
            files.unpack(copy, draft)
            files.check(draft, mend=True)
        except UnsoundError as error:
            log.warning("%s may name an erased player, and is deleted: %s", copy, error)
            copy.unlink()
        else:
            erasures.repeat_in(draft, erased)
            _put(draft, copy, Stamp(stamp_of(copy).serial, len(erased)))


def _put(draft: Path, target: Path, stamp: Stamp) -> None:
    files.check(draft)
    target.parent.mkdir(0o700, exist_ok=True)
    # Beside the others, since a host may have put their folder on another disk.
    packed = target.with_name("draft.partial")
    try:
        files.pack(draft, packed, str(stamp))
        files.publish(packed, target)
    finally:
        packed.unlink(missing_ok=True)


def _holds(copy: Path, draft: Path) -> bool:
    with suppress(UnsoundError), files.draft_in(draft.parent) as held:
        files.unpack(copy, held)
        return filecmp.cmp(held, draft, shallow=False)
    return False


def _is_for_going_back(copy: Path) -> bool:
    """The copy from before an upgrade stays as the older release can read it, until it expires."""
    return "upgrade" in copy.name


def _prune(folder: Path) -> None:
    room, expired = MOST_BYTES, str(date.today() - _UPGRADE_KEPT)
    for rank, copy in enumerate(copies_in(folder)):
        room -= copy.stat().st_size
        too_many = rank >= MOST_COPIES or (rank >= ALWAYS_KEPT and room < 0)
        if too_many or (rank and _is_for_going_back(copy) and copy.name < expired):
            copy.unlink()
