"""Data folders, their copies, and a wall clock that a test can set."""

import sqlite3
import time
from contextlib import closing

from iceflow_server.store.database import FILE_NAME, reader_of
from iceflow_server.store.recovery import copies

DAY = 86_400


class WallClock:
    """Moves `time.time`, and with it `date.today`."""

    def __init__(self, monkeypatch):
        self.ahead, true_time = 0, time.time
        monkeypatch.setattr(time, "time", lambda: true_time() + self.ahead)


def sql(folder, query, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        return database.execute(query, values).fetchall()


def codes(folder):
    return [code for (code,) in sql(folder, "SELECT code FROM tables ORDER BY number")]


def everything_in(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        return {line for line in database.iterdump() if not line.startswith('INSERT INTO "probe"')}


def copied(folder):
    """Renew the day's copy as a server does, and return the newest."""
    with reader_of(folder) as database:
        copies.copy_the_day(database, folder)
    return copies.copies_in(folder)[0]


def spoil_a_page(folder):
    ((page,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'steps'")
    with (folder / FILE_NAME).open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def flip_a_bit_in_an_index(folder):
    ((page,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'sitters_by_label'")
    content = bytearray((folder / FILE_NAME).read_bytes())
    content[content.index(b"Ada", (page - 1) * 4096, page * 4096) + 2] ^= 2
    (folder / FILE_NAME).write_bytes(content)
    assert sql(folder, "PRAGMA quick_check") == [("ok",)]
