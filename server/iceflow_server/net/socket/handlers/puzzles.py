"""The answers to what is asked about puzzles."""

from iceflow_protocol import puzzles, replies
from iceflow_server.net.socket.handling import Caller, Cost, handles


@handles(Cost.COSTLY)
async def about_puzzles(caller: Caller, question: puzzles.Question) -> replies.Answer:
    club = caller.context.club
    token = None if isinstance(question, puzzles.ExplainPuzzle) else question.token
    player = club.who(token).player if token else None
    return await club.puzzles.answer(question, player.number if player else None)
