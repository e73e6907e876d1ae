"""When the bell rings again for a decision that has been rung for already."""

from attrs import define

_AGAIN_SECONDS = (45, 120, 240)
"""After so long without a step. Then the player is left in peace."""
_LOW_SECONDS = (30, 10)


@define
class Reminders:
    _revision: int | None = None
    _since: float = 0
    _waited: float = 0
    _left: float = 0

    def due(self, revision: int | None, now: float, left: float | None) -> bool:
        """`revision` is `None` unless the table waits for us. `left` is on our clock, if any."""
        if revision is None or revision != self._revision:
            self._since, self._waited = now, 0
        waited, left = now - self._since, 0 if revision is None else left or 0
        again = any(self._waited < mark <= waited for mark in _AGAIN_SECONDS)
        low = any(self._left > mark >= left > 0 for mark in _LOW_SECONDS)
        self._revision, self._waited, self._left = revision, waited, left
        return again or low
