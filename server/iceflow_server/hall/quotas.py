"""How many unfinished tables there may be, so that no one guest can have them all."""

from attrs import field, frozen

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.runtime import crowds_out


@frozen(eq=False)
class Guest:
    """One connection. Many may come from one address."""

    address: str


@frozen
class TableQuotas:
    capacity: int
    _makers: dict[str, Guest] = field(factory=dict, init=False)

    def check(self, guest: Guest | None, in_use: int) -> None:
        if in_use >= self.capacity:
            raise RefusalError(Refusal.TOO_MANY_TABLES, limit=self.capacity)
        neighbours = [
            each for each in self._makers.values() if guest and each.address == guest.address
        ]
        own = sum(each is guest for each in neighbours)
        if own >= limits.TABLES_PER_CONNECTION:
            raise RefusalError(Refusal.TOO_MANY_OF_YOUR_TABLES, count=own)
        if crowds_out(len(neighbours), in_use, self.capacity):
            raise RefusalError(Refusal.TOO_MANY_OF_YOUR_TABLES, count=len(neighbours))

    def check_round(self, count: int, in_use: int) -> None:
        """An event's tables all count, and take none of the last tenth."""
        if count and in_use + count > self.capacity - self.capacity // 10:
            raise RefusalError(Refusal.TOO_MANY_TABLES, limit=self.capacity)

    def made(self, code: str, guest: Guest | None) -> None:
        if guest:
            self._makers[code] = guest

    @property
    def counted(self) -> set[str]:
        return set(self._makers)

    def ended(self, code: str) -> None:
        self._makers.pop(code, None)
