"""How many connections are let in, in all and from one address."""

from collections import Counter

from attrs import define, field

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.runtime import crowds_out


@define
class Headcount:
    capacity: int
    total: int = 0
    by_address: Counter[str] = field(factory=Counter)

    def enter(self, address: str) -> None:
        if self.total >= self.capacity:
            raise RefusalError(Refusal.TOO_MANY_CONNECTIONS, limit=self.capacity)
        if crowds_out(held := self.by_address[address], self.total, self.capacity):
            raise RefusalError(Refusal.TOO_MANY_OF_YOUR_CONNECTIONS, count=held)
        self.total += 1
        self.by_address[address] += 1

    def leave(self, address: str) -> None:
        self.total -= 1
        self.by_address[address] -= 1
        if not self.by_address[address]:
            del self.by_address[address]
