"""The server's commentary on whichever table a connection follows."""

import asyncio
from contextlib import suppress

from iceflow_client import Connection
from iceflow_protocol import replies, show
from iceflow_protocol.errors import IceflowError
from iceflow_protocol.show import Award, Moment, Stakes

_PATIENCE_SECONDS = 20
_FRESH_STEPS = 4
"""About a turn."""


class Commentary:
    def __init__(self, connection: Connection) -> None:
        """Tune in to the table that is followed now, and to each one after it."""
        self._connection = connection
        self.moments: tuple[Moment, ...] = ()
        self._code = connection.view.code
        self._latest: show.Commentary | None = None
        self._tuning = asyncio.create_task(self._tune_in())
        connection.listeners.add(self._hear)

    @property
    def stakes(self) -> Stakes | None:
        stakes, game = self._latest and self._latest.stakes, self._connection.view.game
        # The decision may have passed on since they were told.
        if not (stakes and game and game.decision and game.decision.seat == stakes.seat):
            return None
        # A camp within reach is no news to whoever plays.
        return stakes if stakes.goal == "win" or not self._connection.seats else None

    @property
    def awards(self) -> tuple[Award, ...]:
        """By seat, once the game is over."""
        return self._latest.awards if self._latest else ()

    @property
    def fresh(self) -> Moment | None:
        """The weightiest moment of the last few steps."""
        count = self._connection.view.step_count
        fresh = (each for each in self.moments if 0 <= count - each.step_count <= _FRESH_STEPS)
        return max(fresh, key=lambda each: each.weight, default=None)

    async def caught_up(self) -> None:
        """Wait for a first word on the game, or for the last if it is over. Neither is vital."""
        connection = self._connection

        def heard() -> bool:
            latest, view = self._latest, connection.view
            return not view.game or bool(latest and (latest.over or not view.result))

        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await asyncio.wait([tuning := self._tuning])
                if tuning.cancelled() or tuning.result():
                    await connection.until(heard)

    def _hear(self, reply: replies.Reply) -> None:
        match reply:
            case replies.Snapshot(view={"code": code}):
                self.moments = self.moments if code == self._code else ()
                self._code, self._latest = code, None
                self._tuning.cancel()
                self._tuning = asyncio.create_task(self._tune_in())
            case show.Commentary(table=self._code):
                self.moments, self._latest = self.moments[: reply.kept] + reply.moments, reply
            case _:
                pass

    async def _tune_in(self) -> bool:
        """A busy server may refuse, and the game is then told without it."""
        try:
            await self._connection.ask_club(show.TuneIn, self._code)
        except IceflowError:
            return False
        return True
