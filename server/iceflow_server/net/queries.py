"""Answers to the requests that change nothing."""

from iceflow_protocol import limits, replies, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.shapes import unstructure
from iceflow_server import table as tables
from iceflow_server.bots import debrief
from iceflow_server.bots.analysis import as_it_went, turning_points
from iceflow_server.engine import Position
from iceflow_server.engine.variant import most_players
from iceflow_server.hall import Hall, Room
from iceflow_server.records import write_record


async def answer(hall: Hall, query: requests.Query) -> replies.Answer:
    match query:
        case requests.ListTables():
            page, more = await hall.tables(query.status, query.before)
            return replies.Tables(query.id, tuple(page), more)
        case requests.FindTables():
            found = await hall.find(query.codes[: limits.TABLES_PER_PAGE])
            return replies.Tables(query.id, tuple(found), len(query.codes) > limits.TABLES_PER_PAGE)
        case requests.ListSteps(after=after):
            if after < 0:
                raise RefusalError(Refusal.MALFORMED, problem="after must not be below 0")
            room = await hall.room(query.table)
            steps = tuple(room.steps[after : after + limits.STEPS_PER_PAGE])
            return replies.Steps(query.id, room.table.header.code, after, steps)
        case requests.ListChat():
            table = (await hall.room(query.table)).table
            lines = [said.line for said in table.chat if said.line.number > query.after]
            return replies.Chat(query.id, table.header.code, tuple(lines[: limits.CHAT_PER_PAGE]))
        case requests.LookBack(step_count=count):
            position = _position_at(await hall.room(query.table), count)
            return replies.Past(query.id, count, tables.game_view(position))
        case requests.ShowBoard():
            board = hall.shelf.find(query.board)
            return replies.Board(query.id, tables.board_view(board), most_players(board))
        case requests.ShowVariant():
            header = (await hall.room(query.table)).table.header
            return replies.Variant(query.id, write_record(tables.record_of(header, ())))
        case requests.Rehearse():
            return _rehearsal(query.id, tables.rehearse(query.scene, hall.pick))
        case requests.Foresee():
            position = (await hall.room(query.table)).table.game.position
            return replies.Outlook(query.id, tables.outlook(position, query.step))
        case requests.Explain():
            table = await _table_meant(hall, query)
            tables.explain(table.game.position, query.at, query.to)
            return replies.Accepted(query.id)


async def study(hall: Hall, query: requests.Studying, holder: str | None) -> replies.Answer:
    room = await hall.room(query.table)
    header = room.table.header
    if isinstance(query, requests.Review):
        return await _debrief(room, query)
    if isinstance(query, requests.Advise) or not tables.may_see_chances(header, holder):
        tables.need_open_to_study(header)
    if isinstance(query, requests.Advise):
        hint = await room.study.advice(_position_at(room, query.step_count))
        return replies.Advice(query.id, hint.steps, hint.choices, hint.merits)
    table = room.table
    story = as_it_went(await room.study.story(table, room.steps), table)
    return replies.Analysis(query.id, tuple(story), turning_points(story))


async def _debrief(room: Room, query: requests.Review) -> replies.Debrief:
    table, header, seat = room.table, room.table.header, query.seat
    tables.need_to_review(header, seat)
    story = as_it_went(await room.study.story(table, room.steps), table)
    missed = (
        f"{header.code}-{win.steps}"
        for win in await room.study.missed_wins(table, room.steps)
        if win.seat == seat and debrief.own_turn(header, seat, win.steps)
    )
    return replies.Debrief(
        query.id,
        debrief.worst_turn(story, header, seat),
        debrief.stand_ins(header, seat),
        debrief.next_level(header, seat),
        next(missed, None),
    )


def _position_at(room: Room, step_count: int) -> Position:
    tables.need_step_count(room.steps, step_count)
    return tables.position_after(room.table.game, room.steps, step_count)


def _rehearsal(request_id: str, played: tables.Change) -> replies.Rehearsal:
    table, position = played.table, played.table.game.position
    view = unstructure(tables.view_of(table, online=tuple(table.header.taken)))
    choices = tables.choices_of(position) if table.decider else ()
    board = tables.board_view(position.board)
    return replies.Rehearsal(request_id, board, view, played.steps, choices)


async def _table_meant(hall: Hall, query: requests.Explain) -> tables.Table:
    match query.table, query.scene:
        case str(code), None:
            return (await hall.room(code)).table
        case None, requests.Scene() as scene:
            return tables.rehearse(scene, hall.pick).table
        case _:
            raise RefusalError(Refusal.MALFORMED, problem="give either a table or a scene")
