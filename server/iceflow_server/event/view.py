"""An event as others see it, and what each of them may do. No holder gets past this module."""

from iceflow_protocol import limits
from iceflow_protocol.events import EntrantView, EventRole, EventView, PairingView, RoundView
from iceflow_server.event.intents import is_organiser
from iceflow_server.event.standings import points_for, standings
from iceflow_server.event.state import Event
from iceflow_server.table import player_of


def view_of(event: Event, ends_at: int | None = None) -> EventView:
    ranked, entrants = standings(event), event.by_number
    return EventView(
        code=event.code,
        name=event.name,
        status=event.status,
        rounds=event.rounds,
        seats=event.seats,
        options=event.options,
        entrants={
            str(each.entrant): EntrantView(
                (entrant := entrants[each.entrant]).name,
                each.place,
                each.points,
                each.wins,
                round(float(each.opposition), 1),
                entrant.presence,
                entrant.bot,
                entrant.level,
                player_of(entrant.holder),
            )
            for each in ranked
        },
        order=tuple(each.entrant for each in ranked),
        played=tuple(
            RoundView(tuple(pairing.table for pairing in each.pairings), each.final)
            for each in event.played
        ),
        pairings={
            pairing.table: PairingView(
                pairing.entrants,
                pairing.over,
                pairing.places,
                points_for(pairing.places) if pairing.places and not each.final else None,
                pairing.corrected,
            )
            for each in event.played
            for pairing in each.pairings
        },
        draft=event.draft,
        final=event.final,
        round_seconds=event.round_seconds,
        start_at=event.start_at,
        ends_at=ends_at,
        ended=event.ended,
    )


def role_of(event: Event, holder: str | None, key: str | None, host: str | None) -> EventRole:
    """`key` is the holder of the viewer's second token. "arrange" is `set_presence` for others."""
    own, on = event.entrant_of(holder), event.status != "finished"
    room = len(event.entrants) < limits.ENTRANTS
    may: dict[str, object] = {
        "check_in": on and (own.presence == "left" if own else room),
        "set_presence": on and own,
    }
    if is_organiser(event, {each for each in (holder, key) if each}, host):
        may |= {
            "enter_bot": on and room,
            "arrange": on,
            "swap_seats": event.draft,
            "start_round": event.draft,
            "replan": not event.had_final,
            "end_table": event.in_play,
            "correct_result": True,
            "finish_event": on and event.played,
            "delete_event": True,
        }
    seats = (each.table for each in event.in_play if own and own.number in each.entrants)
    return EventRole(
        event.code,
        own.number if own else None,
        next(seats, None) if own and own.presence != "left" else None,
        tuple(intent for intent, granted in may.items() if granted),
    )
