"""A server's output, written by a thread: a terminal that has stopped reading must stop no game.

Ctrl+S does that, and a pipe that nobody reads, and a click in a Windows console.
"""

import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import TextIO

MOST_WAITING = 10_000
_GOODBYE_SECONDS = 2


class Console(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._out, self._errors = _twin(sys.stdout), _twin(sys.stderr)
        self._waiting: SimpleQueue[tuple[TextIO, str] | None] = SimpleQueue()
        self._lost = 0
        self._writer = threading.Thread(target=self._write, name="console", daemon=True)
        self._writer.start()

    def say(self, text: str) -> None:
        self._waiting.put((self._out, text))

    def emit(self, record: logging.LogRecord) -> None:
        if self._waiting.qsize() >= MOST_WAITING:
            self._lost += 1
            return
        if self._lost:
            self._waiting.put((self._errors, f"Lines lost while nobody read them: {self._lost}"))
            self._lost = 0
        try:
            self._waiting.put((self._errors, self.format(record)))
        except Exception:
            self.handleError(record)

    def finish(self) -> None:
        self._waiting.put(None)
        self._writer.join(_GOODBYE_SECONDS)

    def _write(self) -> None:
        while line := self._waiting.get():
            # The terminal may have been closed.
            with suppress(OSError):
                print(line[1], file=line[0], flush=True)
        for stream in (self._out, self._errors):
            with suppress(OSError):
                stream.close()


@contextmanager
def console() -> Iterator[Console]:
    """Take the log for as long as the block lasts."""
    handler = Console()
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(message)s", datefmt="%X", handlers=[handler]
    )
    # Or they would report every connection, and every packet to a network that has just gone.
    logging.getLogger("websockets").setLevel(logging.WARNING)
    logging.getLogger("zeroconf").setLevel(logging.ERROR)
    try:
        yield handler
    finally:
        logging.getLogger().removeHandler(handler)
        handler.finish()


def _twin(stream: TextIO | None) -> TextIO:
    """A stream with a lock of its own: starting a worker process flushes the standard ones."""
    number = os.dup(stream.fileno()) if stream else os.open(os.devnull, os.O_WRONLY)
    return os.fdopen(number, "w", encoding=stream.encoding if stream else None, errors="replace")
