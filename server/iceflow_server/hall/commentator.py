"""Reads one table's game as it goes on. The searching is done in a worker process."""

from attrs import evolve

from iceflow_protocol.show import Award, Commentary, Moment
from iceflow_server import moments
from iceflow_server import table as tables
from iceflow_server.hall.room import Room
from iceflow_server.moments import Reading
from iceflow_server.table import Game, Table

_STEPS_AT_A_TIME = 30
_STEPS_LOOKED_BACK = 1000
"""Whoever tunes in to a far longer game than people play hears only of its last part."""
_MOMENTS_KEPT = 100
_STEPS_TALLIED_AT_A_TIME = 1000
"""A tally needs no search, so it goes through the whole of any game."""


class Commentator:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._reading: Reading | None = None
        """As far as the steps go that can no longer be undone."""
        self._moments: list[Moment] = []
        self._awards: tuple[Award, ...] = ()

    async def commentary(self) -> Commentary | None:
        """Tell the whole game, with nothing held back; unless a step is undone meanwhile."""
        room = self._room
        table = room.table
        header, game = table.header, table.game
        exits = {n: seat.out_at or 0 for n, seat in header.taken.items() if seat.out}
        settled = game
        while settled.before and not header.result:
            settled = settled.before
        unsettled = [played.step for played in room.steps[settled.step_count :]]

        reading, latest = await self._settle(settled, exits), list[Moment]()
        if unsettled:
            reading, latest = await room.workers.study.run(moments.read, reading, unsettled, exits)
        if header.result and not self._awards:
            self._awards = await self._awarded(table)
        now = room.table
        if now.header.revision - now.game.step_count != header.revision - game.step_count:
            return None
        told = (*self._moments, *latest)[-_MOMENTS_KEPT:]
        whole = moments.commentary(header, reading, told, deciding=now.deciding)
        return evolve(whole, awards=self._awards)

    async def _awarded(self, table: Table) -> tuple[Award, ...]:
        """The steps before a game was played on from were other people's."""
        steps, run, origin = self._room.steps, self._room.workers.study.run, table.header.origin
        first = origin.step_count if origin else 0
        tally = moments.Tally.of(tables.position_after(table.game, steps, first))
        for start in range(first, table.game.step_count, _STEPS_TALLIED_AT_A_TIME):
            texts = [played.step for played in steps[start : start + _STEPS_TALLIED_AT_A_TIME]]
            tally = await run(moments.tallied, tally, texts)
        return moments.awards(tally)

    async def _settle(self, game: Game, exits: moments.Exits) -> Reading:
        steps, run = self._room.steps, self._room.workers.study.run
        earliest = max(game.step_count - _STEPS_LOOKED_BACK, 0)
        if not self._reading or self._reading.step_count < earliest:
            position = tables.position_after(game, steps, earliest)
            self._reading = await run(Reading.of, position, earliest, exits)
        while (start := self._reading.step_count) < game.step_count:
            stop = min(start + _STEPS_AT_A_TIME, game.step_count)
            texts = [played.step for played in steps[start:stop]]
            self._reading, found = await run(moments.read, self._reading, texts, exits)
            self._moments = (self._moments + found)[-_MOMENTS_KEPT:]
        return self._reading
