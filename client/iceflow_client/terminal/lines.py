"""Standard input for asyncio, on every system: Windows cannot poll a console."""

import asyncio
import os
import threading
from collections import deque
from contextlib import suppress

_LONGEST_BYTES = 4096


class Lines:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._lines: deque[bytes] = deque()
        self._arrived = asyncio.Event()
        self._wanted = threading.Event()
        # A daemon, and unbuffered, so that a read which never ends cannot keep the program alive.
        threading.Thread(target=self._read_forever, daemon=True).start()

    async def read(self) -> str | None:
        """Return the next line, or `None` at the end. A read that is cancelled loses nothing."""
        while not self._lines:
            self._arrived.clear()
            self._wanted.set()
            await self._arrived.wait()
        return self._lines.popleft().decode("utf-8-sig", "replace") if self._lines[0] else None

    def _read_forever(self) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            with suppress(OSError), os.fdopen(0, "rb", buffering=0, closefd=False) as stream:
                while self._wanted.wait() and (line := stream.readline(_LONGEST_BYTES)):
                    self._wanted.clear()
                    self._loop.call_soon_threadsafe(self._keep, line)
            self._loop.call_soon_threadsafe(self._keep, b"")

    def _keep(self, line: bytes) -> None:
        self._lines.append(line)
        self._arrived.set()
