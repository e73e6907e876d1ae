"""The answer that a guided seat waits for."""

from iceflow_protocol.guide import Suggest, Suggestions
from iceflow_server.net.socket.handling import Caller, Cost, handles


@handles(Cost.COSTLY | Cost.ASIDE)
async def suggest(caller: Caller, query: Suggest) -> Suggestions:
    room = await caller.context.hall.room(query.table)
    return Suggestions(query.id, await room.guidance.offered(room.table, query.revision))
