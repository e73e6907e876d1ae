"""Who plays the final."""

from collections import Counter
from hashlib import sha256
from itertools import permutations

from iceflow_protocol.events import Tie
from iceflow_server.event.standings import standings
from iceflow_server.event.state import Event


def finalists(event: Event) -> tuple[tuple[int, ...], Tie | None]:
    """Return the leaders among those who are in, and how any tie for the last seats was broken."""
    entrants = event.by_number
    ready = [each for each in standings(event) if entrants[each.entrant].presence == "in"]
    places = {each.entrant: each.place for each in ready}
    met = _against_their_equals(event, places)
    order = sorted(places, key=lambda each: (places[each], -met[each], _lot(event, each)))
    chosen = tuple(order[: event.seats])
    if len(order) <= event.seats or places[chosen[-1]] != places[order[event.seats]]:
        return chosen, None
    tied = [each for each in order if places[each] == places[chosen[-1]]]
    by_lot = met[chosen[-1]] == met[order[event.seats]]
    by_games = len({met[each] for each in tied}) > 1
    through = tuple(each for each in tied if each in chosen)
    return chosen, Tie(tuple(tied), through, by_games, by_lot)


def _against_their_equals(event: Event, places: dict[int, int]) -> Counter[int]:
    """Count how often each has beaten those who share their place, less how often they lost."""
    balance: Counter[int] = Counter()
    for pairing in event.pairings.values():
        for (one, own), (other, theirs) in permutations(pairing.results.items(), 2):
            if own < theirs and one in places and places[one] == places.get(other):
                balance[one] += 1
                balance[other] -= 1
    return balance


def _lot(event: Event, entrant: int) -> bytes:
    # The event's code was drawn at random. A lot made of it cannot be drawn again by sitting out.
    return sha256(f"{event.code} {entrant}".encode()).digest()
