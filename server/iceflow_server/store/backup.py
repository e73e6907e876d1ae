"""Copying the games, even while a server is using them."""

import sqlite3
from contextlib import closing
from pathlib import Path

from iceflow_server.store.database import FILE_NAME, StoreError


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
        with closing(sqlite3.connect(source)) as games, closing(sqlite3.connect(draft)) as backup:
            games.backup(backup)
            (count,) = backup.execute(
                "SELECT count(*) FROM tables WHERE status != 'partial'"
            ).fetchone()
        draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot copy the games in {folder} to {copy}: {error}") from error
    return int(count)
