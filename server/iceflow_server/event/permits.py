"""Who may ask what of an event. The guards that judge an intent also tell each viewer's role."""

from collections.abc import Callable

from iceflow_protocol import events, limits
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server.event.state import Event, EventAsker

Guard = Callable[[Event, EventAsker], None]


def need_permit(event: Event, asker: EventAsker, intent: events.AtEvent) -> None:
    own = event.entrant_of(asker.holder)
    for_another = isinstance(intent, events.SetPresence) and (
        not own or own.number != intent.entrant
    )
    for guard in _GUARDS["arrange" if for_another else _NAMES[type(intent)]]:
        guard(event, asker)


def may(event: Event, asker: EventAsker) -> tuple[str, ...]:
    """Name the intents whose guards pass, and which have something to act on."""
    if asker.barred:
        return ()
    own = event.entrant_of(asker.holder)
    has_an_object = {
        "check_in": not own or own.presence != "in",
        "set_presence": own,
        "swap_seats": event.draft,
        "start_round": event.draft,
        "end_table": event.in_play,
        "correct_result": any(each.over for each in event.pairings.values()),
    }
    return tuple(
        name
        for name, guards in _GUARDS.items()
        if has_an_object.get(name, True) and _pass(guards, event, asker)
    )


def is_organiser(event: Event, asker: EventAsker) -> bool:
    organisers = {event.owner, *event.links, *event.links.values()}
    return asker.host or not organisers.isdisjoint((asker.holder, asker.key))


def _pass(guards: tuple[Guard, ...], event: Event, asker: EventAsker) -> bool:
    try:
        for guard in guards:
            guard(event, asker)
    except RefusalError:
        return False
    return True


def _organiser(event: Event, asker: EventAsker) -> None:
    if not is_organiser(event, asker):
        raise RefusalError(Refusal.NOT_ORGANISER)


def _not_over(event: Event, _: EventAsker) -> None:
    if event.status == "finished":
        raise RefusalError(Refusal.EVENT_OVER)


def _room(event: Event, _: EventAsker) -> None:
    if len(event.entrants) >= limits.ENTRANTS:
        raise RefusalError(Refusal.EVENT_FULL, limit=limits.ENTRANTS)


def _room_for_asker(event: Event, asker: EventAsker) -> None:
    if not event.entrant_of(asker.holder):
        _room(event, asker)


def _no_final_yet(event: Event, _: EventAsker) -> None:
    if event.had_final:
        raise RefusalError(Refusal.FINAL_BEGUN)


_GUARDS: dict[str, tuple[Guard, ...]] = {
    "check_in": (_not_over, _room_for_asker),
    "set_presence": (_not_over,),
    "enter_bot": (_organiser, _not_over, _room),
    "arrange": (_organiser, _not_over),
    "swap_seats": (_organiser, _not_over),
    "start_round": (_organiser, _not_over),
    "replan": (_organiser, _no_final_yet),
    "end_table": (_organiser, _not_over),
    "correct_result": (_organiser,),
    "finish_event": (_organiser, _not_over),
    "rename_event": (_organiser,),
    "share_event": (_organiser,),
    "delete_event": (_organiser,),
}
_NAMES: dict[type[events.AtEvent], str] = {
    events.CheckIn: "check_in",
    events.SetPresence: "set_presence",
    events.EnterBot: "enter_bot",
    events.SwapSeats: "swap_seats",
    events.StartRound: "start_round",
    events.Replan: "replan",
    events.EndTable: "end_table",
    events.CorrectResult: "correct_result",
    events.FinishEvent: "finish_event",
    events.RenameEvent: "rename_event",
    events.ShareEvent: "share_event",
    events.DeleteEvent: "delete_event",
}
