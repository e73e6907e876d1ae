"""An event follows what becomes of its people: a new name, a merger, a ban, or erasure."""

from collections.abc import Collection, Mapping

from attrs import evolve

from iceflow_protocol.events import Presence
from iceflow_server.event.rounds import redrafted
from iceflow_server.event.state import Entrant, Event, Pairing, Round
from iceflow_server.table import ERASED_NAME, PlayerFate

_KEENEST_FIRST: tuple[Presence, ...] = ("in", "resting", "left")


Effort = Mapping[tuple[str, int], int]
"""How many steps a person played, by table and seat."""


def followed(
    event: Event, fates: Mapping[str, PlayerFate], barred: Collection[str], effort: Effort
) -> Event:
    """Take in what has become of each holder. Whoever can no longer play has left."""

    gone = gone_for_good(fates, barred)

    def heir(holder: str) -> str:
        return fates[holder].heir if holder in fates else holder

    def now(entrant: Entrant) -> Entrant:
        if not (fate := fates.get(entrant.holder or "")):
            return entrant
        name = fate.name or ERASED_NAME
        presence = "left" if entrant.holder in gone else entrant.presence
        return evolve(entrant, name=name, holder=fate.heir, presence=presence)

    after = evolve(
        event,
        owner=heir(event.owner),
        links={link: heir(user) for link, user in event.links.items()},
        entrants=tuple(map(now, event.entrants)),
    )
    if event.owner in fates and fates[event.owner].name is None:
        # Its name was its maker's words. With no maker left, a new name is not erased again.
        after = evolve(after, name=ERASED_NAME, owner=ERASED_NAME)
    latest: dict[str, int] = {}
    for entrant in after.entrants:
        if entrant.holder:
            if entrant.holder in latest:
                after = _merged(after, latest[entrant.holder], entrant.number, effort)
            latest[entrant.holder] = entrant.number
    same = [each.presence for each in after.entrants] == [each.presence for each in event.entrants]
    return after if same else redrafted(after)


def gone_for_good(fates: Mapping[str, PlayerFate], barred: Collection[str]) -> frozenset[str]:
    return frozenset(
        holder for holder, fate in fates.items() if fate.name is None or fate.heir in barred
    )


def _merged(event: Event, earlier: int, later: int, effort: Effort) -> Event:
    """Make one entrant of two, with the games of both.

    In a round that seated both, the seat at which they played most counts, or else the later one's.
    """

    def in_round(each: Round) -> Round:
        seats = sorted(
            (effort.get((pairing.table, seat), 0), number, pairing.table, seat)
            for pairing in each.pairings
            for seat, number in pairing.counted.items()
            if number in (earlier, later)
        )
        spares = [(table, seat) for *_, table, seat in seats[:-1]]
        return evolve(each, pairings=tuple(at_table(one, spares) for one in each.pairings))

    def at_table(pairing: Pairing, spares: list[tuple[str, int]]) -> Pairing:
        spare = {seat for table, seat in spares if table == pairing.table}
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
