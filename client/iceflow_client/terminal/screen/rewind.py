"""Which moment of a game is shown, and how the chances stood then."""

import asyncio
from contextlib import suppress
from itertools import pairwise

from attrs import frozen

from iceflow_client import RefusedError
from iceflow_client.terminal.visit import Visit
from iceflow_client.terminal.words import worth_telling
from iceflow_protocol.view import GameView, Standing


@frozen
class TurningPoint:
    """The `turn` that began after so many steps, and what it did to a `seat`'s percent."""

    step_count: int
    turn: int
    seat: int
    before: int
    after: int


class Rewind:
    def __init__(self, visit: Visit, *, from_the_start: bool) -> None:
        self.past: tuple[int, GameView] | None = None
        self.playing = False
        self._visit = visit
        self._wants_the_start = from_the_start
        self._standings: tuple[Standing, ...] = ()
        self._turning: tuple[int, ...] = ()
        self._analysed: object = None
        self._stepping = asyncio.Lock()

    @property
    def count(self) -> int:
        return self.past[0] if self.past else self._visit.connection.view.step_count

    @property
    def percents(self) -> tuple[int, ...]:
        """Nobody has a chance in a game that is over."""
        if self._visit.connection.view.result and not self.past:
            return ()
        return next((s.percents for s in self._standings[::-1] if s.step_count <= self.count), ())

    @property
    def turning_points(self) -> list[TurningPoint]:
        turns = [(old, new) for old, new in pairwise(self._standings) if new.seat is not None]
        return [
            TurningPoint(old.step_count, turn, seat, old.percents[seat], new.percents[seat])
            for turn, (old, new) in enumerate(turns, 1)
            if new.step_count in self._turning and (seat := new.swung) is not None
        ]

    async def catch_up(self) -> None:
        if self._wants_the_start:
            self._wants_the_start = False
            await self.show(0)

    async def analyse(self) -> None:
        """Keep up with the chances. That waits for the server's bots, and so stands apart."""
        connection = self._visit.connection
        view = connection.view
        if connection.seats and not view.result:
            self._standings = ()
        elif view.game and self._analysed != (
            turn := (view.game.turn, view.game.setup, view.status, [s.out for s in view.seats])
        ):
            self._analysed = turn
            with suppress(RefusedError):
                analysis = await connection.analysis()
                self._standings, self._turning = analysis.standings, analysis.turning_points

    async def step(self, way: int) -> None:
        """Go to the next step worth telling, back or on; or with 0, to the present."""
        connection = self._visit.connection
        async with self._stepping:
            steps = enumerate(await connection.steps(), 1)
            stops = [0, *(n for n, played in steps if worth_telling(played))]
            # The end of a turn changes nothing on the board, so it is no step to go back over.
            here = max(n for n in stops if n <= self.count)
            beyond = (n for n in stops[:: way or 1] if (n - here) * way > 0)
            await self.show(next(beyond, 0 if way < 0 else connection.view.step_count))
            self.playing &= self.past is not None

    async def show(self, count: int) -> None:
        connection = self._visit.connection
        live = count >= connection.view.step_count
        self.past = None if live else (count, await connection.look_back(count))
