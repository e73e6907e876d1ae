"""What is kept in memory for as long as it is used."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class IdleCache(dict[str, T]):
    """Tables or events by their codes. Each is dropped once it has been idle for a while."""

    def __init__(self) -> None:
        super().__init__()
        self._used_lately: set[str] = set()

    def use(self, code: str) -> T:
        self._used_lately.add(code)
        return self[code]

    def sweep(self, keep: Callable[[T], bool]) -> list[T]:
        """Drop and return those that are not to be kept, and were not used since the last sweep."""
        used, self._used_lately = self._used_lately, set()
        gone = [code for code, each in self.items() if code not in used and not keep(each)]
        return [self.pop(code) for code in gone]
