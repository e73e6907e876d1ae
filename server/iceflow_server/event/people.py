"""An event follows what becomes of its people: a new name, a merger, a ban, or erasure."""

from collections.abc import Collection, Mapping

from attrs import evolve

from iceflow_protocol.events import Presence
from iceflow_server.event.rounds import redrafted
from iceflow_server.event.state import Entrant, Event, Pairing, Round
from iceflow_server.table import ERASED_NAME, PlayerFate

_KEENEST_FIRST: tuple[Presence, ...] = ("in", "resting", "left")


def followed(event: Event, fates: Mapping[str, PlayerFate], barred: Collection[str]) -> Event:
    """Take in what has become of each holder. Whoever can no longer play has left."""

    def heir(holder: str) -> str:
        return fates[holder].heir if holder in fates else holder

    def now(entrant: Entrant) -> Entrant:
        if not (fate := fates.get(entrant.holder or "")):
            return entrant
        gone = fate.name is None or fate.heir in barred
        name, presence = fate.name or ERASED_NAME, "left" if gone else entrant.presence
        return evolve(entrant, name=name, holder=fate.heir, presence=presence)

    after = evolve(
        event,
        owner=heir(event.owner),
        links={link: heir(user) for link, user in event.links.items()},
        entrants=tuple(map(now, event.entrants)),
    )
    latest: dict[str, int] = {}
    for entrant in after.entrants:
        if entrant.holder:
            if entrant.holder in latest:
                after = _merged(after, latest[entrant.holder], entrant.number)
            latest[entrant.holder] = entrant.number
    same = [each.presence for each in after.entrants] == [each.presence for each in event.entrants]
    return after if same else redrafted(after)


def _merged(event: Event, earlier: int, later: int) -> Event:
    """Make one entrant of two, with the games of both.

    Somebody checks in again when their first way in is lost. So in a round that seated both, it
    was at the later one's seat that they played, and the other seat counts for nobody.
    """

    def in_round(each: Round) -> Round:
        twice = any(later in pairing.counted.values() for pairing in each.pairings)
        return evolve(each, pairings=tuple(at_table(one, twice) for one in each.pairings))

    def at_table(pairing: Pairing, twice: bool) -> Pairing:
        spare = {seat for seat, number in pairing.counted.items() if twice and number == earlier}
        entrants = tuple(map(renumbered, pairing.entrants))
        return evolve(pairing, entrants=entrants, spare=tuple(sorted({*pairing.spare, *spare})))

    def renumbered(number: int) -> int:
        return later if number == earlier else number

    old, kept = event.by_number[earlier], event.by_number[later]
    presence = min(old.presence, kept.presence, key=_KEENEST_FIRST.index)
    entrants = event.with_entrant(evolve(kept, presence=presence)).entrants
    tie = event.tie and evolve(
        event.tie,
        entrants=tuple(dict.fromkeys(map(renumbered, event.tie.entrants))),
        through=tuple(dict.fromkeys(map(renumbered, event.tie.through))),
    )
    return evolve(
        event,
        entrants=tuple(each for each in entrants if each.number != earlier),
        played=tuple(map(in_round, event.played)),
        tie=tie,
    )
