"""The answers about the bots, and those that wait for them."""

from iceflow_protocol import limits
from iceflow_protocol import study as wire
from iceflow_server.bots.play import ladder
from iceflow_server.bots.study import turning_points
from iceflow_server.net.socket.handling import Caller, Cost, handles
from iceflow_server.store import BotGame, against_bots
from iceflow_server.voyage import STRAITS


@handles(Cost.COSTLY)
async def show_ladder(caller: Caller, query: wire.ShowLadder) -> wire.Ladder:
    bouts = [ladder.Bout(game.levels, game.won) for game in await _games(caller, query)]
    level = ladder.suggested(bouts)
    return wire.Ladder(query.id, level, ladder.rungs(bouts), STRAITS[level].board)


@handles(Cost.COSTLY | Cost.ASIDE)
async def show_voyage(caller: Caller, query: wire.ShowVoyage) -> wire.Voyage:
    games = await _games(caller, query)
    level = ladder.suggested(ladder.Bout(game.levels, game.won) for game in games)
    return wire.Voyage(query.id, level, await caller.context.hall.voyages.stages(games))


@handles(Cost.COSTLY | Cost.ASIDE)
async def analyse(caller: Caller, query: wire.Analyse) -> wire.Analysis:
    holder = caller.context.channels.holder_of(caller.peer)
    room = await caller.context.hall.room(query.table)
    story = await room.study.chances(room.table, room.steps, holder)
    return wire.Analysis(query.id, tuple(story), turning_points(story))


@handles(Cost.COSTLY | Cost.ASIDE)
async def advise(caller: Caller, query: wire.Advise) -> wire.Advice:
    room = await caller.context.hall.room(query.table)
    hint = await room.study.advice(room.table, room.steps, query.step_count)
    return wire.Advice(query.id, hint.steps, hint.choices, hint.merits)


@handles(Cost.COSTLY | Cost.ASIDE)
async def review(caller: Caller, query: wire.Review) -> wire.Debrief:
    room = await caller.context.hall.room(query.table)
    debrief = await room.study.debrief(room.table, room.steps, query)
    return await caller.context.hall.voyages.told(debrief, room.table.header, query.seat)


async def _games(caller: Caller, query: wire.ShowLadder | wire.ShowVoyage) -> list[BotGame]:
    context, codes = caller.context, query.tables[: limits.TABLES_PER_PAGE]
    player = context.club.who(query.token).player if query.token else None
    return await context.hall.store.query(against_bots, player.number if player else None, codes)
