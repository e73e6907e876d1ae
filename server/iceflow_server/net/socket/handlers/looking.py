"""The answers to what is asked about a position."""

from iceflow_protocol import looking, replies
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import unstructure
from iceflow_server import table as tables
from iceflow_server.engine import Position
from iceflow_server.hall import Hall, Room
from iceflow_server.net.socket.handling import Caller, Cost, handles
from iceflow_server.table import openings, ways_from


@handles(Cost.COSTLY | Cost.PACED)
async def look(caller: Caller, query: looking.Question) -> replies.Answer:
    hall = caller.context.hall
    match query:
        case looking.Rehearse():
            return _rehearsal(query.id, tables.rehearse(query.scene, hall.pick))
        case looking.Foresee():
            position = (await hall.room(query.table)).table.game.position
            return looking.Outlook(query.id, tables.outlook(position, query.step))
        case looking.Look(at=at):
            position = _position_meant(await hall.room(query.table), query.step_count)
            return looking.Sight(
                query.id, ways_from(position, at, query.seat), openings(position, at)
            )
        case looking.Scout():
            position = (await hall.room(query.table)).table.game.position
            return looking.Leads(query.id, tables.leads(position))
        case looking.Explain():
            table = await _table_meant(hall, query)
            tables.explain(table.game.position, query.at, query.to)
            return replies.Accepted(query.id)


def _rehearsal(request_id: str, played: tables.Change) -> looking.Rehearsal:
    table, position = played.table, played.table.game.position
    view = unstructure(tables.view_of(table, online=tuple(table.header.taken)))
    choices = tables.choices_of(position) if table.decider else ()
    board = tables.board_view(position.board)
    return looking.Rehearsal(request_id, board, view, played.steps, choices)


def _position_meant(room: Room, step_count: int | None) -> Position:
    if step_count is None:
        return room.table.game.position
    tables.need_step_count(room.steps, step_count)
    return tables.position_after(room.table.game, room.steps, step_count)


async def _table_meant(hall: Hall, query: looking.Explain) -> tables.Table:
    match query.table, query.scene:
        case str(code), None:
            return (await hall.room(code)).table
        case None, looking.Scene() as scene:
            return tables.rehearse(scene, hall.pick).table
        case _:
            raise RefusalError(Refusal.MALFORMED, problem="give either a table or a scene")
