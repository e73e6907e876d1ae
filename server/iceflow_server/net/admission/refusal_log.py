"""Refusals in the log: counted by kind, so that a flood of them is still one line."""

import asyncio
import logging
from collections import Counter

log = logging.getLogger(__name__)

_SECONDS = 10


class RefusalLog:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._timer: asyncio.TimerHandle | None = None

    def note(self, code: str) -> None:
        self._counts[code] += 1
        self._timer = self._timer or asyncio.get_running_loop().call_later(_SECONDS, self.flush)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
            kinds = (f"{code} {count}" for code, count in self._counts.most_common())
            log.info("Refused: %s", ", ".join(kinds))
        self._counts, self._timer = Counter(), None
