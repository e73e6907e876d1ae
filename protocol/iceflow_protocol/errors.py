"""The root of every expected failure, and the shape of a refusal."""

from collections.abc import Callable
from enum import Enum
from functools import partial

Details = dict[str, str | int]


class IceflowError(Exception):
    """An expected failure. Its text is one line, fit to show to a person."""


class Reason(Enum):
    """A family of refusals. A member's name is its stable code and its value the sentence."""

    @property
    def code(self) -> str:
        return self.name.lower()


class RefusalError(IceflowError):
    """Something was asked for and not done; nothing has changed."""

    def __init__(self, reason: Reason, /, **details: str | int) -> None:
        super().__init__(reason.value.format(**details))
        self.reason = reason
        self.details: Details = details

    def __reduce__(self) -> tuple[Callable[..., "RefusalError"], tuple[Reason]]:
        # To leave a worker process. An exception is rebuilt from its message, which this cannot be.
        return partial(RefusalError, **self.details), (self.reason,)
