"""A server's output, written by a thread: a terminal that has stopped reading must stop no game.

Ctrl+S does that, and a pipe that nobody reads, and a click in a Windows console.
"""

import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler, QueueListener
from queue import SimpleQueue
from typing import TextIO

MOST_WAITING = 10_000
_GOODBYE_SECONDS = 2


class Console(QueueListener):
    """It prints by itself, since the exit would wait for a `StreamHandler` that is stuck."""

    def __init__(self, waiting: SimpleQueue[logging.LogRecord]) -> None:
        super().__init__(waiting)
        self._out, self._errors = _twin(sys.stdout), _twin(sys.stderr)

    def say(self, text: str) -> None:
        self.queue.put_nowait(logging.makeLogRecord({"name": __name__, "msg": text}))

    def handle(self, record: logging.LogRecord) -> None:
        # The terminal may have been closed.
        with suppress(OSError):
            stream = self._out if record.name == __name__ else self._errors
            print(record.msg, file=stream, flush=True)

    def stop(self) -> None:
        super().stop()
        for stream in (self._out, self._errors):
            with suppress(OSError):
                stream.close()


class _Dropping(QueueHandler):
    queue: SimpleQueue[logging.LogRecord]
    _lost = 0

    def enqueue(self, record: logging.LogRecord) -> None:
        if self.queue.qsize() >= MOST_WAITING:
            self._lost += 1
            return
        if self._lost:
            record.msg = f"Lines lost while nobody read them: {self._lost}\n{record.msg}"
            self._lost = 0
        super().enqueue(record)


@contextmanager
def console() -> Iterator[Console]:
    """Take the log for as long as the block lasts."""
    handler = _Dropping(SimpleQueue())
    (output := Console(handler.queue)).start()
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(message)s", datefmt="%X", handlers=[handler]
    )
    # Or they would report every connection, and every packet to a network that has just gone.
    logging.getLogger("websockets").setLevel(logging.WARNING)
    logging.getLogger("zeroconf").setLevel(logging.ERROR)
    try:
        yield output
    finally:
        logging.getLogger().removeHandler(handler)
        (stopping := threading.Thread(target=output.stop, daemon=True)).start()
        stopping.join(_GOODBYE_SECONDS)


def _twin(stream: TextIO | None) -> TextIO:
    """A stream with a lock of its own: starting a worker process flushes the standard ones."""
    number = os.dup(stream.fileno()) if stream else os.open(os.devnull, os.O_WRONLY)
    return os.fdopen(number, "w", encoding=stream.encoding if stream else None, errors="replace")
