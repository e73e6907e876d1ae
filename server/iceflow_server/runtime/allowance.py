"""A token bucket: so many at once, and so many more each second."""

import time


class Allowance:
    __slots__ = ("_burst", "_counted_at", "_left", "_per_second")

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = float(burst)
        self._counted_at = time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._per_second
        self._left, self._counted_at = min(self._left + earned, self._burst), now
        return self._left

    def refund(self) -> None:
        self._left = min(self._left + 1, self._burst)

    def spend(self) -> bool:
        if self.left < 1:
            return False
        self._left -= 1
        return True
