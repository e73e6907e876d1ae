"""The answers to what is asked about puzzles."""

from iceflow_protocol import puzzles, replies
from iceflow_server.club import answers
from iceflow_server.net.handling import Caller, Cost, handles


@handles(Cost.COSTLY)
async def about_puzzles(caller: Caller, question: puzzles.Question) -> replies.Answer:
    return await answers.about_puzzles(caller.context.club, question)
