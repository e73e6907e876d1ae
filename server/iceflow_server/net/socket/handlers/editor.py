"""The answers to what the board editor asks."""

import json

from iceflow_protocol import editor, limits, replies
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server import boards
from iceflow_server.bots.arena import median_rounds, pace_of, trial_game
from iceflow_server.engine import SETUP_FLOES, most_players
from iceflow_server.net.socket.handling import Caller, Cost, handles

_BOUNDS = {name: editor.Bound(each[0], each[-1]) for name, each in boards.BOUNDS.items()}


@handles(Cost.COSTLY | Cost.PACED)
async def draft(caller: Caller, query: editor.Drafting) -> replies.Answer:
    shelf = caller.context.hall.shelf
    try:
        board = boards.read_board(_content(caller, query))
    except boards.BoardError as error:
        has_map = "columns" in error.sound and "rows" in error.sound
        file = boards.file_of(boards.editable(error.sound)) if has_map else None
        return editor.CheckedBoard(query.id, tuple(error.placed), _BOUNDS, SETUP_FLOES, file)
    key, file = shelf.drafts.hold(caller.guest, board), boards.file_of(json.loads(board.text))
    return editor.CheckedBoard(query.id, (), _BOUNDS, SETUP_FLOES, file, key, most_players(board))


@handles(Cost.COSTLY | Cost.ASIDE)
async def try_board(caller: Caller, query: editor.TryBoard) -> replies.Answer:
    """Each game takes its own turn in line, and none is played for somebody who has gone."""
    context = caller.context
    board, games = context.hall.shelf.find(query.board), []
    for number in range(limits.TRIAL_GAMES):
        async with context.hall.workers.trials.turn() as run:
            if caller.watcher not in context.watchers:
                return replies.Accepted(query.id)
            games.append(await run(trial_game, board, number, limits.TRIAL_GAME_SECONDS))
    return editor.Trial(query.id, tuple(games), median_rounds(games), pace_of(games))


@handles(Cost.NONE)
async def list_kept(caller: Caller, query: editor.ListKeptBoards) -> replies.Answer:
    return editor.KeptBoards(query.id, caller.context.boards.listed)


@handles(Cost.COSTLY)
async def keep(caller: Caller, wish: editor.Keeping) -> replies.Answer:
    context = caller.context
    if not context.is_host(wish.token):
        raise RefusalError(Refusal.NOT_HOST)
    async with context.club.register.once(wish) as receipt:
        if receipt and isinstance(wish, editor.KeepBoard):
            await context.boards.keep(context.hall.shelf.find(wish.board), wish.replacing, receipt)
        elif receipt and isinstance(wish, editor.RemoveBoard):
            await context.boards.remove(wish.key, receipt)
    return replies.Accepted(wish.id)


def _content(caller: Caller, query: editor.Drafting) -> bytes:
    match query:
        case editor.CheckBoard(uploaded=0):
            return query.content
        case editor.CheckBoard():
            return bytes(caller.context.uploads.take(caller, query.uploaded)) + query.content
        case editor.InventBoard(seed=seed):
            if seed not in limits.BOARD_SEEDS:
                problem = f"seed must be from 0 to {limits.BOARD_SEEDS[-1]:,}"
                raise RefusalError(Refusal.MALFORMED, problem=problem)
            return boards.file_of(boards.invent(seed))
        case editor.OpenBoard(board=str(title)):
            return boards.file_of(json.loads(caller.context.hall.shelf.find(title).text))
        case _:
            return boards.file_of(boards.blank())
