"""The answers to what is asked of tables: to watch, to act, and to list."""

import asyncio
from contextlib import suppress

from attrs import evolve

from iceflow_protocol import limits, replies, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.seats import Outfit
from iceflow_server import table as tables
from iceflow_server.engine import most_players
from iceflow_server.net.socket.handling import Caller, Cost, handles
from iceflow_server.records import write_record
from iceflow_server.runtime import saving


@handles(Cost.NONE)
async def watch(caller: Caller, request: requests.Watch) -> replies.Answer:
    return await caller.watcher.follow(request)


@handles(Cost.NONE)
async def unwatch(caller: Caller, request: requests.Unwatch) -> replies.Answer:
    caller.watcher.unwatch()
    return replies.Accepted(request.id)


@handles(Cost.NONE)
async def act(
    caller: Caller, intent: requests.Seating | requests.Playing | requests.Moderating
) -> replies.Answer:
    return await _submit(caller, intent)


@handles(Cost.COSTLY)
async def add(caller: Caller, intent: requests.Creation | requests.Say) -> replies.Answer:
    """What anybody can add to the store."""
    return await _submit(caller, intent)


@handles(Cost.COSTLY)
async def upload(caller: Caller, piece: requests.Upload) -> replies.Answer:
    caller.context.uploads.add(caller, piece)
    return replies.Accepted(piece.id)


@handles(Cost.COSTLY | Cost.PACED)
async def list_tables(caller: Caller, query: requests.ListTables) -> replies.Answer:
    caller.hear_of_lobby()
    page, more = await caller.context.hall.tables(query.status, query.before)
    return replies.Tables(query.id, tuple(page), more)


@handles(Cost.COSTLY | Cost.PACED)
async def find_tables(caller: Caller, query: requests.FindTables) -> replies.Answer:
    caller.hear_of_lobby()
    codes = await caller.context.club.with_own_tables(query.codes, query.token)
    found = await caller.context.hall.find(codes[: limits.TABLES_PER_PAGE])
    return replies.Tables(query.id, tuple(found), len(codes) > limits.TABLES_PER_PAGE)


@handles(Cost.PACED)
async def list_steps(caller: Caller, query: requests.ListSteps) -> replies.Answer:
    if (after := query.after) < 0:
        raise RefusalError(Refusal.MALFORMED, problem="after must not be below 0")
    room = await caller.context.hall.room(query.table)
    steps = tuple(room.steps[after : after + limits.STEPS_PER_PAGE])
    return replies.Steps(query.id, room.table.header.code, after, steps)


@handles(Cost.PACED)
async def list_chat(caller: Caller, query: requests.ListChat) -> replies.Answer:
    table = (await caller.context.hall.room(query.table)).table
    lines = [said.line for said in table.chat if said.line.number > query.after]
    return replies.Chat(query.id, table.header.code, tuple(lines[: limits.CHAT_PER_PAGE]))


@handles(Cost.COSTLY | Cost.PACED)
async def look_back(caller: Caller, query: requests.LookBack) -> replies.Answer:
    room = await caller.context.hall.room(query.table)
    tables.need_step_count(room.steps, query.step_count)
    position = tables.position_after(room.table.game, room.steps, query.step_count)
    return replies.Past(query.id, query.step_count, tables.game_view(position))


@handles(Cost.COSTLY | Cost.PACED)
async def show_board(caller: Caller, query: requests.ShowBoard) -> replies.Answer:
    board = caller.context.hall.shelf.find(query.board)
    return replies.Board(query.id, tables.board_view(board), most_players(board))


@handles(Cost.COSTLY | Cost.ASIDE)
async def show_variant(caller: Caller, query: requests.ShowVariant) -> replies.Answer:
    """A program asks once, on sitting down.

    At a table that gathers, or has a head start, only the start can tell it.
    """
    hall, holder = caller.context.hall, caller.context.channels.holder_of(caller.peer)
    while True:
        header = (await hall.room(query.table)).table.header
        program = any(header.taken[number].bot for number in header.seats_held(holder))
        unsettled = header.gathers or (any(header.head_starts) and not header.origin)
        if not (program and unsettled and header.status == "open" and await _news(caller)):
            async with caller.context.pacer.turn():
                return replies.Variant(query.id, write_record(tables.record_of(header, ())))


async def _news(caller: Caller) -> bool:
    """Wait for a change to the lists of tables, and tell whether the caller is still there."""
    listeners, changed = caller.context.hall.lobby_listeners, asyncio.Event()
    listeners.add(changed.set)
    waits = [asyncio.create_task(each) for each in (changed.wait(), caller.peer.closed())]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        listeners.discard(changed.set)
        for each in waits:
            each.cancel()
    return changed.is_set()


async def _submit(caller: Caller, intent: requests.Intent) -> replies.Answer:
    context = caller.context
    size = intent.size if isinstance(intent, requests.Import) else 0
    intent, attempt = caller.watcher.visitor.vouched(intent)
    if (
        isinstance(intent, requests.Import | requests.Branch)
        and await context.club.full_of_copies()
    ):
        attempt = evolve(attempt, refusal=RefusalError(Refusal.TOO_MANY_COPIES))
    code = await context.hall.submit(
        intent, caller.guest, lambda: bytes(context.uploads.take(caller, size)), attempt
    )
    if isinstance(intent, requests.SetSeat) and intent.outfit:
        await _keep_outfit(caller, code, intent.token, intent.outfit)
    return replies.Accepted(intent.id, code)


async def _keep_outfit(caller: Caller, code: str, token: str, outfit: Outfit) -> None:
    """A player keeps what they chose themselves. What a maker chose for them stays at its table."""
    header = (await caller.context.hall.room(code)).table.header
    for seat in (header.taken[number] for number in header.seats_held(tables.holder_of(token))):
        if seat.outfit == outfit and (player := tables.player_of(seat.player)):
            # The table has changed, so it is too late to refuse. `saving` has logged a failure.
            with suppress(RefusalError), saving("A player's outfit"):
                await caller.context.club.register.keep_outfit(player, outfit)
