"""Turns a replica's changes into a stream of steps and undos that misses none."""

from collections import deque
from collections.abc import Callable

from iceflow_client.replica import Replica
from iceflow_protocol.view import PlayedStep


class Narrator:
    def __init__(self, replica: Callable[[], Replica]) -> None:
        """`replica` gives the present one, since each snapshot makes another."""
        self._replica = replica
        self.untold: deque[tuple[int, PlayedStep | None]] = deque()
        """Each is how many steps the game then had, and the last of them, or `None` for an undo."""
        self._steps: list[PlayedStep] = []
        self._undos = 0

    @property
    def behind(self) -> bool:
        replica = self._replica()
        return len(replica.steps) < replica.step_count

    def note(self, _heard: object = None) -> None:
        """Add what has happened since the last call. It waits while the replica lacks steps."""
        if self.behind:
            return
        replica = self._replica()
        known, steps = self._steps, replica.steps
        shared = max(min(len(known) - abs(replica.undos - self._undos), len(steps)), 0)
        while shared < min(len(known), len(steps)) and known[shared] == steps[shared]:
            shared += 1
        self.untold += ((left, None) for left in reversed(range(shared, len(known))))
        self.untold += enumerate(steps[shared:], start=shared + 1)
        known[shared:], self._undos = steps[shared:], replica.undos
