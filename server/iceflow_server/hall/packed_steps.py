"""A table's steps in memory. All but the latest are packed, a page at a time.

So the longest game is a few hundred objects, which cost next to nothing to take from a worker
process or to collect, where its steps would be hundreds of thousands.
"""

import pickle
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import overload

from iceflow_protocol.view import PlayedStep

_PAGE_STEPS = 200
_LOOSE_STEPS = 600


class PackedSteps(Sequence[PlayedStep]):
    def __init__(self, steps: Iterable[PlayedStep] = ()) -> None:
        self._pages: list[bytes] = []
        self._loose: list[PlayedStep] = []
        self.extend(steps)

    def __len__(self) -> int:
        return len(self._pages) * _PAGE_STEPS + len(self._loose)

    def __iter__(self) -> Iterator[PlayedStep]:
        for page in self._pages:
            yield from _unpacked(page)
        yield from self._loose

    @overload
    def __getitem__(self, index: int) -> PlayedStep: ...
    @overload
    def __getitem__(self, index: slice) -> list[PlayedStep]: ...
    def __getitem__(self, index: int | slice) -> PlayedStep | list[PlayedStep]:
        wanted = range(len(self))[index]
        if isinstance(wanted, int):
            return self[wanted : wanted + 1][0]
        if not wanted:
            return []
        lowest, highest = sorted((wanted[0], wanted[-1]))
        first, last = min(lowest // _PAGE_STEPS, len(self._pages)), highest // _PAGE_STEPS
        steps = [step for page in self._pages[first : last + 1] for step in _unpacked(page)]
        steps += self._loose
        return [steps[number - first * _PAGE_STEPS] for number in wanted]

    def extend(self, steps: Iterable[PlayedStep]) -> None:
        for step in steps:
            self._loose.append(step)
            if len(self._loose) > _LOOSE_STEPS:
                self._pages.append(zlib.compress(pickle.dumps(self._loose[:_PAGE_STEPS])))
                del self._loose[:_PAGE_STEPS]

    def truncate(self, count: int) -> None:
        while count < len(self._pages) * _PAGE_STEPS:
            self._loose = _unpacked(self._pages.pop())
        del self._loose[count - len(self._pages) * _PAGE_STEPS :]

    def copy(self) -> "PackedSteps":
        copy = PackedSteps(self._loose)
        copy._pages = self._pages[:]
        return copy


def _unpacked(page: bytes) -> list[PlayedStep]:
    steps: list[PlayedStep] = pickle.loads(zlib.decompress(page))
    return steps
