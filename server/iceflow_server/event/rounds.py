"""From one round to the next: its draft, its tables, and their results."""

from collections.abc import Mapping

from attrs import evolve

from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_server import table as tables
from iceflow_server.engine import RULES, Board, Variant
from iceflow_server.event import seating
from iceflow_server.event.standings import standings
from iceflow_server.event.state import Entrant, Event, Pairing, Round, World
from iceflow_server.table import Change, Pick, Seat, Succession, player_of


def redrafted(event: Event, pick: Pick) -> Event:
    """Return an event with the draft that its entrants and its results now call for."""
    if event.in_play or event.status == "finished":
        return evolve(event, draft=(), arranged=False)
    entrants, final = event.by_number, len(event.played) == event.rounds
    ready = [each for each in standings(event) if entrants[each.entrant].presence == "in"]
    points = {each.entrant: each.points for each in ready[: event.seats if final else None]}
    if event.arranged:
        return evolve(event, draft=seating.refitted(event.draft, [*points], event.seats))
    if final:
        # The leader has earned the start.
        return evolve(event, draft=(tuple(points),) if len(points) > 1 else ())
    past = tuple(pairing.entrants for pairing in event.pairings.values())
    return evolve(event, draft=seating.seated(points, past, event.seats, pick))


def started(event: Event, number: int, world: World) -> Event:
    if event.in_play or number != len(event.played) + 1:
        raise RefusalError(Refusal.NOT_NEXT_ROUND, round=number)
    if not event.draft:
        raise RefusalError(Refusal.TOO_FEW_ENTRANTS)
    pairings = tuple(map(Pairing, world.spare_codes, event.draft))
    played = (*event.played, Round(pairings, final=number > event.rounds))
    return evolve(event, played=played, draft=(), arranged=False)


def tables_of(event: Event, board: Board, pick: Pick) -> list[Change]:
    """Make the tables of a round that has just started."""
    entrants, rules = event.by_number, event.options.rules or RULES[-1]
    return [
        tables.for_event(
            pairing.table,
            event.code,
            owner=event.owner,
            variant=Variant.of(
                rules, board, len(pairing.entrants), tables.engine_options(event.options)
            ),
            options=event.options,
            seats=[_seat(entrants[number]) for number in pairing.entrants],
            pick=pick,
        )
        for pairing in event.in_play
    ]


def with_outcomes(event: Event, places: Mapping[str, tuple[int, ...] | None], pick: Pick) -> Event:
    """Take in the places at the tables that have ended, by code. One that is lost has none."""
    ended = [each for each in event.in_play if each.table in places]
    over = (evolve(each, over=True, places=places[each.table]) for each in ended)
    return redrafted(event.with_pairings(*over), pick) if ended else event


def followed(
    event: Event, successions: Mapping[str, Succession], barred: set[str], pick: Pick
) -> Event:
    """Take in what has become of players. Whoever can no longer play as an entrant has left."""
    entrants: list[Entrant] = []
    for entrant in event.entrants:
        if not (now := successions.get(entrant.holder or "")):
            entrants.append(entrant)
            continue
        doubled = any(each.holder == now.heir for each in entrants)
        gone = doubled or now.name is None or now.heir in barred
        presence = "left" if gone else entrant.presence
        name = now.name or tables.ERASED_NAME
        entrants.append(evolve(entrant, name=name, holder=now.heir, presence=presence))
    owner = successions[event.owner].heir if event.owner in successions else event.owner
    after = evolve(event, owner=owner, entrants=tuple(entrants))
    same = [each.presence for each in entrants] == [each.presence for each in event.entrants]
    return after if same else redrafted(after, pick)


def _seat(entrant: Entrant) -> Seat:
    player = entrant.holder if player_of(entrant.holder) else None
    return Seat(entrant.name, entrant.holder, entrant.bot, entrant.level, player=player)
