"""A real server, on a disk that can fill or lose a file, with a plug to pull and a clock to set."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack
from random import Random

from iceflow_protocol import limits
from iceflow_server.director import Director
from iceflow_server.store.database import FILE_NAME
from iceflow_server.store.recovery import keeper, restore_newest
from tests.support.copies import WallClock, everything_in
from tests.support.servers import serve

_WRITES = (sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE)


async def _think_for_ever(*_):
    """The server's bots never move, so that nothing changes but by a request."""
    await asyncio.Event().wait()


class Machine:
    def __init__(self, folder, seed, monkeypatch):
        self._folder, self._random, self._stack = folder, Random(seed), AsyncExitStack()
        self.room = None
        """How many more commits the disk takes, if it is filling."""
        self.clock = WallClock(monkeypatch)
        connect = sqlite3.connect

        def on_this_disk(*arguments, **options):
            # SQLite asks only as it prepares a statement, so none may be kept.
            database = connect(*arguments, **options, cached_statements=0)
            database.set_authorizer(self._allow)
            return database

        def noting(director, hall, make=Director.__init__):
            make(director, hall)
            self._events = director._running

        monkeypatch.setattr(sqlite3, "connect", on_this_disk)
        monkeypatch.setattr(Director, "__init__", noting)
        monkeypatch.setattr("iceflow_server.hall.Room._play_bot_step", _think_for_ever)
        # A copy is made at each stop, and none at a moment that the seed does not choose.
        monkeypatch.setattr(keeper, "PAUSE_SECONDS", 1e6)
        # Here one address asks for a whole club.
        for rate in ("COSTLY_PER_SECOND", "MESSAGES_PER_SECOND"):
            monkeypatch.setattr(limits, rate, 1_000_000)
        monkeypatch.setattr("iceflow_server.net.context._LOOP_SHARE", 1)
        # Or a role would lag behind who has come and gone.
        monkeypatch.setattr("iceflow_server.net.fanout.channel._PRESENCE_SECONDS", 0)

    def events_behind(self):
        """Return those that have yet to take in a sign-in, or to store that. No reply tells."""
        return [
            code
            for code, event in self._events.items()
            if event._behind or event._unsaved or event._one_at_a_time.locked()
        ]

    async def start(self):
        self.room = None
        server = serve(self._folder, keep_copies=True, pick=self._random.randrange)
        self.server = await self._stack.enter_async_context(server)

    async def stop(self, *, killed=False):
        if killed:
            self.room = 0
        await self._stack.aclose()

    def lose_and_restore(self):
        """Lose the stopped server's database, restore it, and return what is not as it was."""
        before, passed_over = everything_in(self._folder), []
        (self._folder / FILE_NAME).unlink()
        restore_newest(self._folder, passed_over.append)
        return [*passed_over, *sorted(before ^ everything_in(self._folder))]

    def _allow(self, action, what, *_):
        if self.room is None:
            return sqlite3.SQLITE_OK
        commit = action == sqlite3.SQLITE_TRANSACTION and what == "COMMIT"
        if self.room == 0 and action in _WRITES:
            return sqlite3.SQLITE_DENY
        self.room = max(self.room - commit, 0)
        return sqlite3.SQLITE_OK
