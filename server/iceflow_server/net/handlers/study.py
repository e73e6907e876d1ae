"""The answers that wait for the bots."""

from iceflow_protocol import limits, replies, requests
from iceflow_protocol import study as wire
from iceflow_server import table as tables
from iceflow_server.boards import Shelf
from iceflow_server.bots import debrief, ladder
from iceflow_server.bots.analysis import as_it_went, turning_points
from iceflow_server.engine import Position
from iceflow_server.hall import Room
from iceflow_server.net.handling import Caller, Cost, handles
from iceflow_server.store.bouts import against_bots


@handles(Cost.COSTLY)
async def show_ladder(caller: Caller, query: wire.ShowLadder) -> wire.Ladder:
    context, codes = caller.context, query.tables[: limits.TABLES_PER_PAGE]
    player = context.club.who(query.token).player if query.token else None
    rows = await context.hall.store.query(against_bots, player.number if player else None, codes)
    bouts = [ladder.Bout(*row) for row in rows]
    return wire.Ladder(query.id, ladder.suggested(bouts), ladder.rungs(bouts))


@handles(Cost.COSTLY | Cost.ASIDE)
async def study(caller: Caller, query: wire.Analyse | wire.Advise | wire.Review) -> replies.Answer:
    holder = caller.context.channels.holder_of(caller.peer)
    room = await caller.context.hall.room(query.table)
    header = room.table.header
    if isinstance(query, requests.Review):
        return await _debrief(room, query, caller.context.hall.shelf)
    if isinstance(query, requests.Advise) or not tables.may_see_chances(header, holder):
        tables.need_open_to_study(header)
    if isinstance(query, requests.Advise):
        hint = await room.study.advice(_position_at(room, query.step_count))
        return replies.Advice(query.id, hint.steps, hint.choices, hint.merits)
    table = room.table
    story = as_it_went(await room.study.story(table, room.steps), table)
    return replies.Analysis(query.id, tuple(story), turning_points(story))


async def _debrief(room: Room, query: requests.Review, shelf: Shelf) -> replies.Debrief:
    table, header, seat = room.table, room.table.header, query.seat
    tables.need_to_review(header, seat)
    story = as_it_went(await room.study.story(table, room.steps), table)
    missed = (
        f"{header.code}-{win.steps}"
        for win in await room.study.missed_wins(table, room.steps)
        if win.seat == seat and debrief.own_turn(header, seat, win.steps)
    )
    board = next(
        (title for title, each in shelf.boards.items() if each == header.variant.board), None
    )
    return replies.Debrief(
        query.id,
        debrief.worst_turn(story, header, seat),
        debrief.stand_ins(header, seat),
        debrief.next_level(header, seat) if board else None,
        next(missed, None),
        board,
    )


def _position_at(room: Room, step_count: int) -> Position:
    tables.need_step_count(room.steps, step_count)
    return tables.position_after(room.table.game, room.steps, step_count)
