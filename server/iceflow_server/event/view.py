"""An event as others see it, and what each of them may do. No holder gets past this module."""

from itertools import chain
from typing import Any

from iceflow_protocol.events import EntrantView, EventRole, EventView, PairingView, RoundView
from iceflow_server.event.permits import is_organiser, may
from iceflow_server.event.rounds import seat_of
from iceflow_server.event.standings import points_for, standings
from iceflow_server.event.state import Event, EventAsker
from iceflow_server.table import outfits_of, player_of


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
                each.final_place,
                entrant.outfit,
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
                pairing.spare,
                pairing.deleted,
                outfits_of([seat_of(entrants[number]) for number in pairing.entrants]),
            )
            for each in event.played
            for pairing in each.pairings
        },
        draft=event.draft,
        final=event.final,
        round_seconds=event.round_seconds,
        start_at=event.start_at,
        ends_at=ends_at,
        ended=event.ended if event.status == "finished" else None,
        tie=event.tie,
    )


def excerpt(view: dict[str, Any], top: int, own: int | None) -> dict[str, Any]:
    """Cut a view, as plain data, to the `top` of its standings, the final and a viewer's tables.

    An excerpt of no rows has only what heads the event.
    """
    if not top:
        heading = {name: value for name, value in view.items() if name != "tie"}
        return heading | {"top": 0, "entrants": {}, "order": [], "pairings": {}, "draft": []}
    final = [table for each in view["played"] if each.get("final") for table in each["tables"]]
    pairings = {
        table: each
        for table, each in view["pairings"].items()
        if own in each["entrants"] or table in final
    }
    # An empty table keeps the numbers of those after it.
    draft: list[list[int]] = [
        each if own in each or len(view["draft"]) == 1 else [] for each in view["draft"]
    ]
    order = [number for row, number in enumerate(view["order"]) if row < top or number == own]
    named = chain(order, *draft, *(each["entrants"] for each in pairings.values()))
    tied = view["tie"]["entrants"] if "tie" in view else ()
    return view | {
        "entrants": {str(each): view["entrants"][str(each)] for each in chain(named, tied)},
        "order": order,
        "pairings": pairings,
        "draft": draft,
        "top": top,
        "unlisted": len(view["order"]) - len(order),
        "unlisted_playing": sum(
            not (table in pairings or "over" in each) for table, each in view["pairings"].items()
        ),
    }


class Roles:
    """The role of each viewer of an event as it is. Those who are alike are judged once."""

    def __init__(self, event: Event) -> None:
        self._event = event
        self._entrants = {each.holder: each for each in event.entrants if each.holder}
        self._tables = {n: each.table for each in event.in_play for n in each.counted.values()}
        self._may: dict[tuple[str | None, bool, bool], tuple[str, ...]] = {}

    def of(self, asker: EventAsker) -> EventRole:
        event, own = self._event, self._entrants.get(asker.holder or "")
        kind = own.presence if own else None, is_organiser(event, asker), asker.barred
        if kind not in self._may:
            self._may[kind] = may(event, asker)
        table = self._tables.get(own.number) if own and own.presence != "left" else None
        return EventRole(event.code, own.number if own else None, table, self._may[kind])
