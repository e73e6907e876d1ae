"""The analysis of one table. The work is done in a worker process, and only once."""

import asyncio
from collections.abc import Sequence

from iceflow_protocol import limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.view import PlayedStep, Standing
from iceflow_server import puzzles
from iceflow_server import table as tables
from iceflow_server.bots import analysis, coach
from iceflow_server.engine import Position
from iceflow_server.hall.services import Services
from iceflow_server.table import Table

_STEPS_AT_A_TIME = 400
_ADVICE_KEPT = 32


class Study:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._story: list[Standing] = []
        self._read = 0
        self._reading = asyncio.Lock()
        self._missed: list[puzzles.MissedWin] | None = None
        self._advice: dict[Position, coach.Hint] = {}

    async def story(self, table: Table, steps: Sequence[PlayedStep]) -> list[Standing]:
        # What may yet be undone is left for later. No turn ends within it.
        settled = table.game
        while settled.before and not table.header.result:
            settled = settled.before
        async with self._reading:
            while (start := self._read) < settled.step_count and len(
                self._story
            ) < limits.TURNS_ANALYSED:
                stop = min(start + _STEPS_AT_A_TIME, settled.step_count)
                async with self._services.studies.turn():
                    position = tables.position_after(settled, steps, start)
                    texts = [played.step for played in steps[start:stop]]
                    self._story += await self._services.analyst.run(
                        analysis.standings, position, texts, start
                    )
                self._read = stop
        return self._story[: limits.TURNS_ANALYSED]

    async def missed_wins(
        self, table: Table, steps: Sequence[PlayedStep]
    ) -> list[puzzles.MissedWin]:
        """There are none until the game is over, or they would be hints."""
        if not (table.header.result and table.started) or len(steps) > limits.SHORT_GAME_STEPS:
            return []
        if self._missed is None:
            async with self._services.studies.turn():
                if self._missed is None:
                    record = tables.record_of(table.header, (played.step for played in steps))
                    self._missed = await self._services.analyst.run(puzzles.missed_wins, record)
        return self._missed

    async def advice(self, position: Position) -> coach.Hint:
        if position.winner is not None:
            raise RefusalError(Refusal.FINISHED)
        if position not in self._advice:
            async with self._services.studies.turn():
                if position not in self._advice:
                    if len(self._advice) >= _ADVICE_KEPT:
                        del self._advice[next(iter(self._advice))]
                    self._advice[position] = await self._services.analyst.run(coach.hint, position)
        return self._advice[position]
