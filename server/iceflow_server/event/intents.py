"""What entrants and the organiser may ask of an event, and what comes of it."""

from itertools import chain, count

from attrs import asdict, evolve

from iceflow_protocol import events, limits, requests
from iceflow_protocol.errors import RefusalError
from iceflow_protocol.refusals import Refusal
from iceflow_protocol.text import as_seen, checked_event_name, checked_name, quoted
from iceflow_server import table as tables
from iceflow_server.boards import Shelf
from iceflow_server.engine import RULES, Board
from iceflow_server.event.rounds import redrafted, started
from iceflow_server.event.state import Entrant, Event, Pairing, World
from iceflow_server.table import holder_of


def create(wish: events.CreateEvent, code: str, shelf: Shelf) -> tuple[Event, Board]:
    _need_rounds(wish.rounds, least=1)
    if wish.round_seconds is not None and wish.round_seconds not in limits.CLOCK_SECONDS:
        raise RefusalError(Refusal.BAD_ROUND_TIME, seconds=limits.CLOCK_SECONDS[-1])
    if wish.start_at is not None and not 2 <= wish.start_at <= limits.ENTRANTS:
        raise RefusalError(Refusal.BAD_START_AT, limit=limits.ENTRANTS)
    rules = RULES[-1] if wish.options.rules is None else wish.options.rules
    options = evolve(wish.options, rules=rules, starter="chosen", start_when_full=False)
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


def is_organiser(event: Event, holders: set[str], host: str | None) -> bool:
    return event.owner in holders or host in holders


def need_organiser(event: Event, intent: events.AtEvent, host: str | None) -> None:
    holders = {holder_of(token) for token in (intent.token, intent.key) if token is not None}
    if not is_organiser(event, holders, host):
        raise RefusalError(Refusal.NOT_ORGANISER)


def decide(event: Event, intent: events.Intent, world: World) -> Event:
    own = event.entrant_of(holder_of(intent.token))
    if isinstance(intent, events.Organising) or (
        isinstance(intent, events.SetPresence) and not (own and own.number == intent.entrant)
    ):
        need_organiser(event, intent, world.host)
    if event.status == "finished" and not isinstance(intent, events.Replan | events.CorrectResult):
        raise RefusalError(Refusal.EVENT_OVER)
    match intent:
        case events.SwapSeats():
            return _swapped(event, intent.one, intent.other)
        case events.StartRound():
            return started(event, intent.round, world)
        case events.CheckIn() if own:
            after = event.with_entrant(evolve(own, presence="in"))
        case events.CheckIn():
            name, holder = checked_name(intent.name), holder_of(intent.token)
            after = _entered(event, Entrant(event.checked_in, name, holder, intent.bot))
        case events.EnterBot():
            bots = sum(bool(each.level) for each in event.entrants)
            name = tables.BOT_NAMES[bots % len(tables.BOT_NAMES)]
            after = _entered(event, Entrant(event.checked_in, name, bot=True, level=intent.level))
        case events.SetPresence():
            after = _with_presence(event, intent)
        case events.Replan():
            after = _replanned(event, intent)
        case events.EndTable():
            after = event.with_pairings(evolve(_pairing(event, intent.table), stopped=True))
        case events.CorrectResult():
            after = event.with_pairings(_corrected(_pairing(event, intent.table), intent.places))
        case events.FinishEvent():
            after = finished(event)
    return event if after == event else redrafted(after, world.pick)


def finished(event: Event) -> Event:
    """Plan no more rounds, and ask for the end of every game in play."""
    event = event.with_pairings(*(evolve(each, stopped=True) for each in event.in_play))
    return evolve(event, rounds=len(event.played) - event.had_final, final=event.had_final)


def _entered(event: Event, entrant: Entrant) -> Event:
    if len(event.entrants) >= limits.ENTRANTS:
        raise RefusalError(Refusal.EVENT_FULL, limit=limits.ENTRANTS)
    # A player's name is theirs alone already.
    if not tables.player_of(entrant.holder):
        taken = {as_seen(each.name) for each in event.entrants}
        numbered = (f"{entrant.name[: limits.NAME_CHARACTERS - 4]} {n}" for n in count(2))
        names = chain([entrant.name], numbered)
        entrant = evolve(entrant, name=next(each for each in names if as_seen(each) not in taken))
    return evolve(event.with_entrant(entrant), checked_in=event.checked_in + 1)


def _with_presence(event: Event, intent: events.SetPresence) -> Event:
    if not (entrant := event.by_number.get(intent.entrant)):
        raise RefusalError(Refusal.NO_SUCH_ENTRANT)
    has_played = any(entrant.number in each.entrants for each in event.pairings.values())
    if intent.presence == "left" and not has_played:
        return evolve(event, entrants=tuple(each for each in event.entrants if each != entrant))
    return event.with_entrant(evolve(entrant, presence=intent.presence))


def _swapped(event: Event, one: int, other: int) -> Event:
    if not {one, other} <= set(chain(*event.draft)):
        raise RefusalError(Refusal.NOT_IN_DRAFT)
    swap = {one: other, other: one}
    draft = tuple(tuple(swap.get(number, number) for number in table) for table in event.draft)
    return evolve(event, draft=draft, arranged=True)


def _replanned(event: Event, intent: events.Replan) -> Event:
    if event.had_final:
        raise RefusalError(Refusal.FINAL_BEGUN)
    _need_rounds(intent.rounds, least=max(len(event.played), 1))
    return evolve(event, rounds=intent.rounds, final=intent.final)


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
