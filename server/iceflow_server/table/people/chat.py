"""Chat, for players and spectators alike."""

from attrs import evolve

from iceflow_protocol import limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import checked_chat, checked_name
from iceflow_protocol.view import ChatLine
from iceflow_server.table import guards
from iceflow_server.table.state import Change, Said, Table, World, holder_of


def say(table: Table, intent: requests.Say, world: World) -> Change:
    header, holder = table.header, holder_of(intent.token)
    held = header.seats_held(holder)
    if not guards.may_speak(header, holder, world.host):
        raise RefusalError(Refusal.MUTED)
    number, text = header.chat_count + 1, checked_chat(intent.text)
    if held:
        # Of several seats on one screen, the speaker's own, and else the first.
        own = max(held, key=lambda each: header.taken[each].player == holder)
        line = ChatLine(number, header.taken[own].name, text, header.colours[own])
        # The line has that player's name, so it must follow what becomes of them.
        holder = header.taken[own].player or holder
    else:
        line = ChatLine(number, checked_name(intent.name or ""), text)
    said = Said(line, holder)
    kept = (*table.chat, said)[-limits.CHAT_LINES :]
    return Change(evolve(table, header=evolve(header, chat_count=number), chat=kept), said=said)
