"""The guide at one table: what it offers is worked out in a worker process, and only once."""

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.guide import GuideRefusal, Suggestion
from iceflow_protocol.refusals import Refusal
from iceflow_server.bots.guide import suggestions
from iceflow_server.engine import Position
from iceflow_server.runtime import Workers
from iceflow_server.table import Table


class Guidance:
    def __init__(self, workers: Workers) -> None:
        self._lane = workers.guides
        self._latest: dict[tuple[Position, int], tuple[Suggestion, ...]] = {}

    async def offered(self, table: Table, revision: int) -> tuple[Suggestion, ...]:
        """Anybody may ask, since the offers hold nothing that the table does not show."""
        header, decider = table.header, table.decider
        if not decider:
            raise RefusalError(Refusal.FINISHED if header.result else Refusal.NOT_STARTED)
        if revision != header.revision:
            raise RefusalError(Refusal.STALE, seen=revision, revision=header.revision)
        if not decider.guide:
            raise RefusalError(GuideRefusal.NOT_GUIDED, name=decider.name)
        # With the turn as their seed, the offers are the same after an undo, a reload or a restart.
        asked = table.game.position, table.game.turns
        if asked not in self._latest:
            async with self._lane.turn() as run:
                if asked not in self._latest:
                    self._latest = {asked: await run(suggestions, *asked)}
        return self._latest[asked]
