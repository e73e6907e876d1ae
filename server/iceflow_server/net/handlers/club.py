"""The answers to what players, and anybody at all, ask of the club."""

from iceflow_protocol import club, replies
from iceflow_server.club import answers
from iceflow_server.net.handling import Caller, Cost, handles


@handles(Cost.COSTLY | Cost.PACED)
async def for_anybody(caller: Caller, question: club.Public) -> replies.Answer:
    return await answers.for_anybody(caller.context.club, question)


@handles(Cost.COSTLY)
async def for_a_player(caller: Caller, wish: club.Own) -> replies.Answer:
    host = caller.context.is_host(wish.token)
    answer = await answers.for_a_player(caller.context.club, wish, caller.guest.address, host=host)
    caller.visit.is_on(wish.token)
    return answer
