"""What an event is made of. It is stored whole, so a new field needs a default."""

from attrs import evolve, field, frozen

from iceflow_protocol.events import Presence, Tie
from iceflow_protocol.options import Options
from iceflow_protocol.seats import Outfit
from iceflow_protocol.view import Status
from iceflow_server.table import Pick

Seating = tuple[tuple[int, ...], ...]
"""Each table's entrants, from the start player on."""


@frozen
class EventWorld:
    """All that an event is handed from outside."""

    pick: Pick
    spare_codes: tuple[str, ...] = ()
    """Codes that no table has, one for each table of the draft."""
    gone: frozenset[str] = frozenset()
    """The holders who are barred or erased, if somebody who has left is being brought back."""


@frozen
class EventAsker:
    """Who asks or looks on: the holders of their token and of their key, if they have those."""

    holder: str | None = None
    key: str | None = None
    host: bool = False
    barred: bool = False


@frozen
class Entrant:
    """A client's token holds its seats, or else the server's own bot plays them at `level`."""

    number: int
    name: str
    holder: str | None = None
    bot: bool = False
    level: str | None = None
    presence: Presence = "in"
    outfit: Outfit | None = None


@frozen
class Pairing:
    """One table of a round. If it is `over` with no places, its table was lost or deleted."""

    table: str
    entrants: tuple[int, ...]
    over: bool = False
    places: tuple[int, ...] | None = None
    corrected: bool = False
    stopped: bool = False
    """Whether the organiser has asked for its end."""
    spare: tuple[int, ...] = ()
    """The seats that count for nobody, since their entrants have others in this round."""
    deleted: bool = False

    @property
    def counted(self) -> dict[int, int]:
        """The entrant of each seat that counts."""
        return {seat: each for seat, each in enumerate(self.entrants) if seat not in self.spare}

    @property
    def results(self) -> dict[int, int]:
        """Each entrant's place, once there are any."""
        places = self.places
        return {each: places[seat] for seat, each in self.counted.items()} if places else {}


@frozen
class Round:
    pairings: tuple[Pairing, ...]
    final: bool = False
    win_counts: bool = False
    """For a final. Those of the first release added no win, and their standings stay so."""


@frozen
class Event:
    code: str
    owner: str
    name: str
    rounds: int
    """How many are planned, besides any final."""
    seats: int
    options: Options
    round_seconds: int | None = None
    start_at: int | None = None
    final: bool = False
    entrants: tuple[Entrant, ...] = ()
    checked_in: int = 0
    """How many ever have, so that no number is given twice."""
    played: tuple[Round, ...] = ()
    draft: Seating = ()
    arranged: bool = False
    """Whether the organiser has changed the draft, which is then disturbed as little as can be."""
    provisional: bool = False
    """Whether the draft has only made room for who came and went, and has yet to be searched."""
    tie: Tie | None = None
    ended: str | None = None
    """When it first finished with these rounds, in ISO 8601. Whoever stores that writes it in."""
    links: dict[str, str] = field(factory=dict)
    """The holder of each private link, with the first player to use it, or else with itself."""

    @property
    def status(self) -> Status:
        if not self.in_play and len(self.played) >= self.rounds + self.final:
            return "finished"
        return "playing" if self.played else "open"

    @property
    def in_play(self) -> tuple[Pairing, ...]:
        latest = self.played[-1].pairings if self.played else ()
        return tuple(pairing for pairing in latest if not pairing.over)

    @property
    def pairings(self) -> dict[str, Pairing]:
        return {pairing.table: pairing for each in self.played for pairing in each.pairings}

    @property
    def by_number(self) -> dict[int, Entrant]:
        return {entrant.number: entrant for entrant in self.entrants}

    @property
    def holders(self) -> set[str]:
        entrants = (each.holder for each in self.entrants if each.holder)
        return {self.owner, *self.links.values(), *entrants}

    @property
    def had_final(self) -> bool:
        return bool(self.played) and self.played[-1].final

    def entrant_of(self, holder: str | None) -> Entrant | None:
        return next((each for each in self.entrants if holder and each.holder == holder), None)

    def with_entrant(self, entrant: Entrant) -> "Event":
        return evolve(self, entrants=tuple((self.by_number | {entrant.number: entrant}).values()))

    def with_pairings(self, *changed: Pairing) -> "Event":
        new = {pairing.table: pairing for pairing in changed}
        played = (
            evolve(each, pairings=tuple(new.get(old.table, old) for old in each.pairings))
            for each in self.played
        )
        return evolve(self, played=tuple(played))
