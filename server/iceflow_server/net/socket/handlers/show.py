"""Tuning in to a table's commentary, and reacting to its game."""

from iceflow_protocol import replies, show
from iceflow_server.net.socket.handling import Caller, Cost, handles


@handles(Cost.COSTLY)
async def tune_in(caller: Caller, request: show.TuneIn) -> replies.Answer:
    channels, peer = caller.context.channels, caller.peer
    channels.feed_for(peer, request.table).tune_in(peer, channels.holder_of(peer))
    return replies.Accepted(request.id)


@handles(Cost.NONE)
async def react(caller: Caller, request: show.React) -> replies.Answer:
    channels, peer = caller.context.channels, caller.peer
    channels.feed_for(peer, request.table).react(peer, channels.holder_of(peer), request.kind)
    return replies.Accepted(request.id)
