"""What the lobby and the table have in common."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from textual.screen import Screen

from iceflow_client import RefusedError, UnreachableError
from iceflow_client.terminal.commands import CommandError
from iceflow_client.terminal.visit import Visit
from iceflow_protocol.errors import IceflowError

T = TypeVar("T")


class LiveScreen(Screen[bool]):
    """A screen that follows the connection. It is dismissed with whether to show a table next."""

    def __init__(self, visit: Visit) -> None:
        super().__init__()
        self.visit = visit
        self.complaint = ""

    def on_mount(self) -> None:
        # Apart, since catching up waits out a lost link, which must be shown meanwhile.
        self.run_worker(self.follow(self._redraw))
        self.run_worker(self.follow(self._catch_up))

    async def catch_up(self) -> None:
        """Ask for whatever is needed to draw the news."""

    def redraw(self) -> None:
        """Draw all from what is known."""

    async def attempt(self, request: Awaitable[T]) -> T | None:
        """Return what a request gives, or show why it was refused."""
        try:
            return await request
        except (RefusedError, CommandError) as error:
            self.complaint = self.visit.words.refusal(error)
        except UnreachableError:
            # The connection itself says why, once the terminal is back to normal.
            self.app.exit()
        self.redraw()
        return None

    async def follow(self, react: Callable[[], Awaitable[object]]) -> None:
        with suppress(IceflowError):
            async for _ in self.visit.connection.news():
                await self.attempt(react())
        self.app.exit()

    async def _redraw(self) -> None:
        self.redraw()

    async def _catch_up(self) -> None:
        await self.catch_up()
        self.redraw()
