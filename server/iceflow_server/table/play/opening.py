"""A quick start: the whole of setup, dealt by chance but fairly.

In a fair opening every seat has a move onto a floe with no bear, and the supply has a fish to
catch. The deal is made of ordinary steps, so a record of it needs nothing special.
"""

from iceflow_server import engine
from iceflow_server.engine import (
    PLAYERS,
    Acting,
    Board,
    CardDrawn,
    DrawingCard,
    Place,
    Placing,
    Position,
    Step,
    Turn,
    evolve,
    mask_of,
)
from iceflow_server.table.state import Pick

# The event loop waits for the deal, so these bound its work, on a board with no fair opening too.
_FLOES_IN_ALL_DEALS = 96
_STEERED_FLOES = 2 * PLAYERS[-1]
_PLACEMENTS_TRIED = 4

_STUCK, _ONLY_TO_A_BEAR, _CLEAR = range(3)


def dealt(position: Position, pick: Pick) -> list[Step]:
    """Return the rest of setup: the first deal that is fair, or else the fairest of a few."""
    deals = []
    for number in range(max(_FLOES_IN_ALL_DEALS // max(position.setup_floes, 12), 2)):
        # Steering crowds the east, so chance alone has the first try.
        steps, opening = _deal(position, pick, steered=_STEERED_FLOES if number else 0)
        ways = sorted(_way_out(opening, seat) for seat in range(opening.players))
        if ways[0] == _CLEAR:
            return steps
        deals.append((ways, steps))
    return max(deals, key=lambda deal: deal[0])[1]


def _deal(position: Position, pick: Pick, steered: int) -> tuple[list[Step], Position]:
    played = []
    while position.in_setup:
        steps = engine.legal_steps(position)
        if isinstance(position.phase, DrawingCard):
            steps = _sparing_a_fish(position, steps) or steps
            if steered and _worst_off(position)[0] != _CLEAR:
                steps = _without_bears(position.board, steps) or steps
        elif isinstance(position.phase, Placing) and steered:
            steps, steered = _for_the_worst_off(position, steps, pick) or steps, steered - 1
        played.append(steps[pick(len(steps))])
        position = engine.play(position, played[-1])
    return played, position


def _sparing_a_fish(position: Position, draws: list[Step]) -> list[Step]:
    """Return the cards after which setup can still end with a fish in the supply."""
    board = position.board

    def fewest_fish(drawn: int) -> int:
        card, discards = board.cards[drawn], position.discards | {drawn}
        floes = position.setup_floes - (card.island is None)
        return card.items.fish + _fewest_fish(board, discards, floes)

    return [
        step
        for step in draws
        if isinstance(step, CardDrawn) and fewest_fish(step.card) < position.supply.fish
    ]


def _fewest_fish(board: Board, discards: frozenset[int], floes: int) -> int:
    """Return the fewest fish that the cards for so many more floes can deal."""
    deck = [card for number, card in board.cards.items() if number not in discards]
    on_floes = sorted(card.items.fish for card in deck if card.island is None)
    if floes <= len(on_floes):
        return sum(on_floes[:floes])
    # The discards come back only when the whole deck is drawn, the islands' cards included.
    whole_deck = sum(card.items.fish for card in deck)
    return whole_deck + _fewest_fish(board, frozenset(), floes - len(on_floes))


def _without_bears(board: Board, draws: list[Step]) -> list[Step]:
    return [s for s in draws if isinstance(s, CardDrawn) and not board.cards[s.card].items.bear]


def _for_the_worst_off(position: Position, placements: list[Step], pick: Pick) -> list[Step]:
    """Return a placement that helps the seat with the worst way out, if one is soon found."""
    board = position.board
    way, seat = _worst_off(position)
    within_a_swim = board.around(board.around(mask_of(position.explorers[seat]) & board.stations))
    near = [
        step
        for step in placements
        if isinstance(step, Place) and within_a_swim >> board.cells[step.at] & 1
    ]
    for _ in range(_PLACEMENTS_TRIED if near and way != _CLEAR else 0):
        step = near[pick(len(near))]
        if _way_out(engine.play(position, step), seat) > way:
            return [step]
    return []


def _worst_off(position: Position) -> tuple[int, int]:
    """Return the worst of the seats' ways out, and a seat that has it."""
    return min((_way_out(position, seat), seat) for seat in range(position.players))


def _way_out(position: Position, seat: int) -> int:
    """Grade a seat's best move onto the ice, were it to play now."""
    its_turn = evolve(position, phase=Acting(), turn=Turn(seat), setup_floes=0)
    stops = (position.board.cells[route.move.path[-1]] for route in engine.reach(its_turn))
    floes = (stop for stop in stops if position.ice.mask >> stop & 1)
    return max(
        (_ONLY_TO_A_BEAR if position.items[at].bear else _CLEAR for at in floes), default=_STUCK
    )
