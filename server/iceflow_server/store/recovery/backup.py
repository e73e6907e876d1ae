"""The copies that a host asks for, even while a server is using the games."""

from collections.abc import Generator
from pathlib import Path

from iceflow_server.store.database import FILE_NAME, StoreError, reader_of
from iceflow_server.store.recovery import files

_PIECE_BYTES = 256 * 1024


def back_up(folder: Path, copy: Path) -> int:
    """Make `copy` a data folder with the games as they stand, and return how many there are."""
    with files.failing_as(f"Cannot copy the games in {folder} to {copy}"):
        if not (folder / FILE_NAME).is_file():
            raise StoreError(f"There are no games in {folder}. Name their folder with --data.")
        if (copy / FILE_NAME).exists():
            raise StoreError(f"{copy} holds games already. Name a new folder.")
        copy.mkdir(0o700, parents=True, exist_ok=True)
        with files.draft_in(copy) as draft:
            _take(folder, draft)
            files.publish(draft, copy / FILE_NAME)
        with reader_of(copy) as database:
            query = "SELECT count(*) FROM tables WHERE status != 'partial'"
            return int(database.execute(query).fetchone()[0])


def zipped(folder: Path) -> Generator[bytes]:
    """Yield a backup as a zip file, in pieces. The first is empty, and comes once it is made."""
    with files.failing_as(f"Cannot copy the games in {folder}"), files.draft_in(folder) as draft:
        _take(folder, draft)
        files.pack(draft, packed := draft.with_suffix(".zip"))
        draft.unlink()
        with packed.open("rb") as content:
            yield b""
            while piece := content.read(_PIECE_BYTES):
                yield piece


def _take(folder: Path, draft: Path) -> None:
    with reader_of(folder) as database:
        files.snapshot(database, draft)
    files.check(draft, mend=True)
