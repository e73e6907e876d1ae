"""From one round to the next: its draft, its tables, and their results."""

from collections.abc import Collection, Mapping
from itertools import chain

from attrs import evolve

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server import table as tables
from iceflow_server.engine import Board, Variant
from iceflow_server.event import seating
from iceflow_server.event.final import finalists
from iceflow_server.event.standings import standings
from iceflow_server.event.state import Entrant, Event, EventWorld, Pairing, Round
from iceflow_server.table import Change, Pick, Seat, player_of

# A search among more takes long enough to be worth making once for several changes.
_FEW = 32


def redrafted(event: Event) -> Event:
    """Return an event whose draft seats those who are in. `seated` then finds a good one."""
    if event.in_play or event.status == "finished":
        tie = event.tie if event.had_final else None
        return evolve(event, draft=(), arranged=False, provisional=False, tie=tie)
    if len(event.played) < event.rounds:
        ready = [each.number for each in event.entrants if each.presence == "in"]
        draft = seating.refitted(event.draft, ready, event.seats)
        return evolve(event, draft=draft, provisional=not event.arranged, tie=None)
    # The leader has earned the start, unless the organiser has said otherwise.
    chosen, tie = finalists(event)
    draft = seating.refitted(event.draft if event.arranged else (), chosen, event.seats)
    return evolve(event, draft=draft, provisional=False, tie=tie)


def seated(event: Event, pick: Pick) -> Event:
    """Put the best seating that can be found in the place of a provisional one."""
    if not event.provisional:
        return event
    ready = set(chain(*event.draft))
    points = {each.entrant: each.points for each in standings(event) if each.entrant in ready}
    past = tuple(tuple(pairing.counted.values()) for pairing in event.pairings.values())
    return evolve(event, draft=seating.seated(points, past, event.seats, pick), provisional=False)


def quick_to_seat(event: Event) -> bool:
    return not event.played or sum(map(len, event.draft)) <= _FEW


def need_next_round(event: Event, number: int) -> None:
    if event.in_play or number != len(event.played) + 1:
        raise RefusalError(Refusal.NOT_NEXT_ROUND, round=number)
    if not event.draft:
        raise RefusalError(Refusal.TOO_FEW_ENTRANTS)


def started(event: Event, number: int, world: EventWorld) -> Event:
    need_next_round(event, number)
    pairings = tuple(map(Pairing, world.spare_codes, seated(event, world.pick).draft))
    final = number > event.rounds
    played = (*event.played, Round(pairings, final, win_counts=final))
    return evolve(event, played=played, draft=(), arranged=False, provisional=False, ended=None)


def tables_of(event: Event, board: Board, pick: Pick) -> list[Change]:
    """Make the tables of a round that has just started."""
    entrants, rules = event.by_number, event.options.rules
    return [
        tables.for_event(
            pairing.table,
            event.code,
            owner=event.owner,
            variant=Variant.of(
                rules, board, len(pairing.entrants), tables.engine_options(event.options)
            ),
            options=event.options,
            seats=[seat_of(entrants[number]) for number in pairing.entrants],
            pick=pick,
        )
        for pairing in event.in_play
    ]


def with_outcomes(
    event: Event, places: Mapping[str, tuple[int, ...] | None], deleted: Collection[str] = ()
) -> Event:
    """Take in the places at the tables that have ended, by code, and that others are gone."""
    ended = [each for each in event.in_play if each.table in places]
    event = event.with_pairings(
        *(evolve(one, over=True, places=places[one.table]) for one in ended)
    )
    gone = [each for each in event.pairings.values() if each.table in deleted and not each.deleted]
    event = event.with_pairings(*(evolve(each, over=True, deleted=True) for each in gone))
    return redrafted(event) if ended or not all(each.over for each in gone) else event


def seat_of(entrant: Entrant) -> Seat:
    player = entrant.holder if player_of(entrant.holder) else None
    return Seat(
        entrant.name,
        entrant.holder,
        entrant.bot,
        entrant.level,
        player=player,
        outfit=entrant.outfit,
    )
