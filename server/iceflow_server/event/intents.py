"""What entrants and the organiser may ask of an event, and what comes of it."""

from itertools import chain, count

from attrs import asdict, evolve

from iceflow_protocol import events, limits, requests
from iceflow_protocol.club import ClubRefusal
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen, checked_event_name, checked_name, quoted
from iceflow_server import table as tables
from iceflow_server.boards import Shelf
from iceflow_server.engine import Board
from iceflow_server.event.permits import need_permit
from iceflow_server.event.rounds import redrafted, started
from iceflow_server.event.state import Entrant, Event, EventAsker, EventWorld, Pairing
from iceflow_server.table import holder_of, player_of

_LINKS = 8


def create(wish: events.CreateEvent, code: str, shelf: Shelf) -> tuple[Event, Board]:
    _need_rounds(wish.rounds, least=1)
    if wish.round_seconds is not None and wish.round_seconds not in limits.CLOCK_SECONDS:
        raise RefusalError(Refusal.BAD_ROUND_TIME, seconds=limits.CLOCK_SECONDS[-1])
    if wish.start_at is not None and not 2 <= wish.start_at <= limits.ENTRANTS:
        raise RefusalError(Refusal.BAD_START_AT, limit=limits.ENTRANTS)
    options = evolve(wish.options, starter="chosen", start_when_full=False)
    # Its options are good if they make its tables. Even pairs need one of three, for an odd count.
    for seats in (wish.seats, max(wish.seats, 3)):
        trial = requests.Create(wish.id, wish.token, seats, **asdict(options, recurse=False))
        header = tables.create(trial, code, shelf).table.header
    event = Event(
        code,
        owner=holder_of(wish.token),
        name=checked_event_name(wish.name),
        rounds=wish.rounds,
        seats=wish.seats,
        options=header.options,
        round_seconds=wish.round_seconds,
        start_at=wish.start_at,
    )
    return event, header.variant.board


def decide(event: Event, intent: events.Intent, asker: EventAsker, world: EventWorld) -> Event:
    need_permit(event, asker, intent)
    event, own = _with_link_used(event, asker), event.entrant_of(asker.holder)
    match intent:
        case events.SwapSeats():
            return _swapped(event, intent.one, intent.other)
        case events.StartRound():
            return started(event, intent.round, world)
        case events.ShareEvent():
            return _shared(event, holder_of(intent.link))
        case events.RenameEvent():
            return evolve(event, name=checked_event_name(intent.name))
        case events.CheckIn() if own:
            after = event.with_entrant(evolve(own, presence="in"))
        case events.CheckIn():
            name = checked_name(intent.name)
            entrant = Entrant(event.checked_in, name, asker.holder, intent.bot)
            after = _entered(event, evolve(entrant, outfit=intent.outfit))
        case events.EnterBot():
            name = tables.CHARACTERS[intent.level]
            after = _entered(event, Entrant(event.checked_in, name, bot=True, level=intent.level))
        case events.SetPresence():
            after = _with_presence(event, intent, world)
        case events.Replan():
            after = _replanned(event, intent)
        case events.EndTable():
            after = event.with_pairings(evolve(_pairing(event, intent.table), stopped=True))
        case events.CorrectResult():
            after = event.with_pairings(_corrected(_pairing(event, intent.table), intent.places))
        case events.FinishEvent():
            after = finished(event)
    if own and _overruled(after, own) - _overruled(event, own):
        raise RefusalError(ClubRefusal.PLAYS_HERE)
    return event if after == event else redrafted(after)


def finished(event: Event) -> Event:
    """Plan no more rounds, and ask for the end of every game in play."""
    event = event.with_pairings(*(evolve(each, stopped=True) for each in event.in_play))
    rounds = len(event.played) - event.had_final
    return redrafted(evolve(event, rounds=rounds, final=event.had_final))


def _overruled(event: Event, own: Entrant) -> set[int]:
    """Return the rivals whose game with a player is to be cut short, where that may be rated."""
    return {
        number
        for pairing in event.in_play
        if own.number in pairing.counted.values()
        and player_of(own.holder)
        and not event.options.hints
        for number in {*pairing.entrants} - {own.number}
        if pairing.stopped or event.by_number[number].presence == "left"
    }


def _with_link_used(event: Event, asker: EventAsker) -> Event:
    """The first player to use a private link is the organiser on all their devices."""
    link, player = asker.key or "", asker.holder or ""
    user = event.links.get(link, link if link == event.owner else None)
    organises = player in (event.owner, *event.links.values())
    if user != link or organises or player_of(link) or not player_of(player):
        return event
    return evolve(event, links=event.links | {link: player})


def _shared(event: Event, link: str) -> Event:
    links = event.links | {link: event.links.get(link, link)}
    if len(links) > _LINKS:
        # The oldest that nobody has taken up goes first.
        del links[min([*links][:-1], key=lambda each: (each == event.owner, links[each] != each))]
    return evolve(event, links=links)


def _entered(event: Event, entrant: Entrant) -> Event:
    # A player's name is theirs alone already.
    if not player_of(entrant.holder):
        taken = {as_seen(each.name) for each in event.entrants}
        numbered = (f"{entrant.name[: limits.NAME_CHARACTERS - 4]} {n}" for n in count(2))
        names = chain([entrant.name], numbered)
        entrant = evolve(entrant, name=next(each for each in names if as_seen(each) not in taken))
    return evolve(event.with_entrant(entrant), checked_in=event.checked_in + 1)


def _with_presence(event: Event, intent: events.SetPresence, world: EventWorld) -> Event:
    if not (entrant := event.by_number.get(intent.entrant)):
        raise RefusalError(Refusal.NO_SUCH_ENTRANT)
    if intent.presence != "left" and entrant.holder in world.gone:
        raise RefusalError(Refusal.BANNED, name=entrant.name)
    has_played = any(entrant.number in each.entrants for each in event.pairings.values())
    tied = event.had_final and event.tie and entrant.number in event.tie.entrants
    if intent.presence == "left" and not (has_played or tied):
        return evolve(event, entrants=tuple(each for each in event.entrants if each != entrant))
    return event.with_entrant(evolve(entrant, presence=intent.presence))


def _swapped(event: Event, one: int, other: int) -> Event:
    if not {one, other} <= set(chain(*event.draft)):
        raise RefusalError(Refusal.NOT_IN_DRAFT)
    swap = {one: other, other: one}
    draft = tuple(tuple(swap.get(number, number) for number in table) for table in event.draft)
    return evolve(event, draft=draft, arranged=True, provisional=False)


def _replanned(event: Event, intent: events.Replan) -> Event:
    _need_rounds(intent.rounds, least=max(len(event.played), 1))
    # Seats that were arranged for a round say nothing about a final, nor the other way round.
    same_kind = (len(event.played) == event.rounds) == (len(event.played) == intent.rounds)
    arranged = event.arranged and same_kind
    return evolve(event, rounds=intent.rounds, final=intent.final, arranged=arranged)


def _corrected(pairing: Pairing, places: tuple[int, ...]) -> Pairing:
    seats = len(pairing.entrants)
    if not pairing.over:
        raise RefusalError(Refusal.NO_RESULT_YET)
    if len(places) != seats or not all(1 <= place <= seats for place in places):
        raise RefusalError(Refusal.BAD_PLACES, count=seats)
    ranked = tuple(1 + sum(other < own for other in places) for own in places)
    return pairing if ranked == pairing.places else evolve(pairing, places=ranked, corrected=True)


def _pairing(event: Event, table: str) -> Pairing:
    if not (pairing := event.pairings.get(table.strip().upper())):
        raise RefusalError(Refusal.NO_SUCH_TABLE, table=quoted(table))
    return pairing


def _need_rounds(rounds: int, least: int) -> None:
    if not least <= rounds <= limits.ROUNDS:
        raise RefusalError(Refusal.BAD_ROUNDS, least=least, most=limits.ROUNDS)
