"""The answers to what is asked about events."""

from functools import partial

from iceflow_protocol import events, limits, replies
from iceflow_protocol.errors import RefusalError
from iceflow_server.event import EventAsker
from iceflow_server.net.fanout.event_channel import Follower
from iceflow_server.net.socket.handling import Caller, Cost, handles


@handles(Cost.COSTLY)
async def list_events(caller: Caller, question: events.ListEvents) -> replies.Answer:
    caller.hear_of_lobby()
    return await caller.context.director.listed(question)


@handles(Cost.COSTLY)
async def create_event(caller: Caller, wish: events.CreateEvent) -> replies.Answer:
    wish, attempt = caller.watcher.visitor.vouched(wish)
    code = await caller.context.director.create(wish, attempt, caller.guest.address)
    return events.EventMade(wish.id, code)


@handles(Cost.COSTLY)
async def follow_event(caller: Caller, request: events.FollowEvent) -> replies.Answer:
    context = caller.context
    if request.top is not None and not 0 <= request.top <= limits.ENTRANTS:
        raise RefusalError(events.EventRefusal.BAD_TOP, limit=limits.ENTRANTS)
    await context.event_channels.turn()
    running = await context.director.running(request.event)
    devices = {context.club.who(each).device for each in (request.token, request.key) if each}
    identify = partial(_asker, caller, request.token, request.key)
    follower = Follower(request.top, devices, identify, identify())
    context.event_channels.follow(caller.peer, running, follower)
    return replies.Accepted(request.id)


@handles(Cost.NONE)
async def unfollow_event(caller: Caller, request: events.UnfollowEvent) -> replies.Answer:
    caller.context.event_channels.unfollow(caller.peer, request.event.strip().upper())
    return replies.Accepted(request.id)


@handles(Cost.COSTLY)
async def act_at_event(
    caller: Caller, intent: events.Intent | events.DeleteEvent
) -> replies.Answer:
    context = caller.context
    asker = _asker(caller, intent.token, intent.key)
    intent, attempt = caller.watcher.visitor.vouched(intent)
    await context.director.submit(intent, attempt, asker)
    await context.event_channels.turn()
    # What an intent has changed comes before its answer.
    context.event_channels.tell(caller.peer, intent.event.strip().upper())
    return replies.Accepted(intent.id)


def _asker(caller: Caller, token: str | None, key: str | None) -> EventAsker:
    who = caller.context.club.who
    holder = None if token is None else caller.watcher.visitor.holder(token)
    host = any(who(each).host for each in (token, key) if each)
    return EventAsker(
        holder, who(key).holder if key else None, host, barred=bool(token) and not holder
    )
