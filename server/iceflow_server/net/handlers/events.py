"""The answers to what is asked about events."""

from iceflow_protocol import events, replies
from iceflow_server.net.handling import Caller, Cost, handles
from iceflow_server.net.visit import any_holder


@handles(Cost.COSTLY)
async def about_events(caller: Caller, question: events.Question) -> replies.Answer:
    context, peer, address = caller.context, caller.peer, caller.guest.address
    director, members = context.director, context.club.members
    match question:
        case events.ListEvents():
            caller.hear_of_lobby()
            return await director.listed(question)
        case events.CreateEvent():
            code = await director.create(members.vouched_for_event(question), address)
            return events.EventMade(question.id, code)
        case events.FollowEvent(token=token, key=key):
            running = await director.running(question.event)
            holder = None if token is None else members.watching_as(token)
            context.event_channels.follow(peer, running, holder, key and any_holder(key))
        case events.UnfollowEvent():
            context.event_channels.unfollow(peer, question.event.strip().upper())
        case _:
            await director.submit(members.vouched_for_event(question))
    return replies.Accepted(question.id)
