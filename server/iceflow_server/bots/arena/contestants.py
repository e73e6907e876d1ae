"""Bots that cannot be trusted to answer. Whoever runs the arena supplies them."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from random import Random
from typing import Protocol

from iceflow_protocol.errors import IceflowError
from iceflow_server.engine import Position, Step


class ForfeitError(IceflowError):
    """A bot gave no legal step. The text says what it did, and follows the bot's name."""


class Chooser(Protocol):
    def choose(self, position: Position, random: Random, /) -> Step:
        """Return a legal step for the seat whose decision it is."""


class Contestant(ABC):
    @abstractmethod
    def seated(self) -> AbstractContextManager[Chooser]:
        """Start afresh for one game. The chooser may raise `ForfeitError`."""


def seated(bot: Chooser | Contestant) -> AbstractContextManager[Chooser]:
    return bot.seated() if isinstance(bot, Contestant) else nullcontext(bot)
